-- `method` is 'search', or 'formula' for a value that rests on Berlekamp's formula alone.
CREATE VIEW rectangles AS
SELECT height || 'x' || width AS label, height, width, height * width AS cells, value, outcome,
       is_number, temperature, mean, left_stop, right_stop, method
FROM rectangle;
