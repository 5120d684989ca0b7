-- Optimal scores of the Dots games on the solved convex boards, by the number of interior dots.
--
-- game: triangles or polygons
-- start: open or closed
-- interior_dots: lattice points inside the board
-- boards: how many solved boards have that many
-- wins: those that the first player wins
-- draws: those that are drawn
-- mean_net: the first player's mean margin, in half-units
-- mean_share: the mean of the first player's share of the area
SELECT game, start, interior_dots, count(*) AS boards, sum(net > 0) AS wins, sum(net = 0) AS draws,
       round(avg(net), 4) AS mean_net, round(avg((area2 + net) / (2.0 * area2)), 4) AS mean_share
FROM dots_games
WHERE is_convex
GROUP BY game, start, interior_dots
ORDER BY game, start, interior_dots;
