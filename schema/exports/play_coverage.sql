-- The share of Domineering positions that a catalogue of small shapes answers, move by move.
--
-- board: rows x columns
-- height: its rows
-- width: its columns
-- is_largest: 1 on the largest board whose positions are all counted
-- population: reachable (every position, once) or random (those of random games)
-- move: dominoes on the board; empty for all moves together
-- cells: the catalogue holds the shapes of up to this many cells
-- positions: how many were measured
-- share: the share of them with no larger piece
-- low: the lower end of a 95% confidence interval; equal to the share where that is exact
-- high: the upper end
SELECT height || 'x' || width AS board, height, width, is_largest IS 1 AS is_largest, population,
       move, cells, positions, share, low, high
FROM play_coverage LEFT JOIN decomposed_boards USING (height, width)
ORDER BY height, width, population, cells, move;
