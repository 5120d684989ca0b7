# C's share of the boards when she moves last, by the shadow's number of curves. Knots are the
# hardest for her on every surface.
surfaces = 'S0 N1 S1 N2'
names = "sphere 'projective plane' torus 'Klein bottle'"
percent(surface) = strcol('surface') eq surface && column('is_compared') == 1 \
    ? 100.0 * column('c_last') / column('boards') : NaN

stats 'shadow_components.csv' using (column('is_compared') == 1 ? column('crossings') : 0) nooutput
set xlabel sprintf('curves in a shadow with %d crossings', STATS_max)
set ylabel 'boards that C wins, moving last (%)'
set xtics 1
set yrange [0:105]
plot for [i = 1:4] 'shadow_components.csv' using 'components':(percent(word(surfaces, i))) \
    with linespoints title word(names, i)
