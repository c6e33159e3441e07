#!/usr/bin/env bash
# Draws the grids of docs/reference/templates.md. Run it from the checkout's root, with gridpress
# on PATH.
set -eu -o pipefail

draw() { # NAME SHAPE OPTION...
    gridpress gen --shape "$2" --grade easy --seed 1 |
        gridpress render -o "docs/images/grid-$1.png" --dpi 80 "${@:3}"
}

draw killer killer --solution
draw word classic --solution --word sunflower
draw figures 6x6 --symbols figures
