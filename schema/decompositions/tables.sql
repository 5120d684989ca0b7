-- How Domineering boards fall into pieces. A board has `height` rows and `width` columns.

-- The positions of a board, counted by how they split. A pattern is any set of free squares; it
-- is reachable if alternating play from the empty board arrives at it, whoever starts.
CREATE TABLE decomposition (
    height        INTEGER NOT NULL CHECK (height >= 2),
    width         INTEGER NOT NULL CHECK (width >= height),
    population    TEXT NOT NULL CHECK (population IN ('patterns', 'reachable')),
    pieces        INTEGER NOT NULL CHECK (pieces >= 0),  -- isolated squares included
    largest_piece INTEGER NOT NULL CHECK (largest_piece BETWEEN 0 AND height * width),
    positions     INTEGER NOT NULL CHECK (positions > 0),
    PRIMARY KEY (height, width, population, pieces, largest_piece),
    CHECK ((pieces = 0) = (largest_piece = 0))
) STRICT, WITHOUT ROWID;

-- The mean of a measure over the positions after some number of moves. It is exact over the
-- reachable positions; over those of random games, low and high bound a 95% confidence interval.
--   pieces, live_pieces         a live piece has at least two squares
--   largest_piece               in squares
--   in_pieces, in_live_pieces   1 if there are two or more, else 0
--   log10_work_together         of the number of ways to add dominoes to the board
--   log10_work_apart            of the same when each piece is taken alone
--   log10_work_saved            their difference
CREATE TABLE play_mean (
    height     INTEGER NOT NULL CHECK (height >= 2),
    width      INTEGER NOT NULL CHECK (width >= height),
    population TEXT NOT NULL CHECK (population IN ('reachable', 'random')),
    move       INTEGER NOT NULL CHECK (move BETWEEN -1 AND height * width / 2),  -- -1: all moves
    measure    TEXT NOT NULL,
    positions  INTEGER NOT NULL CHECK (positions > 0),
    mean       REAL NOT NULL CHECK (mean BETWEEN low AND high),
    low        REAL NOT NULL CHECK (low >= 0),
    high       REAL NOT NULL,
    PRIMARY KEY (height, width, population, move, measure)
) STRICT, WITHOUT ROWID;

-- Likewise the share of positions that a catalogue of the shapes to `cells` cells answers, because
-- no piece is larger.
CREATE TABLE play_share_answered (
    height     INTEGER NOT NULL CHECK (height >= 2),
    width      INTEGER NOT NULL CHECK (width >= height),
    population TEXT NOT NULL CHECK (population IN ('reachable', 'random')),
    move       INTEGER NOT NULL CHECK (move BETWEEN -1 AND height * width / 2),
    cells      INTEGER NOT NULL CHECK (cells BETWEEN 0 AND height * width),
    positions  INTEGER NOT NULL CHECK (positions > 0),
    share      REAL NOT NULL CHECK (share BETWEEN low AND high),
    low        REAL NOT NULL CHECK (low >= 0),
    high       REAL NOT NULL CHECK (high <= 1),
    PRIMARY KEY (height, width, population, move, cells)
) STRICT, WITHOUT ROWID;

-- What a search for the value of the empty board has to remember.
CREATE TABLE search_space (
    height        INTEGER NOT NULL CHECK (height >= 2),
    width         INTEGER NOT NULL CHECK (width >= height),
    positions     INTEGER NOT NULL,  -- trying every move, and never splitting
    pieces        INTEGER NOT NULL,  -- splitting after every move: live pieces, in their places
    images        INTEGER NOT NULL CHECK (images <= pieces),  -- those up to symmetry
    pieces_met    INTEGER NOT NULL,  -- by the search of `cgatlas domineering`, up to symmetry
    pieces_valued INTEGER NOT NULL CHECK (pieces_valued BETWEEN 1 AND pieces_met),
    PRIMARY KEY (height, width)
) STRICT, WITHOUT ROWID;
