#!/bin/sh
# Computes the missing parts on Slurm, and waits for them. Every node must see this folder.
# Usage: slurm.sh PIPELINE LOG_FOLDER MAKE_SETTINGS SBATCH_OPTIONS [THREADS]
#
# Each stage is one job array, whose task RES makes that shard at every size. The number of shards
# travels in the settings and is never taken from the array, which on a retry is only a remainder.
set -eu

pipeline=$1
logs=$2
settings=$3
sbatch_options=$4
threads=${5:-}

quoted() {
    printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"
}

# submit STAGE SHARDS. xargs splits the user's options as a shell would, quotes and all, but runs
# nothing in them.
submit() {
    task="MAKEFLAGS=$(quoted "-- $settings") exec make -f $(quoted "$pipeline")"
    task="$task THREADS=${threads:-\${SLURM_CPUS_ON_NODE:-1\}} shard/$1/\$SLURM_ARRAY_TASK_ID"
    printf %s "$sbatch_options" | xargs sbatch --wait --parsable --job-name="cgatlas-$1" \
        --array="$2" --output="$logs/$1.%a.log" --wrap="$task" >"$logs/$1.job"
}

# A line for each stage that lacks parts: its name, then its shards as in "0-3,7".
survey() {
    MAKEFLAGS="-- $settings" make -s -f "$pipeline" SURVEY=1 parts >"$logs/survey"
    sort -u -k1,1 -k2,2n "$logs/survey" | awk '
        function end_run() { if (last > first) printf "-%d", last }
        $1 != stage { if (NR > 1) { end_run(); print "" }
                      printf "%s %d", $1, $2; stage = $1; first = last = $2; next }
        $2 > last + 1 { end_run(); printf ",%d", $2; first = $2 }
        { last = $2 }
        END { if (NR > 0) { end_run(); print "" } }'
}

if ! command -v sbatch >/dev/null; then
    echo "ENGINE=slurm needs sbatch, of the Debian package slurm-client." >&2
    exit 1
fi
mkdir -p "$logs"
survey >"$logs/wanted"
while read -r stage shards; do
    echo "submit   $stage, shards $shards"
    submit "$stage" "$shards" &
done <"$logs/wanted"
wait

# What counts is the parts on the disk, whatever Slurm says of the jobs.
survey >"$logs/wanted"
if [ -s "$logs/wanted" ]; then
    sed 's/^\([^ ]*\) /Unfinished: \1, shards /' "$logs/wanted" >&2
    echo "Their logs are in $logs. Run the same command again to submit only these." >&2
    exit 1
fi
