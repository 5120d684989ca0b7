# The share of positions in random games on 8x8 that a catalogue of small shapes answers, move by
# move. Bands are 95% confidence intervals, drawn while at least 30 games last.
sizes = '6 10 15 30'
is_drawn(i) = strcol('board') eq '8x8' && strcol('population') eq 'random' \
    && strcol('cells') eq word(sizes, i) && strcol('move') ne '' && column('positions') >= 30
percent(i, name) = is_drawn(i) ? 100 * column(name) : NaN

set xlabel 'moves made on the 8x8 board'
set ylabel 'positions answered (%)'
set yrange [0:100]
plot for [i = 1:4] 'play_coverage.csv' using 'move':(percent(i, 'low')):(percent(i, 'high')) \
        with filledcurves linetype i fillstyle transparent solid 0.25 noborder notitle, \
    for [i = 1:4] '' using 'move':(percent(i, 'share')) \
        with linespoints linetype i title 'shapes to '.word(sizes, i).' cells'
