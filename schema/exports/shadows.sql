-- Small link shadows, one to a row, and the prime ones on the sphere to three more crossings.
--
-- label: its name in the catalogue, which `cgatlas shadow` accepts
-- code: its canonical map
-- surface: S0 (sphere), N1 (projective plane), S1 (torus) or N2 (Klein bottle)
-- crossings: how many it has
-- components: its number of curves
-- is_reduced: 1 if no region meets a crossing twice
-- is_prime: 1 if no two arcs disconnect it
-- is_colourable: 1 if its regions can be coloured like a checkerboard
-- automorphisms: its symmetries, reflections included
-- rank: the rank of its move matrix over GF(2)
-- circles: the numbers of states that leave 1, 2, ... circles
-- boards: the states that leave one circle
-- c_first: the boards that C wins moving first
-- c_second: the boards that C wins moving second
-- pairing: the boards that C wins by a pairing strategy
-- link_game: the outcome of the Link Smoothing Game: K, L, N (first player) or P (second)
SELECT label, code, surface, crossings, components, is_reduced, is_prime, is_colourable,
       automorphisms, rank, circles, boards, c_first, c_second, pairing, link_game
FROM shadows
WHERE crossings <= :crossings + iif(surface = 'S0', 3 * (is_prime AND is_reduced), -2)
ORDER BY surface <> 'S0', surface, crossings, label;
