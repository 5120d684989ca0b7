SELECT format('Blockbusting has %d runs, not the %d that it covers', runs, size + 1)
FROM covered_size, (SELECT count(*) AS runs FROM blockbusting_run)
WHERE stage = 'blockbusting' AND runs <> size + 1;

SELECT format('%s is %s by the formula, but %s among the rectangles', board, b.value, r.value)
FROM blockbusting AS b JOIN rectangles AS r ON r.height = 2 AND r.width = b.width
WHERE b.value <> r.value;
