-- How the count and the interval survive addition, over all sums of Domineering shapes of up to 8
-- cells that are worth numbers.
--
-- regions: the number of shapes in the sum
-- sums: the ordered choices of that many
-- count_is_exact: the sums whose value is the sum of the counts
-- interval_has_value: the sums whose value lies in the sum of the intervals
SELECT * FROM run_sums ORDER BY regions;
