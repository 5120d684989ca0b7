-- The prime shadows on the sphere on which C wins some board of the swap game.
--
-- label: its name in the catalogue, which `cgatlas shadow` accepts
-- code: its canonical map
-- surface: S0 (sphere), N1 (projective plane), S1 (torus) or N2 (Klein bottle)
-- crossings: how many it has
-- components: its number of curves
-- boards: the states that leave one circle
-- c_first: the boards that C wins moving first
-- c_second: the boards that C wins moving second
-- pairing: the boards that C wins by a pairing strategy
SELECT label, code, surface, crossings, components, boards, c_first, c_second, pairing
FROM shadows
WHERE surface = 'S0' AND is_prime AND is_reduced AND c_first + c_second > 0
ORDER BY crossings, components, label;
