#!/usr/bin/env bash
# Draws the picture of the README. Needs gridpress on PATH, poppler and ImageMagick.
. "$(dirname "$0")/in-scratch"

week=$(gridpress week --quiet --seed 1 --start 2027-12-06 --formats pdf --width 95mm \
    --set 'qr.url=https://example.com/{slot}.html')
book=$(gridpress book --quiet --seed 1 "$root/examples/demo-book.ini")
# Drawn large and then reduced, because poppler makes thin lines a whole pixel wide.
page() { pdftoppm -png -singlefile -r 240 "$@"; }
page "$week/2027-12-09-panel.pdf" 1
page "$book/cover.pdf" cover
convert cover.png -gravity east -crop 1440x2160+30+0 +repage 2.png
page -f 10 "$book/interior.pdf" 3
page -f 151 "$book/interior.pdf" 4
convert \( 1.png -bordercolor white -border 70 \) 2.png 3.png 4.png -resize x560 \
    -bordercolor '#dfe3e8' -border 10 +append -border 10 -strip +dither -colors 200 \
    "$root/docs/images/showcase.png"
