-- How often every claim is a mistake, over all the positions of the small convex boards.
--
-- game: triangles or polygons
-- start: open or closed
-- dots: lattice points in or on the board
-- boards: how many boards have that many
-- positions: those that play can reach and that leave a move
-- with_claim: those in which some move claims
-- with_double_deal: those in which some move is double-dealing
-- declining_is_best: those in which some move claims, but no best move does
-- share: declining_is_best as a fraction of with_claim
SELECT game, start, dots, count(*) AS boards, sum(positions) AS positions,
       sum(with_claim) AS with_claim, sum(with_double_deal) AS with_double_deal,
       sum(declining_is_best) AS declining_is_best,
       round(total(declining_is_best) / max(sum(with_claim), 1), 6) AS share
FROM dots_positions
WHERE is_convex
GROUP BY game, start, dots
ORDER BY game, start, dots;
