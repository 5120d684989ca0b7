SELECT format('%d cells: the shapes with runs are not the shapes with values', size)
FROM covered_size
WHERE subject = 'runs of Domineering shapes'
  AND ((SELECT count(*) FROM shape_run WHERE cells = size),
       (SELECT count(*) FROM shape_runs WHERE cells = size)) IS NOT
      (SELECT sum(shapes), sum(shapes) FROM shape_tally WHERE cells = size);

-- A player cannot do better than to make all her own moves while the other makes none. This ties
-- the values to something that was computed apart from them.
SELECT format('the value %s of %s exceeds what its packings allow', value, label)
FROM shape_runs
WHERE left_stop > left_max OR right_stop < -right_max;
