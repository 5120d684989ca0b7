# The temperatures of the largest Domineering shapes in the catalogue. Numbers have negative
# temperatures, and 0 belongs to the numbers plus an infinitesimal.
stats 'temperatures.csv' using 'cells' nooutput
largest = STATS_max
shapes(is_wanted) = column('is_largest') == 1 && is_wanted ? column('shapes') : NaN

set xlabel 'temperature'
set ylabel sprintf('shapes of %d cells (logarithmic scale)', largest)
set logscale y
set format y '%.0f'
set xrange [-1.1:2.1]
set yrange [0.5:*]
set xtics 0.5
set key outside top center horizontal
plot 'temperatures.csv' using 'temperature':(shapes(column('temperature') < 0)) \
        with impulses title 'numbers', \
    '' using 'temperature':(shapes(column('temperature') == 0)) \
        with impulses linetype 3 title 'numbers plus an infinitesimal', \
    '' using 'temperature':(shapes(column('temperature') > 0)) \
        with impulses linetype 2 title 'hot games'
