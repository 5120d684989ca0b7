-- Blockbusting by length of run, each with the board that Berlekamp's formula solves by it.
CREATE VIEW blockbusting AS
SELECT parcels, lnl, lnr, rnr, chilled, '2x' || (2 * parcels + 1) AS board,
       2 * parcels + 1 AS width, value, outcome, temperature, mean, left_stop, right_stop
FROM blockbusting_run;
