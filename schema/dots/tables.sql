-- Lattice polygons, and the Dots games on them. Areas are in halves of a unit square.

-- One polygon of each class under the affine maps that permute the lattice.
CREATE TABLE polygon (
    label         TEXT PRIMARY KEY,
    vertices      TEXT NOT NULL,     -- the corners of the normal form, anticlockwise
    hull_dots     INTEGER NOT NULL,  -- lattice points in or on the convex hull
    boundary_dots INTEGER NOT NULL,
    interior_dots INTEGER NOT NULL CHECK (interior_dots >= 0),
    is_convex     INTEGER NOT NULL CHECK (is_convex IN (0, 1)),
    corners       INTEGER NOT NULL CHECK (corners BETWEEN 3 AND boundary_dots),
    width         INTEGER NOT NULL CHECK (width >= 1),  -- the lattice width
    symmetries    INTEGER NOT NULL CHECK (symmetries IN (1, 2, 3, 4, 6, 8, 12)),
    chords        INTEGER NOT NULL CHECK (chords >= 0),
    is_reduced    INTEGER NOT NULL CHECK (is_reduced IN (0, 1)),
    CHECK (boundary_dots + interior_dots <= hull_dots),
    CHECK (interior_dots > 0 OR NOT is_reduced)
) STRICT, WITHOUT ROWID;

-- The first player's area less the second's, with best play.
CREATE TABLE dots_game (
    label     TEXT NOT NULL REFERENCES polygon,
    game      TEXT NOT NULL CHECK (game IN ('triangles', 'polygons')),
    start     TEXT NOT NULL CHECK (start IN ('open', 'closed')),
    net       INTEGER NOT NULL,
    best_move TEXT,  -- in the coordinates of polygon.vertices; NULL if no move is legal
    PRIMARY KEY (label, game, start)
) STRICT, WITHOUT ROWID;

-- Boards that have a name. Their texts are what `cgatlas dots` takes.
CREATE TABLE dots_named_board (
    name      TEXT NOT NULL,
    game      TEXT NOT NULL CHECK (game IN ('triangles', 'polygons')),
    start     TEXT NOT NULL CHECK (start IN ('open', 'closed')),
    kind      TEXT NOT NULL CHECK (kind IN ('rectangle', 'diamond', 'framed diamond')),
    vertices  TEXT NOT NULL,
    drawn     TEXT NOT NULL,
    dots      INTEGER NOT NULL,
    area2     INTEGER NOT NULL,  -- in play: a triangle that the set-up completes is left out
    net       INTEGER NOT NULL CHECK (abs(net) <= area2 AND (area2 - net) % 2 = 0),
    best_move TEXT NOT NULL,
    PRIMARY KEY (name, game, start)
) STRICT, WITHOUT ROWID;

-- Counts over all the positions that play can reach and that leave a legal move.
CREATE TABLE dots_survey (
    label             TEXT NOT NULL,
    game              TEXT NOT NULL,
    start             TEXT NOT NULL,
    positions         INTEGER NOT NULL,
    with_claim        INTEGER NOT NULL CHECK (with_claim <= positions),
    declining_is_best INTEGER NOT NULL CHECK (declining_is_best <= with_claim),
    with_double_deal  INTEGER NOT NULL CHECK (with_double_deal <= with_claim),
    played            TEXT,  -- the fewest moves after which every claim is a mistake
    PRIMARY KEY (label, game, start),
    FOREIGN KEY (label, game, start) REFERENCES dots_game,
    CHECK ((played IS NULL) = (declining_is_best = 0))
) STRICT, WITHOUT ROWID;

-- The same positions from the closed start, by the number of regions still to be claimed.
CREATE TABLE dots_region_count (
    label     TEXT NOT NULL REFERENCES polygon,
    game      TEXT NOT NULL CHECK (game IN ('triangles', 'polygons')),
    regions   INTEGER NOT NULL CHECK (regions >= 1),
    positions INTEGER NOT NULL CHECK (positions >= 1),
    PRIMARY KEY (label, game, regions)
) STRICT, WITHOUT ROWID;

-- The positions in which a polygon is one region that the mover could take whole: with one side
-- missing if the start is open, and none if it is closed. The price of double-dealing there is the
-- least area that the mover can leave for the opponent, by claims and then a double-dealing move.
CREATE TABLE dots_gift (
    label            TEXT NOT NULL,
    game             TEXT NOT NULL,
    start            TEXT NOT NULL,
    claimable        INTEGER NOT NULL,
    with_double_deal INTEGER NOT NULL CHECK (with_double_deal <= claimable),
    least_area2      INTEGER,  -- the least price, and the greatest
    most_area2       INTEGER CHECK (most_area2 >= least_area2),
    played           TEXT,     -- moves that lead to a position of the greatest price
    PRIMARY KEY (label, game, start),
    FOREIGN KEY (label, game, start) REFERENCES dots_game
) STRICT, WITHOUT ROWID;

-- An exhaustive search for convex shapes that have an interior dot and no chord.
CREATE TABLE least_reduced_search (
    boundary_dots INTEGER PRIMARY KEY CHECK (boundary_dots >= 3),
    most_area2    INTEGER NOT NULL
) STRICT;

-- Those of least area that it found.
CREATE TABLE least_reduced_shape (
    boundary_dots INTEGER NOT NULL REFERENCES least_reduced_search,
    label         TEXT NOT NULL,
    vertices      TEXT NOT NULL,
    interior_dots INTEGER NOT NULL CHECK (interior_dots >= 1),
    PRIMARY KEY (boundary_dots, label)
) STRICT, WITHOUT ROWID;
