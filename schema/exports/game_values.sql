-- Every value that a Domineering shape of the catalogue has.
--
-- value: the canonical form
-- class: integer, other number, number plus infinitesimal, switch or other hot game
-- outcome: who wins: L (Left), R (Right), N (the next player) or P (the previous one)
-- is_number: 1 if the value is a number, else 0
-- temperature: the temperature, which is negative for a number
-- mean: the mean
-- left_stop: the number reached when Left starts and both play well
-- right_stop: the same when Right starts
-- shapes: how many shapes of the catalogue have the value
-- fewest_cells: the size of the smallest of them
-- example: one of the smallest
SELECT value, class, outcome, is_number, temperature, mean, left_stop, right_stop, shapes,
       fewest_cells, example
FROM game_values
ORDER BY fewest_cells, value;
