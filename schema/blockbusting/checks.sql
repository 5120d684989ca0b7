SELECT format('Blockbusting has %d runs, not the %d that it covers', runs, size + 1)
FROM covered_size, (SELECT count(*) AS runs FROM blockbusting_run)
WHERE stage = 'blockbusting' AND runs <> size + 1;
