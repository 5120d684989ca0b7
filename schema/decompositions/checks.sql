-- Every board in range is there, with all its 2^squares patterns.
WITH heights (height) AS (VALUES (2), (3), (4), (5)),
boards AS (
    SELECT height, size / height AS width
    FROM covered_size JOIN heights ON size % height = 0 AND height * height <= size
    WHERE stage = 'decompositions'
)
SELECT format('the patterns of %dx%d do not add up to 2^%d', height, width, height * width)
FROM boards
WHERE 1 << (height * width) IS NOT (
    SELECT sum(positions) FROM decomposition AS d
    WHERE (d.height, d.width, d.population) = (boards.height, boards.width, 'patterns'));

SELECT format('%dx%d has more reachable positions than patterns with %d pieces, the largest of %d',
              height, width, pieces, largest_piece)
FROM decomposition
GROUP BY height, width, pieces, largest_piece
HAVING sum(iif(population = 'patterns', positions, -positions)) < 0;

-- The reachable positions are counted by how they split, and again by move.
WITH counts AS (
    SELECT height, width, positions FROM decomposition WHERE population = 'reachable'
    UNION ALL
    SELECT height, width, -positions FROM play_mean
    WHERE population = 'reachable' AND measure = 'pieces' AND move >= 0
)
SELECT format('the two counts of reachable positions differ on %dx%d', height, width)
FROM counts
GROUP BY height, width
HAVING sum(positions) <> 0;

SELECT format('the search space of %dx%d is missing', height, width)
FROM (SELECT height, width FROM decomposition EXCEPT SELECT height, width FROM search_space);

SELECT format('random games are missing on a board of %d columns', size)
FROM covered_size
WHERE stage = 'random_games' AND size - 1 <> (
    SELECT count(DISTINCT height) FROM play_mean WHERE population = 'random' AND width = size);

-- Each move has eight measures, and a share for each size of catalogue from 0 to the whole board.
WITH counts AS (
    SELECT height, width, population, move, 1 AS means, 0 AS shares FROM play_mean
    UNION ALL
    SELECT height, width, population, move, 0, 1 FROM play_share_answered
)
SELECT format('%dx%d lacks statistics of %s play at move %d', height, width, population, move)
FROM counts
GROUP BY height, width, population, move
HAVING sum(means) <> 8 OR sum(shares) <> height * width + 1;
