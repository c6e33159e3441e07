#!/bin/bash
# Kills, rivals and power cuts, at random steps that the seed decides.
#
#   kills   A fifth hit import, gen --store and book: the catalogue must verify, and running the
#           command again must complete it with no puzzle extra. The rest hit weeks, swaps,
#           withdrawals, exchanges, restorings, reprints and merges, up to three at once, half of the
#           time with features and clients. After a finishing run every folder must equal a fresh
#           reprint, no solution may stand twice, and no number either unless a warning said so.
#   rivals  Weeks and swaps, all at once. All must succeed, with numbers that have no gap.
#   cuts    The same commands lose whatever they had not synced (see tests/mishap/mishap.c). What the
#           catalogue calls finished must be whole, and a command that ended must have lost nothing.
#
# Needs gridpress on PATH, cc, jq and sqlite3. Usage: bench/crashes.sh [KILLS [SEED [RIVALS [CUTS]]]]
set -eu -o pipefail

kills=${1:-2000}
RANDOM=${2:-1}
rivals=${3:-$((kills < 64 ? kills / 2 : 32))}
cuts=${4:-$((kills / 10))}
readonly ROUNDS_IN_AN_EPISODE=8 FILE_PUZZLES=60 BOOK_PUZZLES=4 USUAL_STEPS=90
readonly mondays=(2030-01-07 2030-01-14 2030-01-28) their_monday=2030-01-21
source=$(dirname "$(realpath "$0")")/..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
. "$source/tests/mishap/mishap.sh"
export GRIDPRESS_DB=$scratch/desk/catalogue.db
log=$scratch/log

fail() {
    cat "$log" >&2
    echo "FAILED: $*" >&2
    exit 1
}

# expect_silence COMMAND...
expect_silence() {
    local said
    said=$("$@" 2>&1) && [ -z "$said" ] || fail "$1: $said"
}

# Runs gridpress to its end, without waiting for the disk.
run() {
    killed_at none 1 "$@" >/dev/null 2>>"$log" || fail "gridpress $*"
}

cat >plain.ini <<'END'
[template]
extends = weekend
[schedule]
publication = desk
saturday = easy
sunday = easy
lead_days = 0
[panel]
show_rules = no
END
cat >syndicate.ini <<'END'
[template]
extends = plain.ini
[schedule]
saturday =
sunday =
[feature classic]
saturday = easy
sunday = easy
[feature small]
sunday = 6x6/easy
prize = sunday
[client near]
days = sunday
features = classic
[client far]
delay = 3
solution.withhold = yes
END

# A stock, so that no time goes into generating; and a colleague's catalogue with a week of its own.
run gen --store -n $((60 + 4 * rivals)) --grade easy --seed 1 --db stock.db
run gen --store -n $((20 + rivals)) --shape 6x6 --grade easy --seed 1 --db stock.db
for template in plain syndicate; do
    run week -t $template.ini --start $their_monday --formats svg --seed 2 --db $template.db \
        --out gone --set schedule.first_number=1000
done
rm -r gone

start_episode() {
    cd "$scratch"
    rm -rf desk
    mkdir desk
    cd desk
    cp ../stock.db catalogue.db
    : >"$log"
    template=$1 is_merged=
    week=(week -t "../$template.ini" --formats svg)
    run "${week[@]}" --start "${2:-${mondays[RANDOM % 2]}}" --seed $RANDOM
}

end_episode() {
    run "${week[@]}" --today "${mondays[0]}" --seed $RANDOM
    expect_silence audit
    grep -q 'To renumber it' "$log" || expect_silence numbers_used_twice
}

pick() {
    shift $((RANDOM % $#))
    picked=$1
}

# Sets `slots`, the desk's `own_slots` and `vacancies` to words of the form EDITION/SLOT.
read_slots() {
    local rows="SELECT e.name || '/' || a.slot FROM edition e JOIN"
    local standing="ON a.edition = e.serial WHERE e.withdrawn IS NULL"
    slots=($(sql "$rows appearance a $standing AND a.withdrawn IS NULL"))
    own_slots=($(printf '%s\n' "${slots[@]}" | grep ^desk- || true))
    vacancies=($(sql "$rows vacancy a $standing"))
}

# Sets `command` to one that makes sense, unless a rival gets in first.
choose_command() {
    local kind=$((${#own_slots[@]} ? RANDOM % 14 : 0)) own any unprinted=()
    ((RANDOM % 2)) || unprinted=(--never-printed)
    pick "${own_slots[@]:-}" && own=(${picked/\// })
    pick "${slots[@]:-}" && any=(${picked/\// })
    ((kind != 8 || ${#vacancies[@]})) || kind=6
    [[ $kind != 13 || ! $is_merged ]] || kind=3
    case $kind in
    0 | 1 | 2) pick "${mondays[@]}" && command=("${week[@]}" --start "$picked" --seed $RANDOM) ;;
    3 | 4 | 5) command=(edition swap "${own[@]}" "${unprinted[@]}" --seed $RANDOM) ;;
    6) command=(edition withdraw "${any[@]}" "${unprinted[@]}") ;;
    7) command=(edition withdraw "${any[0]}" "${unprinted[@]}") ;;
    8) pick "${vacancies[@]}" && command=(edition restore ${picked/\// } --seed $RANDOM) ;;
    9) pick "${own_slots[@]}" && command=(edition exchange "${own[@]}" "${picked#*/}") ;;
    10) pick de fr en && command=(edition reprint "${any[0]}" --set "text.language=$picked") ;;
    11) pick svg eps svg,html && command=(edition reprint "${any[0]}" --formats "$picked") ;;
    12) command=(edition reprint "${any[0]}" --as "copy$((RANDOM % 2))" --set grid.symbols=letters) ;;
    13) command=(db merge "../$template.db") is_merged=yes ;;
    esac
    command+=(-j1)
}

# The refusals that a random command can meet. Any other error is a fault.
readonly refusals='there is no edition|has no (withdrawn )?slot|is all that|is a reprint|no reprint of'\
'|two different slots|the same features|restore it there|exists already, and'

# attempt STEP: runs `command`, killed at that step if it gets so far. Succeeds if it was killed.
attempt() {
    local said status=0
    said=$(killed_at '*' "$1" "${command[@]}" 2>&1 >/dev/null) || status=$?
    printf '%s\n' "\$ ${command[*]}: status $status, step $1" "$said" >>"$log"
    [[ $status == 0 || $status == 137 || ($status -le 2 && $said =~ $refusals) ]] ||
        echo "${command[*]}" >>"$scratch/faults"
    [ $status = 137 ]
}

check_no_faults() {
    [ ! -e "$scratch/faults" ] || fail "$(cat "$scratch/faults")"
}

# Most steps are early ones; a week with clients has several hundred.
choose_step() {
    step=$((1 + RANDOM % (RANDOM % 3 ? USUAL_STEPS : 3 * USUAL_STEPS)))
}

kill_amendments() {
    local episode round count children child
    for ((episode = 0; killed < kills; episode++)); do
        pick plain syndicate && start_episode "$picked"
        for ((round = 0; round < ROUNDS_IN_AN_EPISODE && killed < kills; round++)); do
            read_slots
            children=()
            for ((count = 1 + RANDOM % 3; count && killed + ${#children[@]} < kills; count--)); do
                choose_command
                choose_step
                attempt $step &
                children+=($!) runs=$((runs + 1))
            done
            for child in "${children[@]}"; do ! wait "$child" || killed=$((killed + 1)); done
            check_no_faults
        done
        expect_silence audit_crash
        end_episode
    done
}

count_puzzles() {
    sql "SELECT count(*) || ' ' || (SELECT count(*) FROM ledger) FROM puzzle"
}

kill_stock_work() {
    local jobs=(import history gen history import book) job expected
    cd "$scratch"
    gridpress gen -n $FILE_PUZZLES --clues 34-38 --seed 3 >puzzles.txt
    while ((killed < kills / 5)); do
        rm -rf desk
        mkdir desk
        job=${jobs[runs % ${#jobs[@]}]} runs=$((runs + 1))
        case $job in
        import) command=(import puzzles.txt) expected="$FILE_PUZZLES 0" ;;
        history) command=(import puzzles.txt --published old) expected="$FILE_PUZZLES $FILE_PUZZLES" ;;
        gen) command=(gen --store -n $FILE_PUZZLES --clues 34-38 --seed $runs) expected='* 0' ;;
        book)
            command=(book --puzzles easy:$BOOK_PUZZLES --seed $runs --out desk/out)
            expected="$BOOK_PUZZLES $BOOK_PUZZLES"
            ;;
        esac
        choose_step
        ! attempt $step || killed=$((killed + 1))
        check_no_faults
        gridpress db verify >"$log" 2>&1 || grep -q 'there is no catalogue' "$log" || fail "$job: verify"
        run "${command[@]}"
        [[ $(count_puzzles) == $expected ]] || fail "$job: $(count_puzzles) stored and published"
        [ $job != book ] || ls desk/out/*/manifest.json >/dev/null || fail "the book has no files"
    done
}

race_rivals() {
    local rival children=() child
    start_episode syndicate "${mondays[0]}"
    read_slots
    for ((rival = 0; rival < rivals; rival++)); do
        pick "${own_slots[@]}" && command=(edition swap ${picked/\// } --never-printed)
        ((rival % 2)) ||
            command=("${week[@]}" --start "$(date -d "${mondays[1]} $((rival / 2)) weeks" +%F)")
        run "${command[@]}" --seed 1 -j1 &
        children+=($!)
    done
    for child in "${children[@]}"; do wait "$child" || exit; done
    expect_silence audit
    expect_silence sql "SELECT publication, feature FROM appearances
        WHERE withdrawn IS NULL GROUP BY 1, 2 HAVING count(DISTINCT number) <> max(number)
        OR count(*) <> max(number)"
}

describe_work() {
    sql .dump
    find . -path './out/[!.]*' -type f | sort | xargs -r sha256sum
}

cut_power() {
    local round before ended
    while ((cut < cuts)); do
        pick plain syndicate && start_episode "$picked"
        for ((round = 0; round < ROUNDS_IN_AN_EPISODE && cut < cuts; round++, cut++)); do
            read_slots
            choose_command
            choose_step
            rm -rf ../disk
            mkdir ../disk
            ended=yes
            ! MISHAP_DISK=$scratch/disk attempt $step || ended=
            check_no_faults
            [ -z "$ended" ] || before=$(describe_work)
            cd ..
            rm -r desk
            mv disk/survivors desk
            cd desk
            expect_silence audit_crash
            [ -z "$ended" ] || [ "$before" = "$(describe_work)" ] || fail "the cut lost work that was done"
        done
        end_episode
    done
}

killed=0 runs=0 cut=0
kill_stock_work
kill_amendments
echo "$killed kills in $runs runs: nothing lost, repeated or half written"
((rivals == 0)) || race_rivals
echo "$rivals rivals: all succeeded"
cut_power
echo "$cut power cuts: nothing lost, repeated or half written"
