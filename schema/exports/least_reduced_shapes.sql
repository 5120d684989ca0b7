-- The convex extremely reduced shapes of least area, by exhaustive search.
--
-- boundary_dots: lattice points on the boundary
-- area2: the least area, in halves of a unit square; empty if no shape was found
-- interior_dots: lattice points inside
-- label: the shape's name
-- vertices: its corners
-- searched_to: no other shape has an area of this much or less
SELECT * FROM least_reduced_shapes ORDER BY boundary_dots, label;
