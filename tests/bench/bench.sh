#!/bin/bash
# Times each family at two sizes, on one thread and on all, and prints a Markdown table.
# Usage: bench.sh CGATLAS QUICK_CATALOGUE
#
# Times are the least wall time of three runs. Memory is the peak of the run on one thread.
set -euo pipefail

cgatlas=$1
catalogue=$2
threads=${THREADS:-$(nproc)}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# measure THREADS ARGUMENT...: prints the seconds and the kilobytes of the fastest run.
measure() {
    local count=$1 start
    shift
    for _ in 1 2 3; do
        start=$(date +%s%N)
        command time --format=%M --output="$scratch/memory" \
            "$cgatlas" "$@" --threads "$count" --format csv >"$scratch/result" 2>"$scratch/log" ||
            { cat "$scratch/log" >&2 && exit 1; }
        echo "$(($(date +%s%N) - start)) $(cat "$scratch/memory")"
    done | sort -n | awk 'NR == 1 { print $1 / 1e9, $2 }'
}

# report TITLE COLUMN ARGUMENT...: the objects are the sum of that column of the result, or its rows.
report() {
    local title=$1 column=$2 alone together objects
    shift 2
    alone=$(measure 1 "$@")
    together=$(measure "$threads" "$@")
    objects=$(awk -F, -v name="$column" '
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) place = i; next }
        { total += place ? $place : 1 }
        END { printf "%.0f", total }' "$scratch/result")
    echo "$objects $alone $together" | awk -v title="$title" '{
        printf "| %s | %.0f | %.2f | %.4g | %.0f | %.2f | %.2f |\n",
               title, $1, $2, 1e6 * $2 / $1, $3 / 1024, $4, $2 / $4 }' | sed 's/e+0*/e/'
}

report_dots() {
    "$cgatlas" sql --db "$catalogue" --format csv "
        SELECT vertices, column1 AS game FROM polygons, (VALUES ('triangles'), ('polygons'))
        WHERE is_convex AND dots = $1 ORDER BY label, game" >"$scratch/boards.csv"
    report "Dots, open convex boards of $1 dots" rows dots --input "$scratch/boards.csv"
}

echo "| Work | Objects | 1 thread, s | µs each | Peak MB | $threads threads, s | Speed-up |"
echo "|---|--:|--:|--:|--:|--:|--:|"
for cells in 14 16; do
    report "Domineering, to $cells cells" shapes census domineering --cells $cells
done
report_dots 10
report_dots 11
for crossings in 12 13; do
    report "Prime shadows, to $crossings crossings" shadows \
        census shadows --family prime --crossings $crossings
done
