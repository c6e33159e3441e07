#!/bin/bash
# Makes docs/images/shapes.png: a puzzle of each shape that is not just a size. Needs gridpress on
# PATH, and ImageMagick to set them side by side.
. "$(dirname "$0")/in-scratch"

shapes=(x hyper center-dot jigsaw killer samurai)
for shape in "${shapes[@]}"; do
    gridpress gen --shape "$shape" --grade medium --seed 1 |
        gridpress render - -o "$shape.png" --dpi 200 --quiet
done
montage -label %t -pointsize 16 "${shapes[@]/%/.png}" -tile 3x -geometry 300x300+10+8 \
    -colorspace Gray -depth 4 -strip "$root/docs/images/shapes.png"
