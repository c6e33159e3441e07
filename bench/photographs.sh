#!/bin/bash
# Reads the 160 training photographs of Wicht and Hennebert's Sudoku dataset (CC BY 4.0), which is no
# part of the project: github.com/wichtounet/sudoku_dataset. Fails if under 85% are read exactly, or
# if any is wrong without a warning.
#
#   bench/photographs.sh DATASET-DIR [BUILD-DIR]
set -u -o pipefail
dataset=${1:?give the folder of the dataset}
gridpress=${2:-build}/gridpress
said=$(mktemp)
trap 'rm -f "$said"' EXIT

exact=0 warned=0 silent=0
while read -r photograph; do
    wanted=$(tail -n +3 "$dataset/${photograph%.jpg}.dat" | tr -dc 0-9 | tr 0 .)
    # With --quiet, only warnings and errors are left.
    got=$("$gridpress" solve --quiet --format line --columns puzzle "$dataset/$photograph" 2>"$said")
    if [ "$got" = "$wanted" ]; then
        exact=$((exact + 1))
    elif [ -s "$said" ]; then
        warned=$((warned + 1))
        cat "$said"
    else
        silent=$((silent + 1))
        echo "$photograph: WRONG WITHOUT A WARNING: $got"
    fi
done <"$dataset/datasets/v2_train.desc"

echo "$exact exact, $warned reported, $silent wrong without a warning"
((silent == 0 && exact * 100 >= 85 * (exact + warned) && exact > 0))
