SELECT format('%s lacks a size between %d and %d', subject, min(size), max(size))
FROM covered_size
GROUP BY subject
HAVING count(*) <> max(size) - min(size) + 1;
