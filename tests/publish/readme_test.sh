#!/bin/bash
# The README is not woven, so its commands are run here, and its picture is drawn again.
source tests/support/script.sh

root=$PWD
export PATH=$TEST_BUILD/bin:$PATH
cd "$scratch"
echo 2x3 >boards.csv
while read -r example; do
    expect "$example" logged bash -c "$example"
    [[ $example != *svg ]] || expect "board.svg is current" cmp -s log "$root/notebooks/manual/board.svg"
done < <(grep '^cgatlas [a-z]* .*[-'\'']' "$root/README.md")

while read -r target; do
    expect "the link to $target leads somewhere" test -e "$root/$target"
done < <(grep -o '](\([^)]*\))' "$root/README.md" | tr -d '()]')
