-- The smallest Domineering shapes worth each nimber, number of ups, tiny and denominator.
--
-- kind: nimber, ups, tiny or denominator
-- amount: the n of *n, the number of ups, the tiny's subscript, or the denominator
-- value: the first such value to appear, and the commonest if several appear together
-- cells: the size at which it appears
-- shapes: how many shapes of that size have it
-- example: one of them
SELECT * FROM first_values ORDER BY kind, cells, amount;
