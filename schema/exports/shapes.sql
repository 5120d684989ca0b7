-- Every Domineering shape up to the size that the setting EXPORT_CELLS gives, with its value.
--
-- label: the shape's short name, which `cgatlas domineering` accepts
-- cells: the number of squares
-- height: the number of rows
-- width: the number of columns
-- grid: the picture, with . free, # blocked and | between rows
-- value: the canonical form; Left plays vertically
-- outcome: who wins: L (Left), R (Right), N (the next player) or P (the previous one)
-- is_number: 1 if the value is a number, else 0
-- temperature: the value's temperature, which is negative for a number
-- mean: the value's mean
SELECT label, cells, height, width, grid, value, outcome, is_number, temperature, mean
FROM shapes
WHERE cells <= :EXPORT_CELLS
ORDER BY cells, label;
