#!/bin/sh
# Makes a newspaper week and the example books under out/, with a catalogue of their own. Running it
# again keeps the same puzzles.
set -eu
export GRIDPRESS_DB=out/demo-catalogue.db

show() {
    echo "\$ $*" >&2
    "$@"
}

week=$(show gridpress week --start 2027-12-06)
books=
for job in demo-book gift-book children variety series/volume-1 series/volume-2 worksheets; do
    books="$books
  $(show gridpress book "examples/$job.ini")"
done
show gridpress edition show "${week##*/}"

cat <<END

The week, on one page:  $week/proof.pdf
Each day's panel:       $week/DATE-panel.pdf and .png
The books, and the worksheets of a class:$books
END
