#!/bin/bash
# Makes docs/images/covers.png: the front of each built-in design, on the kind of book that it is
# for. Needs gridpress on PATH, and ImageMagick to set them side by side.
. "$(dirname "$0")/in-scratch"

place=0
while IFS='|' read -r design title subtitle puzzles settings; do
    read -ra settings <<<"$settings"
    gridpress book --seed 1 --quiet --template kdp-6x9 --name "$design" --title "$title" \
        --subtitle "$subtitle" --author "Harbour Press" --puzzles "$puzzles" --set cover.design="$design" \
        --set include.guide=no --set include.hints=no "${settings[@]/#/--set=}" >/dev/null
    pdftoppm -r 60 -png -singlefile "out/$design/cover.pdf" whole
    convert whole.png -gravity east -crop 360x540+8+0 +repage "front-$((place += 1)).png"
done <<'BOOKS'
tiles|Big Sudoku||easy:60, medium:60|
classic|The Evening Sudoku|A second collection|medium:100|
bold|Bumper Sudoku||easy:250, medium:250|
calm|Gentle Sudoku||easy:80|type.least_size=18pt type.size=18pt include.contents=no include.how_to_play=no
playful|My First Sudoku|Ages 5 to 8|6x6/beginner:60|
gift|A Little Book of Sudoku|For quiet afternoons|easy:64|
winter|Christmas Sudoku|Puzzles for the fireside|easy:48|
night|Sudoku Variations|Killer, jigsaw and diagonal|killer/easy:8, jigsaw/easy:8, x/easy:8|
BOOKS
montage front-?.png -tile 4x -geometry +8+8 -background "#ddd" -depth 8 miff:- | convert - +dither -colors 240 -strip "PNG8:$root/docs/images/covers.png"
