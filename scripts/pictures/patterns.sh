#!/bin/bash
# Makes docs/images/patterns.png: a puzzle in each built-in pattern. Needs gridpress on PATH, and
# ImageMagick to set them side by side.
. "$(dirname "$0")/in-scratch"

for drawing in "$root"/templates/patterns/*.txt; do
    name=$(basename "$drawing" .txt)
    gridpress gen --pattern "$name" --grade medium --seed 1 |
        gridpress render - -o "$name.png" --width 45mm --dpi 110 --quiet
done
montage -label %t -pointsize 15 ./*.png -tile 4x -geometry +10+8 -colorspace Gray -colors 16 \
    -strip "$root/docs/images/patterns.png"
