# Stands in for a chart whose table has nothing to plot.
unset border
unset tics
unset grid
unset key
set label 'This catalogue is too small to have data for this chart.' at screen 0.5, 0.5 center
plot [0:1] [0:1] -1
