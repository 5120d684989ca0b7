WITH RECURSIVE
sides (n) AS (
    SELECT 1
    UNION ALL
    SELECT n + 1 FROM sides WHERE n < (SELECT max(size) FROM covered_size WHERE stage = 'rectangles')
),
promised AS (
    SELECT h.n AS height, w.n AS width
    FROM covered_size, sides AS h, sides AS w
    WHERE stage = 'rectangles' AND CASE subject
        WHEN 'Domineering rectangles' THEN h.n * w.n <= size
        WHEN 'Domineering rectangles of two rows' THEN h.n = 2 AND w.n <= size
        ELSE h.n = 2 AND w.n <= size AND w.n % 2 = 1 END
)
SELECT format('the rectangle %dx%d is missing', height, width)
FROM (SELECT height, width FROM promised EXCEPT SELECT height, width FROM rectangle);

-- A quarter turn exchanges the players, so a square board is its own negative.
SELECT format('the rectangle %dx%d is not the negative of its transpose', height, width)
FROM rectangle AS a
WHERE NOT EXISTS (
    SELECT * FROM rectangle AS b
    WHERE (b.height, b.width, b.temperature, b.mean, b.left_stop)
        = (a.width, a.height, a.temperature, -a.mean, -a.right_stop)
      AND b.outcome = CASE a.outcome WHEN 'L' THEN 'R' WHEN 'R' THEN 'L' ELSE a.outcome END);
