-- All the Domineering shapes that are as hot as any of their size.
--
-- cells: the number of squares
-- temperature: the greatest at that size
-- value: the shape's canonical form
-- mean: its mean
-- label: the shape's short name
-- grid: its picture, with . free, # blocked and | between rows
SELECT * FROM hottest_shapes ORDER BY cells, label;
