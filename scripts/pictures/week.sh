#!/usr/bin/env bash
# Draws the panel of docs/guides/editors.md. Run it from the checkout's root, with gridpress on PATH.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

gridpress week --quiet --db "$scratch/catalogue.db" --out "$scratch" --seed 1 --start 2027-12-06 \
    --formats png --set png.dpi=110 --set schedule.first_number=1509 \
    --set 'panel.title=Courier Sudoku' --set 'panel.credit=© The Courier' \
    --set 'qr.url=https://example.com/sudoku/{slot}.html' >/dev/null
cp "$scratch"/*/2027-12-09-panel.png docs/images/panel.png
