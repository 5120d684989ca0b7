-- The positions of small Domineering boards, counted by how they fall into pieces.
--
-- height: the board's rows
-- width: its columns
-- population: patterns (every set of free squares) or reachable (in alternating play)
-- pieces: how many pieces, isolated squares included
-- largest_piece: the squares of the largest; 0 on a full board
-- positions: how many positions split so
SELECT * FROM decompositions ORDER BY height, width, population, pieces, largest_piece;
