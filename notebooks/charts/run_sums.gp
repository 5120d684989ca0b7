# The count and the interval under addition, over all sums of Domineering shapes of up to 8 cells
# that are worth numbers.
set xlabel 'shapes in the sum'
set ylabel 'sums (%)'
set xrange [0.8:4.2]
set yrange [0:100]
set xtics 1
plot 'run_sums.csv' using 'regions':(100.0 * column('count_is_exact') / column('sums')) \
        with linespoints title 'the count is the value', \
    '' using 'regions':(100.0 * column('interval_has_value') / column('sums')) \
        with linespoints title 'the interval holds the value'
