#!/usr/bin/env bash
# Ebooks as epubcheck, from Debian's package of that name, reads them.
. "$(dirname "$0")/lib.sh"

epubcheck=/usr/share/java/epubcheck.jar
[ -f $epubcheck ] || { echo "FAIL  $epubcheck is missing: install the package epubcheck"; exit 1; }

check() { # NAME OPTION...
    gridpress book -q --seed 1 --formats epub --name "$@" >/dev/null
    expect "epubcheck on $1" "No errors or warnings detected." \
        "$(java -jar $epubcheck "out/$1/book.epub" 2>&1 | grep -E '^(No errors|ERROR|FATAL|WARNING)')"
}

check marked --puzzles easy:2,hard:2 --title $'A <b> & "C"\nD' --subtitle More --author "O'Neil" \
    --isbn 0-306-40615-2 --set book.series='S & T' --set book.volume=2
check japanese --template kids --puzzles 4x4/beginner:20 --language ja --title 毎日のナンプレ
check bare --puzzles easy:1 --set=include.{cover,title_page,contents,how_to_play,guide,openers}=no
