-- Where Triangles and Polygons differ on the same open board.
--
-- is_convex: 1 or 0
-- hull_dots: lattice points in or on the convex hull
-- boards: how many boards have that many
-- same_net: those with the same margin in both games
-- same_outcome: those with another margin but the same outcome
-- other_outcome: those with another outcome
-- example: the label of a board where the margins differ most
-- greatest_gap: by how much, in half-units
WITH pair AS (
    SELECT label, is_convex, hull_dots, abs(t.net - p.net) AS gap, sign(t.net) = sign(p.net) AS agrees
    FROM dots_game AS t JOIN dots_game AS p USING (label, start) JOIN polygons USING (label)
    WHERE t.game = 'triangles' AND p.game = 'polygons' AND start = 'open'
), ranked AS (
    SELECT *, row_number() OVER (PARTITION BY is_convex, hull_dots ORDER BY gap DESC, label) AS place
    FROM pair
)
SELECT is_convex, hull_dots, count(*) AS boards, sum(gap = 0) AS same_net,
       sum(gap > 0 AND agrees) AS same_outcome, sum(NOT agrees) AS other_outcome,
       max(iif(place = 1 AND gap > 0, label, NULL)) AS example, max(gap) AS greatest_gap
FROM ranked
GROUP BY is_convex, hull_dots
ORDER BY NOT is_convex, hull_dots;
