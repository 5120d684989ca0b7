# Who wins a Domineering shape, by size. A quarter turn exchanges the players, so Left and Right win
# equally many.
percent(name) = 100.0 * column(name) / column('shapes')

set xlabel 'size (cells)'
set ylabel 'shapes (%)'
set yrange [0:100]
set key outside top center horizontal
set style data histograms
set style histogram rowstacked
set xtics scale 0
set autoscale xfix
plot 'shape_counts.csv' using (percent('left')):xtic(strcol('cells')) title 'Left wins', \
    '' using (percent('next')) linetype 4 title 'the first player', \
    '' using (percent('previous')) linetype 8 title 'the second player', \
    '' using (percent('right')) linetype 2 title 'Right wins'
