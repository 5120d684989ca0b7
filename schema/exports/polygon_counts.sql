-- Lattice polygons and their classes, by the number of dots in the convex hull.
--
-- is_convex: 1 or 0
-- hull_dots: lattice points in or on the convex hull
-- polygons: how many there are, up to equivalence
-- reduced: how many are reduced
-- extremely_reduced: how many have an interior dot and no chord
SELECT is_convex, hull_dots, count(*) AS polygons, sum(is_reduced) AS reduced,
       sum(is_extremely_reduced) AS extremely_reduced
FROM polygons
GROUP BY is_convex, hull_dots
ORDER BY NOT is_convex, hull_dots;
