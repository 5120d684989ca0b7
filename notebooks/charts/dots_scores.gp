# The first player's margin on open convex boards: the mean, and the range over all the boards with
# so many dots. An odd number of dots favours the first player in both games.
games = 'triangles polygons'
titles = 'Dots-and-Triangles Dots-and-Polygons'
on(i, name) = strcol('game') eq word(games, i) && strcol('start') eq 'open' ? column(name) : NaN
x(i) = column('dots') + 0.2 * i - 0.3

set xlabel 'dots on the board'
set ylabel 'optimal margin of the first player (half-units)'
set xtics 1
set offsets 0.4, 0.4, 1, 0.5
set autoscale fix
set xzeroaxis linecolor rgb '#999999' dashtype solid
plot for [i = 1:2] 'dots_scores.csv' \
        using (x(i)):(on(i, 'mean_net')):(on(i, 'least_net')):(on(i, 'most_net')) \
        with yerrorbars linetype i pointsize 1 title word(titles, i)
