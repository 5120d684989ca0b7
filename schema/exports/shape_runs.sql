-- The runs and packings of each Domineering shape, up to the size that EXPORT_CELLS gives. A run is
-- a maximal line of free squares, vertical for Left and horizontal for Right.
--
-- label: the shape's short name, as in the table of shapes
-- cells: the number of squares
-- value: the canonical form
-- left_runs: the lengths of Left's runs, from the longest down
-- right_runs: the same for Right
-- left_max: the most dominoes that Left can lay, playing alone
-- left_min: the fewest after which she can lay no more
-- right_max: the most for Right
-- right_min: the fewest for Right
-- count: left_max less right_max
-- low: left_min less right_max
-- high: left_max less right_min
-- left_moves: Left's moves
-- left_splitting: those that leave two pieces or more
-- right_moves: Right's moves
-- right_splitting: those that leave two pieces or more
SELECT label, cells, value, left_runs, right_runs, left_max, left_min, right_max, right_min, count,
       low, high, left_moves, left_splitting, right_moves, right_splitting
FROM shape_runs
WHERE cells <= :EXPORT_CELLS
ORDER BY cells, label;
