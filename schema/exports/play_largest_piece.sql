-- The largest piece of a Domineering position, move by move.
--
-- board: rows x columns
-- height: its rows
-- width: its columns
-- is_largest: 1 on the largest board whose positions are all counted
-- population: reachable (every position, once) or random (those of random games)
-- move: dominoes on the board; empty for all moves together
-- positions: how many were measured
-- mean: its mean number of squares
-- low: the lower end of a 95% confidence interval; equal to the mean where that is exact
-- high: the upper end
SELECT height || 'x' || width AS board, height, width, is_largest IS 1 AS is_largest, population,
       move, positions, mean, low, high
FROM play_statistics LEFT JOIN decomposed_boards USING (height, width)
WHERE measure = 'largest_piece'
ORDER BY height, width, population, move;
