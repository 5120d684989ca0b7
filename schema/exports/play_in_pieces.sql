-- The share of Domineering positions that are in pieces, move by move.
--
-- board: rows x columns
-- height: its rows
-- width: its columns
-- population: reachable (every position, once) or random (those of random games)
-- move: dominoes on the board; empty for all moves together
-- measure: in_pieces (two pieces or more) or in_live_pieces (two of at least two squares)
-- positions: how many were measured
-- share: the share of them that are in pieces
-- low: the lower end of a 95% confidence interval; equal to the share where that is exact
-- high: the upper end
SELECT height || 'x' || width AS board, height, width, population, move, measure, positions,
       mean AS share, low, high
FROM play_statistics
WHERE measure IN ('in_pieces', 'in_live_pieces')
ORDER BY height, width, population, measure, move;
