-- The essay puts "about half" of a played game in pieces. That is read as 40% to 60%, and it fails
-- on a board only if the whole confidence interval lies outside.
WITH shares AS (
    SELECT height, width, high < 0.4 OR low > 0.6 AS fails,
           format('%dx%d: %.0f%%', height, width, 100 * mean) AS finding
    FROM play_mean
    WHERE population = 'random' AND move = -1 AND measure = 'in_pieces'
      AND height >= 3 AND width >= 4
)
INSERT INTO claim (source, name, family, statement, range, cases, failures, verdict, witness, note)
SELECT 'A board that is a sum of its regions', 'Half of a played game', 'domineering',
       'About half, read as 40% to 60%, of the positions of a played game have two pieces or more.',
       'random games on each board from 3x4 to 8x8, first and last positions included',
       cases, failures, iif(failures > 0, 'fails', 'holds'),
       (SELECT finding FROM shares WHERE fails ORDER BY height * width, height LIMIT 1),
       format('It depends on the board. %s; %s.',
              (SELECT finding FROM shares WHERE (height, width) = (3, 4)),
              (SELECT finding FROM shares WHERE (height, width) = (8, 8)))
FROM (SELECT count(*) AS cases, sum(fails) AS failures FROM shares)
WHERE cases > 0;
