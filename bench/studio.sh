#!/bin/bash
# The studio as a browser drives it: how soon a changed setting shows its page, how searching grows
# with the catalogue, and its memory over many previews. Times are the studio's own processor time.
# Needs gridpress on PATH, curl, sqlite3 and 1 GB of disk.
# Usage: bench/studio.sh [preview] [search] [memory]
set -eu -o pipefail
export LC_ALL=C

readonly SMALL=10000 COPIES=100 SEARCHES=100 PREVIEWS=1000
scratch=$(mktemp -d)
studio=
trap '[ -z "$studio" ] || kill "$studio"; rm -rf "$scratch"' EXIT
cd "$scratch"

start() { # CATALOGUE
    local address
    [ -z "$studio" ] || kill "$studio"
    exec 3< <(exec gridpress studio --db "$1" --no-browser --quiet)
    studio=$!
    read -r address <&3
    api=${address%%\?*}${address##*=}/api
}

ask() { curl --silent --show-error --fail --noproxy '*' "$@"; }
ticks() { awk '{ print $14 + $15 }' "/proc/$studio/stat"; }
megabytes() { awk '/^VmRSS/ { printf "%.1f", $2 / 1000 }' "/proc/$studio/status"; }

# Prints the mean milliseconds that the studio spends on a command that does so many things.
milliseconds() { # COUNT COMMAND...
    local before
    before=$(ticks)
    "${@:2}"
    awk "BEGIN { printf \"%.1f\", ($(ticks) - $before) * 1000 / $(getconf CLK_TCK) / $1 }"
}

# What the page asks for when a setting changes: the change, the pagination, and a page.
change_and_show() { # COUNT
    local run id
    for ((run = 1; run <= $1; run++)); do
        ask "$api/document/change" -o /dev/null -d '{"name": "job.ini", "changes":
            [{"section": "book", "key": "title", "value": "Book '$RANDOM'"}]}'
        id=$(ask "$api/book/preview" -d '{"name": "job.ini"}')
        id=${id##*\"id\":}
        ask "$api/book/page?id=${id%%[,\}]*}&page=puzzles&pixels=600" -o /dev/null
    done
}

write_job() { # PUZZLES
    printf '[book]\nname = bench\ntemplate = kdp-6x9\npuzzles = %s\n' "$1" >job.ini
    rm -f .job.ini.draft
}

seconds_of() { # COMMAND...
    local TIMEFORMAT='%3U %3S'
    { time "$@" --quiet >/dev/null; } 2>&1 | awk '{ print $1 + $2 }'
}

preview() {
    local making drawing first later made
    write_job easy:100,medium:100,hard:100
    start book.db
    first=$(milliseconds 1 change_and_show 1)
    later=$(milliseconds 20 change_and_show 20)
    making=$(seconds_of gridpress book job.ini --db book.db --seed 1)
    drawing=$(seconds_of gridpress book job.ini --db book.db)
    made=$(milliseconds 20 change_and_show 20)
    echo "a 300-puzzle book: $making s to make, and $drawing s to write again"
    printf '%-36s %8s %10s %11s\n' "a page after a change" ms "of making" "of writing"
    for row in "the first, with new stand-ins:$first" "later ones:$later" "once it is made:$made"; do
        awk -v what="${row%:*}" -v ms="${row#*:}" "BEGIN {
            printf \"%-36s %8.1f %10.3f %11.3f\\n\", what, ms, ms / 1000 / $making, ms / 1000 / $drawing }"
    done
}

# The large catalogue holds each puzzle of the small one many times, under other ids. A search
# reads only rows and indexes, so it cannot tell.
search() {
    local columns size filter
    local -A times
    local filters=(reverse=true 'reverse=true&grade=easy&standing=unused' 'reverse=true&grade=expert'
        sort=minutes 'sort=rating&reverse=true' 'reverse=true&minutes=8-9' 'sort=minutes&grade=medium'
        'reverse=true&shape=killer')
    gridpress gen -n $SMALL --clues 28-36 --seed 1 --store --db small.db --quiet >/dev/null
    gridpress db backup large.db --db small.db --quiet
    columns=$(sqlite3 small.db "SELECT group_concat(name) FROM pragma_table_info('puzzle') WHERE cid > 1")
    sqlite3 large.db "PRAGMA cache_size = -1000000; INSERT INTO puzzle (id, $columns)
        SELECT printf('%03d%010d', value, serial), $columns FROM generate_series(2, $COPIES), puzzle"
    for size in small large; do
        start $size.db
        for filter in "${filters[@]}"; do
            times[$size$filter]=$(milliseconds $SEARCHES ask -o /dev/null \
                "$api/stock/search?$filter&run=[1-$SEARCHES]")
        done
    done
    printf '%-44s %8s %8s %6s\n' "a page of a search (ms)" $SMALL $((SMALL * COPIES)) ratio
    for filter in "${filters[@]}"; do
        awk -v what="$filter" -v a="${times[small$filter]}" -v b="${times[large$filter]}" \
            'BEGIN { printf "%-44s %8s %8s %6.2f\n", what, a, b, b / a }'
    done
}

# Previews are numbered from 1, so one curl can ask for hundreds.
memory() {
    local id requests=()
    write_job easy:6,hard:6
    start memory.db
    for ((id = 1; id <= PREVIEWS; id++)); do
        requests+=(--next --fail --noproxy '*' "$api/book/preview" -d '{"name": "job.ini", "set": "book.title='$id'"}'
            --next --fail --noproxy '*' "$api/book/page?id=$id&page=puzzles&pixels=200")
        ((id % (PREVIEWS / 5) == 0)) || continue
        ask --fail-early "${requests[@]:1}" >/dev/null
        requests=()
        echo "after $id previews: $(megabytes) MB resident"
    done
}

[ $# -gt 0 ] || set -- preview search memory
for part; do
    case $part in
    preview | search | memory) $part ;;
    *) echo "studio.sh: unknown part '$part'" >&2 && exit 2 ;;
    esac
done
