-- The temperatures of Domineering shapes, by size.
--
-- cells: the number of squares
-- temperature: negative for a number, and 0 for a number plus an infinitesimal
-- shapes: how many shapes of that size are so hot
-- distinct_values: how many values they have
-- is_largest: 1 for the catalogue's largest size, else 0
SELECT cells, temperature, sum(shapes) AS shapes, count(*) AS distinct_values,
       cells = (SELECT max(cells) FROM shape_tally) AS is_largest
FROM value_counts
GROUP BY cells, temperature
ORDER BY cells, temperature;
