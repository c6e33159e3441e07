#!/bin/bash
# Wrote everything in first-release/, with the first release (commit b4a0e25) as `gridpress` on PATH.
# It is kept to show how. Neither it nor what it wrote is ever changed: see README.md.
# Usage: record.sh FOLDER
set -eu -o pipefail

fixtures=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export GRIDPRESS_DB=$scratch/catalogue.db

# The words that the tests look for are the paper's own, so that no change of look alters them.
cat >"$fixtures/courier.ini" <<'END'
[template]
extends = weekdays

[schedule]
publication = courier
skip_dates = 12-24
wednesday = easy
thursday = 6x6/easy
friday = medium

[panel]
width = 120mm

[prize]
days = tuesday

[wording]
week.number = N{number}N
week.solution_to = S{puzzle}S
END

write_catalogue() {
    local shape
    gridpress gen -n 3 --seed 1 >old.txt
    { echo date,number,puzzle; printf '2027-12-0%d,150%d\n' 1 1 2 2 3 3 | paste -d, - old.txt; } >old.csv
    gridpress import old.csv --published courier
    gridpress week -t "$fixtures/courier.ini" --start 2027-12-06 --weeks 3 --formats pdf --seed 2
    gridpress edition reprint courier-2027-12-06 --as kurier --set text.language=de --formats svg
    gridpress edition swap courier-2027-12-06 2027-12-08 --seed 3
    gridpress edition withdraw courier-2027-12-13 2027-12-15
    gridpress week -t weekend --publication trio --start 2027-12-06 --formats svg,html --seed 4 \
        --set schedule.saturday=easy,easy --set schedule.sunday=easy,easy
    gridpress week -t weekend --publication gone --start 2027-12-06 --formats svg --seed 5
    gridpress edition withdraw gone-2027-12-06
    gridpress book --title 'First Book' --puzzles easy:3,killer/easy:1 --seed 6
    for shape in classic 4x4 6x6 8x8 12x12 16x16 25x25 x hyper center-dot jigsaw killer samurai; do
        gridpress gen --store --shape $shape --seed 7
    done
}
write_catalogue >/dev/null
gzip -9n <catalogue.db >"$fixtures/catalogue.db.gz"

for folder in out/*/; do find "$folder" -type f; done | sort >"$fixtures/files.txt"
jq -sc 'map(del(.files)) | sort_by(.name)[]' out/*/manifest.json >"$fixtures/manifests.jsonl"

# transcribe COMMAND: the command after "$ ", then its output.
transcribe() {
    echo "\$ $1"
    bash -o pipefail -c "$1"
}

{
    facts=id,shape,clues,symmetry,puzzle,solution,grade,on_grade,rating,minutes,hardest,techniques
    transcribe "gridpress query --format line --columns $facts,solution_key,puzzle_key | sha256sum"
    transcribe "gridpress query --format csv --columns id,shape,grade,edition,slot,date,number,used,source"
    transcribe "gridpress edition list --format csv --columns name,kind,publication,first_date,last_date,puzzles,finished,reprint_of"
    for name in $(gridpress edition list --format line --columns name); do
        transcribe "gridpress edition show $name --format csv --columns slot,date,number,id,grade,target"
    done
    for filter in --unused --published '--since 2027-12-14 --until 2027-12-21' '--grade easy --on-grade'; do
        transcribe "gridpress query --count $filter"
    done
    transcribe "gridpress query --shape classic --format line --columns puzzle | gridpress rate --format line --columns id,grade,rating,minutes,solution_key | sha256sum"
    for view in puzzles stock editions appearances repeats; do
        columns=$(sqlite3 catalogue.db "SELECT group_concat(name) FROM pragma_table_info('$view')")
        transcribe "sqlite3 catalogue.db 'SELECT $columns FROM $view ORDER BY 1' | sha256sum"
    done
} >"$fixtures/readings.txt"

# A line for each command whose output has columns: the default ones, then the command.
for command in query 'edition list' 'edition show kurier' 'gen --seed 1' \
    {solve,check,rate,seen,shuffle}\ "$(head -1 old.txt)"; do
    header=$({ gridpress $command --format csv 2>/dev/null || true; } | sed -n 1p | tr -d '\r')
    [ -z "$header" ] || echo "$header $command"
done >"$fixtures/columns.txt"

# A line for each place on a command line, with the words that completion offers there.
. <(gridpress help --format bash)
offer() {
    COMP_WORDS=(gridpress "$@") COMP_CWORD=$#
    _gridpress || true
    [ ${#COMPREPLY[@]} -eq 0 ] || echo "$* | ${COMPREPLY[*]}"
}
{
    offer ''
    for command in "${COMPREPLY[@]}"; do
        offer "$command" ''
        offer "$command" -
        for option in "${COMPREPLY[@]}"; do offer "$command" "$option" ''; done
    done
} >"$fixtures/words.txt"
for command in $(sed -n '1s/.*| //p' "$fixtures/words.txt"); do
    gridpress "$command" --help | sed -n "s/^ *\(-[a-z], --[a-z-]*\).*/$command \1/p"
done >"$fixtures/letters.txt"

gridpress template list | awk 'NR > 1 && $1 != "printers" { print $1, $2 }' >"$fixtures/templates.txt"
gridpress template show daily | grep -v '^#' >"$fixtures/week-keys.ini"
printf '[template]\nextends = kdp-6x9\n[section One]\ncount = 30\n' >job.ini
gridpress template show job.ini --kind book | grep -v '^#' >"$fixtures/book-keys.ini"
gridpress template wording en | grep -v '^#' >"$fixtures/phrases.ini"
