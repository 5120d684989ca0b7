-- The positions of small Domineering boards that a catalogue of small shapes answers.
--
-- board: rows x columns
-- height: its rows
-- width: its columns
-- is_largest: 1 on the largest board whose positions are all counted
-- population: patterns (every set of free squares) or reachable (in alternating play)
-- cells: the catalogue holds the shapes of up to this many cells
-- positions: how many positions have no larger piece
-- share: their share of the population
WITH sizes AS (
    SELECT DISTINCT height, width, largest_piece AS cells FROM decompositions
)
SELECT board, height, width, is_largest, population, cells,
       sum(positions * (largest_piece <= cells)) AS positions,
       round(total(positions * (largest_piece <= cells)) / sum(positions), 9) AS share
FROM decompositions JOIN sizes USING (height, width) JOIN decomposed_boards USING (height, width)
GROUP BY height, width, population, cells
ORDER BY height, width, population, cells;
