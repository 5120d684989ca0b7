-- The empty Domineering board of `height` rows and `width` columns.
CREATE TABLE rectangle (
    height      INTEGER NOT NULL CHECK (height >= 1),
    width       INTEGER NOT NULL CHECK (width >= 1),
    -- A searched board of 2 by an odd number of squares was also found to obey the formula.
    method      TEXT NOT NULL CHECK (method IN ('search', 'formula')),
    outcome     TEXT NOT NULL CHECK (outcome IN ('L', 'R', 'N', 'P')),
    is_number   INTEGER NOT NULL CHECK (is_number = (temperature < 0)),
    temperature REAL NOT NULL,
    mean        REAL NOT NULL CHECK (mean BETWEEN right_stop AND left_stop),
    left_stop   REAL NOT NULL,
    right_stop  REAL NOT NULL,
    value       TEXT NOT NULL,  -- last, because it can be very long
    PRIMARY KEY (height, width),
    CHECK (method = 'search' OR (2 IN (height, width) AND (height + width) % 2 = 1))
) STRICT, WITHOUT ROWID;
