#!/bin/bash
# Full-size books: each printer's files against its rules, every puzzle of one read back from the
# PDF, the cost of a preview, and the time and memory of the largest. From the checkout,
# after `make run-tests ONLY=book/` and `make build/bench/preview`:
#
#   bench/books.sh [BUILD-DIR]
set -eu -o pipefail
build=$(cd "${1:-build}" && pwd)
export SOURCE=$PWD PATH="$build:$PATH"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

measured() { # TEMPLATE PRINTER WIDTH HEIGHT [SPINE]
    gridpress book --db "$1.db" --name "$1" --title 'A <b> & 100%s' --template "$1" --seed 1 \
        --puzzles easy:100,medium:100,hard:100 ${5:+--set cover.spine=$5in} >/dev/null
    "$SOURCE/tests/book/measure.sh" "$2" "out/$1" "${@:3}" | grep -E 'BROKEN|pages:|margin|thinnest|smallest|ink'
}
measured kdp-6x9 kdp 6 9
measured kdp-8.5x11 kdp 8.5 11
measured large-print large-print 8.5 11
measured ingram-6x9 ingram 6 9 0.5
measured lulu-a5 lulu 5.827 8.268

"$build/tests/book/test_read_back" "--template kdp-6x9 --puzzles easy:100,medium:100,hard:100" 300 7
"$build/bench/preview" kdp-6x9.db kdp-6x9

for run in "from an empty catalogue" "again, with its puzzles"; do
    /usr/bin/time -f "1,000 puzzles, $run: %U s user, %S s system, %M KB" gridpress book --db big.db \
        --quiet -j1 --seed 1 --template kdp-6x9 --puzzles beginner:250,easy:250,medium:250,hard:250 >/dev/null
done
