#!/bin/bash
# A syndicate's nightly runs, with three features, holidays, a late joiner, swaps and kills. Then
# every panel is read back from its PDF and held against syndicate.awk, which knows the rules but
# none of gridpress's code: each paper must have its days, the desk's puzzles, numbers without gaps,
# and every solution once and in the right place.
# Needs gridpress on PATH, cc, sqlite3 and poppler. Usage: bench/syndicate.sh [NIGHTS [CLIENTS [SEED]]]
set -eu -o pipefail

nights=${1:-365} clients=${2:-12}
RANDOM=${3:-1}
readonly first_monday=2029-12-24 lead_days=3 weekdays=(monday tuesday wednesday thursday friday saturday sunday)
bench=$(dirname "$(realpath "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
. "$bench/../tests/mishap/mishap.sh"
export GRIDPRESS_DB=$scratch/catalogue.db

# Day 0 is the first Monday.
seq -f "$first_monday +%g days" 0 $((nights + 60)) | date -u -f - +%F >dates
mapfile -t dates <dates

cat >desk.ini <<END
[schedule]
publication = desk
lead_days = $lead_days
skip_dates = 12-25, 01-01, easter-2..easter
[wording]
week.number = N{number}N
week.solution_to = S{puzzle}S
common.date.full = D{year}-{mm}-{dd}D
common.date.long = D{year}-{mm}-{dd}D
common.date.short = D{year}-{mm}-{dd}D
[panel]
width = 120mm
show_rules = no
show_id = no
[feature classic]
title = TclassicT
first_number = 5253
$(printf '%s = easy\n' "${weekdays[@]}")
[feature small]
title = TsmallT
$(printf '%s = 6x6/easy\n' monday wednesday friday)
[feature cross]
title = TcrossT
saturday = x/easy
prize = saturday
END

# For the model: feature NAME WEEKDAYS FIRST-NUMBER DAYS-TO-SOLUTION, holiday DATE, and
# paper NAME WEEKDAYS DELAY FEATURES FIRST-NUMBER HOLIDAY FIRST-DAY.
cat >rules <<'END'
feature classic 0123456 5253 1
feature small 024 1 1
feature cross 5 1 7
paper desk 0123456 0 classic,small,cross 0 - 0
END
printf 'holiday %s\n' 2029-12-25 2030-{01-01,04-19,04-20,04-21,12-25} 2031-01-01 >>rules

# add_client NUMBER FIRST-DAY
add_client() {
    local days=(0123456 01234 135 012345 56) delays=(0 7 3 0 14 1) takes=(classic,small,cross classic classic,cross small,cross)
    local name=paper$1 own=${days[$1 % 5]} delay=${delays[$1 % 6]} features=${takes[$1 % 4]}
    local number=$(($1 % 3 ? 100 * $1 : 0)) holiday=${dates[2 + RANDOM % nights]} day
    echo "paper $name $own $delay $features $number $holiday $2" >>rules
    printf '%s\n' "[client $name]" "delay = $delay" "features = $features" "skip_dates = $holiday" \
        "first_date = ${dates[$2]}" "days = $(for day in $(fold -w1 <<<"$own"); do printf '%s,' "${weekdays[day]}"; done)"
    ((number == 0)) || echo "first_number = $number"
    (($1 % 2)) || printf '%s\n' 'text.language = de' 'panel.width = 100mm' 'solution.withhold = yes'
} >>desk.ini

# try ARGUMENT...: runs gridpress, and half of the time tries to kill it.
try() {
    local status=0 said
    said=$(killed_at '*' $((RANDOM % 2 ? 1 + RANDOM % (150 * clients) : 0)) "$@" -q 2>&1 >/dev/null) || status=$?
    [ $status != 137 ] || killed=$((killed + 1))
    [[ ($status == 0 || $status == 137) && ! $said ]] || { echo "gridpress $*: $said" >&2; exit 1; }
}

killed=0 swaps=0
for ((client = 1; client < clients; client++)); do add_client $client 0; done
for ((night = 0; night < nights; night++)); do
    ((night != nights / 2)) || add_client "$clients" $((night + 2))
    nightly=(week -t desk.ini --formats pdf --today "${dates[night]}" --seed 1)
    try "${nightly[@]}"
    ((RANDOM % 7 == 0)) || continue
    coming=($(sql "SELECT edition || '/' || slot FROM appearances WHERE publication = 'desk'
        AND withdrawn IS NULL AND date > '${dates[night]}'"))
    ((${#coming[@]})) || continue
    chosen=${coming[RANDOM % ${#coming[@]}]}
    try edition swap "${chosen%/*}" "${chosen#*/}" --today "${dates[night]}" --seed $RANDOM
    swaps=$((swaps + 1))
done
gridpress "${nightly[@]}" -q >/dev/null

sql "SELECT 'puzzle', date, feature, puzzle, solution FROM appearances
    WHERE publication = 'desk' AND withdrawn IS NULL" | tr '|' ' ' >>rules
for folder in out/*; do
    name=${folder#out/}
    pdfunite "$folder"/*-panel.pdf all.pdf
    pdftotext -raw all.pdf - | tr -d ' \n' | tr '\f' '\n' | sed "s/^/panel ${name%%-*} /"
done >panels
sed 's/^/date /' dates | cat - rules panels |
    awk -v last_day=$(((nights - 1 + lead_days) / 7 * 7 + 6)) -f "$bench/syndicate.awk"
[ "$(sql 'SELECT count(*) FROM repeats')" = 0 ] || { echo 'a solution repeats' >&2; exit 1; }
said=$(audit_crash)
[ -z "$said" ] || { echo "$said" >&2; exit 1; }
echo "$nights nights, $clients clients, $swaps swaps and $killed kills: no repeat"
