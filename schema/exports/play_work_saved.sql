-- The search work saved by splitting a Domineering position, move by move.
--
-- Work is the number of ways to add dominoes: to the whole board, or to each piece alone.
--
-- board: rows x columns
-- height: its rows
-- width: its columns
-- is_largest: 1 on the largest board whose positions are all counted
-- population: reachable (every position, once) or random (those of random games)
-- move: dominoes on the board; empty for all moves together
-- positions: how many were measured
-- mean: the mean decimal logarithm of the ratio of the two
-- low: the lower end of a 95% confidence interval; equal to the mean where that is exact
-- high: the upper end
SELECT height || 'x' || width AS board, height, width, is_largest IS 1 AS is_largest, population,
       move, positions, mean, low, high
FROM play_statistics LEFT JOIN decomposed_boards USING (height, width)
WHERE measure = 'log10_work_saved'
ORDER BY height, width, population, move;
