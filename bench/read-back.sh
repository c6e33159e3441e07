#!/bin/bash
# Reads our own books, in each theme and template, our panels, and Solo's pages back from their PDFs:
# as they are, and with their text turned into outlines. Every classic puzzle must come back, with its
# number and date, and no other shape may be taken for one. Needs Ghostscript, jq and Tesseract.
#
#   bench/read-back.sh [BUILD-DIR] [themes|books|panels|solo]...
#
# SOLO is the path of Solo, from Simon Tatham's puzzles, if that is not /usr/games/sgt-solo.
set -u -o pipefail
PATH="$(cd "${1:-build}" && pwd):$PATH"
parts=("${@:2}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 2
export LC_ALL=C GRIDPRESS_DB=$scratch/made.db
failures=0

names() { gridpress template list --kind "$1" | awk -v kind="$1" '$1 == kind { print $2 }'; }

# "PUZZLE DATE NUMBER" for each puzzle that importing a PDF records.
imported() {
    rm -f read.db*
    gridpress import --db read.db --published read "$1" >/dev/null 2>said
    gridpress query --db read.db --edition read --format jsonl --columns puzzle,date,number 2>/dev/null |
        jq -r '"\(.puzzle) \(.date) \(.number)"' | sort
}

# `wanted` has such a line for each classic puzzle, and `others` the cells of each other one.
check() { # NAME PDF
    gs -q -sDEVICE=pdfwrite -dNoOutputFonts -o outlines.pdf "$2"
    for form in text outlines; do
        imported "$([ $form = text ] && echo "$2" || echo outlines.pdf)" >got
        local all others found labelled mistaken reported verdict=ok
        all=$(wc -l <wanted) others=$(wc -l <others)
        found=$(cut -c-81 got | grep -cFxf <(cut -c-81 wanted))
        labelled=$(grep -cFxf wanted got)
        mistaken=$(cut -c-81 got | grep -cFf others)
        reported=$(grep -c 'cannot be read as a classic' said)
        # A caption in outlines is left out where it is not clear, so there only a wrong one fails.
        if ((found < all || mistaken || reported < others || all + others == 0)) ||
            { [ $form = text ] && ((labelled < all)); } ||
            join wanted got | awk '$4 != "null" && $4 != $2 || $5 != "null" && $5 != $3' | grep .; then
            verdict=FAIL failures=$((failures + 1))
        fi
        printf '%-4s  %-28s %-8s  %d of %d read, %d with date and number; %d of %d others taken\n' \
            $verdict "$1" $form "$found" "$all" "$labelled" "$mistaken" "$others"
    done
}

expect_manifest() { # FOLDER
    jq -r '.puzzles[] | select(.shape == "classic") | "\(.puzzle) \(.date) \(.number)"' \
        "$1/manifest.json" | sort >wanted
    jq -r '.puzzles[] | select(.shape != "classic") | .puzzle | split(":")[1]' "$1/manifest.json" >others
}

made() { # NAME COMMAND...
    gridpress "${@:2}" --quiet --seed 1 >/dev/null && return
    echo "FAIL  $1 could not be made"
    failures=$((failures + 1))
    return 1
}

book() { # NAME OPTION...
    local shapes=x/easy:1,hyper/easy:1,center-dot/easy:1,jigsaw/easy:1,killer/easy:1,6x6/easy:1
    made "$1" book --name "$1" --puzzles "easy:8,hard:6,$shapes" --set printer.least_pages=1 \
        "${@:2}" || return
    expect_manifest "out/$1"
    check "$1" "out/$1/interior.pdf"
}

themes() { for name in $(names theme); do book "theme-$name" --set "book.theme=$name"; done; }

books() { for name in $(names book); do book "book-$name" --template "$name"; done; }

panels() {
    for name in $(names week); do
        local folder=out/$name-2030-01-07
        made "week-$name" week --template "$name" --publication "$name" --start 2030-01-07 --formats pdf || continue
        expect_manifest "$folder"
        compgen -G "$folder/*-panel.pdf" >/dev/null || continue
        qpdf --empty --pages "$folder"/*-panel.pdf -- panels.pdf
        check "week-$name" panels.pdf
    done
}

# In a game id, a letter is a run of empty cells.
solo_cells() {
    awk -F '[:,]' '{
        for (run = 1; run <= 26; run++) gsub(sprintf("%c", 96 + run), sprintf("%" run "s", ""), $2)
        gsub(/_/, "", $2); gsub(/ /, ".", $2); print $2
    }'
}

solo() {
    local solo=${SOLO:-/usr/games/sgt-solo}
    "$solo" --generate 12 '3x3db#1' >classic.ids
    for kind in 3x3x 9j 3x3k 2x3 3x4; do "$solo" --generate 1 "$kind#1"; done >other.ids
    solo_cells <classic.ids | sed 's/$/ null null/' | sort >wanted
    solo_cells <other.ids >others
    for layout in 1x1 2x3; do
        cat classic.ids other.ids | "$solo" --print $layout --with-solutions | ps2pdf - solo.pdf
        check "solo-$layout" solo.pdf
    done
}

[ ${#parts[@]} -gt 0 ] || parts=(themes books panels solo)
for part in "${parts[@]}"; do "$part"; done
exit $((failures > 0))
