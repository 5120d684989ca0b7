-- The shadows of Henrich, Johnson and Ostroff's paper, and other named ones.
--
-- name: as `cgatlas shadow` accepts it
-- label: its name in the catalogue
-- code: its map, whose crossings a state follows
-- surface: S and the number of handles, or N and the number of cross-caps
-- crossings: how many it has
-- components: its number of curves
-- boards: the states that leave one circle
-- c_first: the boards that C wins moving first
-- c_second: the boards that C wins moving second
-- pairing: the boards that C wins by a pairing strategy
-- link_game: the outcome of the Link Smoothing Game: K, L, N (first player) or P (second)
SELECT name, label, code, surface, crossings, components, boards, c_first, c_second, pairing,
       link_game
FROM named_shadows
ORDER BY crossings, name;
