-- The area comes from Pick's theorem.
CREATE VIEW polygons AS
SELECT label, vertices, boundary_dots + interior_dots AS dots, boundary_dots, interior_dots,
       hull_dots, 2 * interior_dots + boundary_dots - 2 AS area2, is_convex, corners, width,
       symmetries, chords, is_reduced, is_reduced AND chords = 0 AS is_extremely_reduced
FROM polygon;

CREATE VIEW dots_games AS
SELECT label, vertices, dots, boundary_dots, interior_dots, hull_dots, area2, is_convex, game,
       start, net, CASE WHEN net > 0 THEN 'win' WHEN net < 0 THEN 'loss' ELSE 'draw' END AS outcome,
       best_move
FROM dots_game JOIN polygons USING (label);

CREATE VIEW dots_named AS
SELECT name, kind, vertices, drawn, dots, area2, game, start, net,
       CASE WHEN net > 0 THEN 'win' WHEN net < 0 THEN 'loss' ELSE 'draw' END AS outcome,
       (area2 + net) / 2 AS first_area, (area2 - net) / 2 AS second_area, best_move
FROM dots_named_board;

CREATE VIEW dots_positions AS
SELECT label, vertices, dots, hull_dots, is_convex, game, start, positions, with_claim,
       declining_is_best, with_double_deal, played
FROM dots_survey JOIN polygons USING (label);

CREATE VIEW dots_regions AS
SELECT label, vertices, dots, interior_dots, hull_dots, is_convex, game, regions, positions
FROM dots_region_count JOIN polygons USING (label);

CREATE VIEW dots_double_deals AS
SELECT label, vertices, boundary_dots, interior_dots, hull_dots, area2, is_convex, game, start,
       claimable, with_double_deal, least_area2, most_area2, played
FROM dots_gift JOIN polygons USING (label);

-- A row with no shape says that there is none with an area of searched_to or less.
CREATE VIEW least_reduced_shapes AS
SELECT boundary_dots, 2 * interior_dots + boundary_dots - 2 AS area2, interior_dots, label,
       vertices, coalesce(2 * interior_dots + boundary_dots - 2, most_area2) AS searched_to
FROM least_reduced_search LEFT JOIN least_reduced_shape USING (boundary_dots);
