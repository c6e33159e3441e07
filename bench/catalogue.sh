#!/bin/bash
# How the catalogue scales: import, seen, query and reserving a week at two sizes, and near matches
# against as many published puzzles as the smaller size. Times are processor seconds (user and
# system), which a busy machine disturbs least. Needs gridpress on PATH, GNU time and 700 MB of disk
# for each million puzzles. With FOLDER, the catalogues are kept there for another run.
# Usage: bench/catalogue.sh [SMALL [LARGE [FOLDER]]]
set -eu -o pipefail
export LC_ALL=C

small=${1:-100000} large=${2:-1000000} scratch=${3:-$(mktemp -d)}
readonly REPEATS=10 MISPRINTS=1000 MORE=100000
[ $# -ge 3 ] || trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Prints the mean milliseconds of a command, in which {} is the number of the run.
milliseconds() { # RUNS COMMAND...
    local runs=$1 run TIMEFORMAT='%3U %3S'
    shift
    { time for ((run = 1; run <= runs; run++)); do
        "${@//\{\}/$run}" >/dev/null 2>errors || { cat errors >&3; exit 1; }
    done; } 3>&2 2>times
    awk -v runs="$runs" '{ printf "%.1f", ($1 + $2) * 1000 / runs }' times
}

row() { # WHAT SMALL LARGE
    awk -v what="$1" -v a="$2" -v b="$3" \
        'BEGIN { printf "%-52s %10s %10s %6.2f\n", what, a, b, b / a }'
}

compare() { # WHAT RUNS ARGUMENT...
    local what=$1 runs=$2 a b
    shift 2
    a=$(milliseconds "$runs" gridpress "$@" --db "$small.db")
    b=$(milliseconds "$runs" gridpress "$@" --db "$large.db")
    row "$what (ms)" "$a" "$b"
}

# About four in five are easy, and there are enough of the other grades for the weeks. The larger
# catalogue has the same, and then puzzles with few empty cells, which are the quickest to make and
# rate. So what a filter finds is no commoner there, and a search that reads on until it does shows.
if [ ! -e "$large.db" ]; then
    gridpress gen -n "$small" --clues 31-36 --seed 1 --quiet >"$small.txt"
    gridpress import "$small.txt" --db "$small.db" --quiet >/dev/null
    gridpress gen -n $((large - small)) --clues 68-76 --seed 2 --quiet | cat "$small.txt" - |
        gridpress import - --db "$large.db" --quiet >/dev/null
fi

of_import() { # WHAT EXPRESSION
    row "$1" "$(awk "{ printf \"%.1f\", $2 }" "$small.time")" \
        "$(awk "{ printf \"%.1f\", $2 }" "$large.time")"
}

printf '%-52s %10s %10s %6s\n' puzzles "$small" "$large" ratio
row "file (MB)" "$(du -m "$small.db" | cut -f1)" "$(du -m "$large.db" | cut -f1)"

head -n 100 "$small.txt" | gridpress shuffle --seed 2 >disguised.txt
compare "seen, 1 puzzle" $REPEATS seen "$(head -n 1 disguised.txt)"
compare "seen, 100 puzzles" $REPEATS seen disguised.txt
while read -r filters; do
    # shellcheck disable=SC2086
    compare "query $filters" $REPEATS query $filters --limit 20
done <<'END'
--grade easy --unused
--grade hard --on-grade
--grade beyond
--minutes 20-21
--rating 4.2-4.4 --clues 31-33
--requires x-wing
--shape killer
--symmetry dihedral
--symmetry rotate180
--grade medium --sort minutes
--sort rating --reverse
--published
END
compare "edition list" $REPEATS edition list
compare "week, as SVG" 5 week --start 2030-01-07 --publication "paper$$-{}" --formats svg --seed 3

gridpress gen -n $MORE --clues 31-36 --seed $$ --quiet >more.txt
for size in "$small" "$large"; do
    command time -o "$size.time" -f '%U %S %M' gridpress import more.txt --db "$size.db" --quiet >/dev/null
done
of_import "import of $MORE more (s)" '$1 + $2'
of_import "its peak memory (MB)" '$3 / 1000'

[ -e printed.db ] ||
    gridpress import "$small.txt" --published archive --db printed.db --quiet >/dev/null
awk -v count=$MISPRINTS -v every=$((small / MISPRINTS)) -f - "$small.txt" >misprints <<'END'
BEGIN { srand(4) }
(every < 1 || NR % every == 0) && made < count {
    do cell = int(rand() * 81); while ((clue = substr($0, cell + 1, 1)) == ".")
    wrong = made++ % 2 ? "." : (clue + int(rand() * 8)) % 9 + 1
    print substr($0, 1, cell) wrong substr($0, cell + 2), NR, "r" int(cell / 9) + 1 "c" cell % 9 + 1
}
END
cut -d ' ' -f 1 misprints >misprints.txt
named=$(gridpress seen misprints.txt --db printed.db --quiet --format line --columns slot,differences |
    paste -d ' ' misprints - | awk '$2 == $4 && $3 == $5' | wc -l)
echo "near matches among $small published: $named of $(wc -l <misprints) named rightly, in" \
    "$(milliseconds 5 gridpress seen misprints.txt --db printed.db) ms"
