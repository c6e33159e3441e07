#!/bin/bash
# Every theme for each printer, with a short, a very long and a Japanese title, held to that
# printer's rules by other programs. From the checkout:
#
#   bench/themes.sh [BUILD-DIR]
set -u -o pipefail
build=$(cd "${1:-build}" && pwd)
measure=$PWD/tests/book/measure.sh PATH="$build:$PATH"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

long='The Very Large and Altogether Unreasonable Companion of Number Puzzles for Long Winter Evenings, Slow Trains and Donaudampfschifffahrten'
books=0 broken=0

check() { # THEME TITLE LANGUAGE TEMPLATE PRINTER WIDTH HEIGHT [SPINE]
    local puzzles=easy:4,jigsaw/easy:2,hard:4
    [ "$5" != kdp-hardcover ] || puzzles=easy:50,jigsaw/easy:2,hard:40
    rm -rf out book.db*
    books=$((books + 1))
    gridpress book --db book.db --quiet --name b --seed 1 --template "$4" --title "$2" \
        --subtitle "$2" --author 'A <b> & 100%s' --puzzles $puzzles --set "book.theme=$1" \
        --set "text.language=$3" --set book.series=Series --set book.volume=12 \
        ${8:+--set cover.spine=$8in} >log 2>&1 && "$measure" "$5" out/b "${@:6}" >log 2>&1 && return
    broken=$((broken + 1))
    echo "$1, $4, ${2:0:12}: $(grep -E 'BROKEN|gridpress' log)"
}

for theme in $(gridpress template list --kind theme | awk 'NR > 1 { print $2 }'); do
    for title in Go:en "$long:en" 毎日のナンプレ傑作選　初級から上級まで:ja; do
        set -- "$theme" "${title%:*}" "${title##*:}"
        check "$@" kdp-6x9 kdp 6 9
        check "$@" kdp-hardcover-6x9 kdp-hardcover 6 9
        check "$@" ingram-6x9 ingram 6 9 0.1
        check "$@" lulu-a5 lulu 5.827 8.268
    done
done
echo "$books books, $broken broken"
[ "$broken" -eq 0 ]
