-- Optimal scores of the Dots games on convex boards, by the number of dots.
--
-- game: triangles or polygons
-- start: open or closed
-- dots: lattice points in or on the board
-- boards: how many boards have that many
-- wins: those that the first player wins
-- draws: those that are drawn
-- losses: those that the first player loses
-- least_net: the first player's worst margin, in half-units
-- mean_net: the mean margin
-- most_net: the best margin
SELECT game, start, dots, count(*) AS boards, sum(net > 0) AS wins, sum(net = 0) AS draws,
       sum(net < 0) AS losses, min(net) AS least_net, round(avg(net), 4) AS mean_net,
       max(net) AS most_net
FROM dots_games
WHERE is_convex
GROUP BY game, start, dots
ORDER BY game, start, dots;
