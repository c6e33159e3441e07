#!/usr/bin/env bash
# Draws the picture of the README. Needs gridpress on PATH, poppler and ImageMagick.
. "$(dirname "$0")/in-scratch"

week=$(gridpress week --quiet --seed 1 --start 2027-12-06 --formats pdf --width 95mm \
    --set 'qr.url=https://example.com/{slot}.html')
make() { gridpress book --quiet --seed 1 --formats pdf,png --set png.dpi=90 "$root/examples/$1.ini"; }
gift=$(make gift-book)
children=$(make children)
# Drawn large and then reduced, because poppler makes thin lines a whole pixel wide.
page() { pdftoppm -png -singlefile -r 240 "$@"; }
page "$week/2027-12-09-panel.pdf" panel
page -f "$(page_with "$gift" 'make a little tree+1')" "$gift/interior.pdf" gift
page -f "$(page_with "$children" 'answer p[.]')" "$children/interior.pdf" children
convert \( panel.png -bordercolor white -border 70 \) "$gift/front-cover.png" gift.png \
    "$children/front-cover.png" children.png -resize x500 -bordercolor '#dfe3e8' -border 8 \
    +append -border 8 -strip +dither -colors 255 "$root/docs/images/showcase.png"
