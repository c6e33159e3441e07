# Shell functions that force races and crashes (see mishap.c), and that check what they leave.
# Source this in a scratch folder whose catalogue is $GRIDPRESS_DB and whose editions are in out/.

if [ -z "${MISHAP_LIBRARY:-}" ]; then
    export MISHAP_LIBRARY=$PWD/mishap.so
    [ -e mishap.so ] || cc -D_GNU_SOURCE -shared -fPIC -o mishap.so "${BASH_SOURCE[0]%.sh}.c"
fi

# killed_at STEP COUNT ARGUMENT...: runs gridpress, and kills it before that step.
killed_at() {
    MISHAP_STEP=$1 MISHAP_COUNT=$2 LD_PRELOAD=$MISHAP_LIBRARY \
        ASAN_OPTIONS=${ASAN_OPTIONS:-}:verify_asan_link_order=0 gridpress "${@:3}"
}

# paused_at STEP COMMAND ARGUMENT...: runs gridpress, which waits before that step for the command.
paused_at() {
    MISHAP_RUN=$2 killed_at "$1" 1 "${@:3}"
}

# race STEP 'ARGUMENTS' 'RIVAL ARGUMENTS': holds the first command at the step, while the rival runs
# until it ends or has to wait for a folder. Fails unless the step is reached and both succeed.
race() {
    rm -f rival.*
    RIVAL=$3 paused_at "$1" 'touch rival.started
        { paused_at wait "touch rival.waits" $RIVAL; echo $? >rival.tmp; mv rival.tmp rival.status; } &
        until [ -e rival.waits ] || [ -e rival.status ]; do sleep 0.01; done' $2 || return
    [ -e rival.started ] || return
    until [ -e rival.status ]; do sleep 0.01; done
    return "$(cat rival.status)"
}
export -f killed_at paused_at

sql() {
    sqlite3 -cmd '.timeout 60000' "$GRIDPRESS_DB" "$1"
}

# Prints what is wrong at any moment when nothing runs, even after a crash: the catalogue must
# verify, and a finished edition's folder must be whole.
audit_crash() {
    local folder
    gridpress db verify 2>&1 >/dev/null
    for folder in $(sql "SELECT name FROM edition
            WHERE finished AND withdrawn IS NULL AND folder = '$(pwd -P)/out'"); do
        jq -r ".files[] | .sha256 + \"  out/$folder/\" + .path" "out/$folder/manifest.json"
    done 2>&1 >sums
    [ ! -s sums ] || sha256sum --quiet -c sums 2>&1
}

# Prints what is wrong after a finishing run: every folder must equal a fresh reprint, no solution
# may stand twice, and clients and reprints must have their originals' puzzles.
audit() {
    local name
    gridpress db verify 2>&1 >/dev/null
    sql "SELECT 'unfinished: ' || name FROM editions WHERE NOT finished;
        SELECT 'repeated: ' || places FROM repeats;
        SELECT 'not back in stock: ' || slot FROM appearance WHERE never_printed;
        SELECT 'left behind: ' || e.name || ' ' || a.slot FROM appearance a
        JOIN edition e ON e.serial = a.edition JOIN edition o ON o.serial = e.reprint_of
        WHERE coalesce(a.withdrawn, o.withdrawn) IS NULL AND NOT EXISTS (
            SELECT 1 FROM appearance s WHERE s.edition = o.serial AND s.withdrawn IS NULL
            AND s.slot = coalesce(a.source_slot, a.slot) AND s.grid = a.grid)"
    rm -rf fresh fresh.db*
    mkdir -p fresh out
    sql '.backup fresh.db'
    for name in $(sql "SELECT name FROM edition WHERE withdrawn IS NULL AND folder = '$(pwd -P)/out'"); do
        killed_at none 1 edition reprint -q -j1 "$name" --db fresh.db --out fresh 2>&1 >/dev/null
    done
    diff -rq out fresh
}

# Prints each number that a feature of a publication has twice.
numbers_used_twice() {
    sql "SELECT e.publication, a.feature, a.number FROM appearance a
        JOIN edition e ON e.serial = a.edition
        WHERE a.withdrawn IS NULL AND e.kind = 'week' AND (e.reprint_of IS NULL OR e.role)
        GROUP BY 1, 2, 3 HAVING count(*) > 1"
}
