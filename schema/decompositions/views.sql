CREATE VIEW decompositions AS
SELECT height, width, population, pieces, largest_piece, positions
FROM decomposition;

-- In these two, `move` is the number of dominoes on the board, or NULL for all moves together.
CREATE VIEW play_statistics AS
SELECT height, width, population, nullif(move, -1) AS move, measure, positions, mean, low, high
FROM play_mean;

CREATE VIEW play_coverage AS
SELECT height, width, population, nullif(move, -1) AS move, cells, positions, share, low, high
FROM play_share_answered;

CREATE VIEW search_spaces AS
SELECT height, width, positions, pieces, images, pieces_met, pieces_valued
FROM search_space;

-- The boards whose positions are all decomposed. Of those with most squares, the squarest is marked.
CREATE VIEW decomposed_boards AS
SELECT height || 'x' || width AS board, height, width,
       row_number() OVER (ORDER BY height * width DESC, height DESC) = 1 AS is_largest
FROM search_space;
