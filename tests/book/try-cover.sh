#!/bin/bash
# Makes a cover in the current folder, and has measure-cover.sh measure it.
#
#   try-cover.sh DESIGN PRINTER TITLE     the last two are indexes into the lists below
set -eu
printers=(
    "kdp kdp-6x9 6 9" "kdp-hardcover kdp-hardcover-8.25x11 8.25 11" "ingram ingram-6x9 6 9 0.4"
    "lulu lulu-a5 5.827 8.268" "offset kdp-8.5x11 8.5 11 0.5"
)
titles=(
    "en|Sudoku|"
    "en|The Very Long and Quite Remarkable Book of Sudoku Puzzles for Rainy Sunday Afternoons and Slow Trains|Two hundred graded grids, from a gentle start to a fiendish finish"
    "ja|毎日の脳トレ ナンプレ 上級編|じっくり解きたい人のための100問"
)
read -r printer template width height spine <<<"${printers[$2]}"
IFS='|' read -r language title subtitle <<<"${titles[$3]}"

# The spine is that of a thick book, without the time that its pages would take.
pages=200 thickness=0.002252 extra=0
[ "$printer" != lulu ] || thickness=0.00225225 extra=0.06
[ "$printer" != kdp-hardcover ] || extra=0.189
given=${spine:-$(awk "BEGIN { print $pages * $thickness + $extra }")}
gridpress book --name cover --seed 1 --puzzles easy:1 --template "$template" --title "$title" --subtitle "$subtitle" \
    --author "Harbour Puzzle Club" --set book.publisher="Harbour Press" --set book.series="Coffee Break" --set book.volume=12 \
    --set text.language="$language" --set cover.design="$1" --set cover.spine="${given}in" --set printer.name="$printer" \
    --set printer.least_pages=1 --set printer.spine_text_pages=1 --set include.guide=no --set include.how_to_play=no
"$(dirname "$0")/measure-cover.sh" "$printer" out/cover/cover.pdf "$width" "$height" $pages "$spine"
