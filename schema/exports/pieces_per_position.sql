-- The positions of small Domineering boards, by their number of pieces.
--
-- board: rows x columns
-- height: its rows
-- width: its columns
-- is_largest: 1 on the largest board whose positions are all counted
-- population: patterns (every set of free squares) or reachable (in alternating play)
-- pieces: how many pieces, isolated squares included
-- positions: how many positions have that many
-- share: their share of the population
SELECT board, height, width, is_largest, population, pieces, sum(positions) AS positions,
       round(total(positions) / sum(sum(positions)) OVER (PARTITION BY board, population), 9) AS share
FROM decompositions JOIN decomposed_boards USING (height, width)
GROUP BY height, width, population, pieces
ORDER BY height, width, population, pieces;
