# Among the positions of convex boards that offer a claim, the share in which every claim is a
# mistake. It is small, but not zero, so a solver may not take claims for granted.
games = 'triangles polygons'
names = 'Triangles Polygons'
percent(i, start) = strcol('game') eq word(games, i) && strcol('start') eq start \
    ? 100 * column('share') : NaN

set xlabel 'dots on the board'
set ylabel 'positions where declining is strictly best (%)'
set xtics 1
set yrange [0:*]
plot for [i = 1:2] 'dots_declining.csv' using 'dots':(percent(i, 'open')) \
        with linespoints linetype i title word(names, i).', open', \
    for [i = 1:2] '' using 'dots':(percent(i, 'closed')) \
        with linespoints linetype i dashtype 2 pointtype 5 + 4 * i title word(names, i).', closed'
