-- Domineering shapes by size and by the class of their value.
--
-- cells: the number of squares
-- shapes: the shapes of that size
-- integers: those worth an integer
-- other_numbers: those worth another number
-- numberish: those worth a number plus an infinitesimal that is not zero
-- switches: those worth {a|b} for numbers a > b
-- other_hot: those worth another hot game
SELECT cells, sum(shapes) AS shapes,
       sum(shapes * (class = 'integer')) AS integers,
       sum(shapes * (class = 'other number')) AS other_numbers,
       sum(shapes * (class = 'number plus infinitesimal')) AS numberish,
       sum(shapes * (class = 'switch')) AS switches,
       sum(shapes * (class = 'other hot game')) AS other_hot
FROM value_counts
GROUP BY cells
ORDER BY cells;
