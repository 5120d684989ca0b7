-- A run of empty parcels in Blockbusting, and the Domineering board of 2 rows and 2 * parcels + 1
-- columns, whose value Berlekamp's formula takes from it.
CREATE TABLE blockbusting_run (
    parcels     INTEGER PRIMARY KEY CHECK (parcels >= 0),
    -- The run's value between two of Left's parcels, one of each player's, and two of Right's.
    lnl         TEXT NOT NULL,
    lnr         TEXT NOT NULL,
    rnr         TEXT NOT NULL,
    chilled     TEXT NOT NULL,  -- lnl cooled by 1, the formula's x[n]
    -- The rest describe the board.
    value       TEXT NOT NULL,
    outcome     TEXT NOT NULL CHECK (outcome IN ('L', 'R', 'N', 'P')),
    temperature REAL NOT NULL,
    mean        REAL NOT NULL CHECK (mean BETWEEN right_stop AND left_stop),
    left_stop   REAL NOT NULL,
    right_stop  REAL NOT NULL
) STRICT;
