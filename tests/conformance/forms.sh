#!/usr/bin/env bash
# Our own puzzles, laid out as other programs and people write them, read as they should.
source "$(dirname "$0")/lib.sh"

while IFS=$'\t' read -r file _ count first; do
    gridpress solve --quiet --columns puzzle "$DATA/forms/$file" >got
    expect "$file: exit status, puzzles, and whether the first is right" "0 $count yes" \
        "$? $(wc -l <got) $([ "$(head -n 1 got)" = "$first" ] && echo yes)"
done < <(tail -n +2 "$DATA/forms/expected.tsv")

expect "messages that name the signs of an ipuz grid" 1 \
    "$(gridpress solve "$DATA/ipuz-with-inequality.ipuz" 2>&1 | grep -c lessthan)"
