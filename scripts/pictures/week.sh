#!/usr/bin/env bash
# Draws the panel of docs/guides/editors.md. Needs gridpress on PATH.
. "$(dirname "$0")/in-scratch"

gridpress week --quiet --seed 1 --start 2027-12-06 \
    --formats png --set png.dpi=110 --set schedule.first_number=1509 \
    --set 'panel.title=Courier Sudoku' --set 'panel.credit=© The Courier' \
    --set 'qr.url=https://example.com/sudoku/{slot}.html' >/dev/null
cp out/*/2027-12-09-panel.png "$root/docs/images/panel.png"
