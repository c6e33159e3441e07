#!/usr/bin/env bash
# `survey` against known counts, `explain` replayed on rated puzzles, and `hint` followed to the end.
. "$(dirname "$0")/lib.sh"

solved() { # FILE TECHNIQUES
    gridpress survey "$DATA/$1" --techniques "$2" --format jsonl | jq .solved
}

singles=naked-single,hidden-single
expect "17 clues, singles" 21905 "$(solved 17-clue.txt $singles)"
expect "17 clues, and locked candidates" 37375 "$(solved 17-clue.txt $singles,pointing,claiming)"
expect "sample, singles" 418 "$(solved survey-sample.txt $singles)"
expect "sample, and locked candidates" 542 "$(solved survey-sample.txt $singles,pointing,claiming)"

# Prints the grid that the steps' placements make of a puzzle, or fails on a wrong removal.
replay() { # PUZZLE SOLUTION
    gridpress explain "$1" --format jsonl | jq -rs --arg puzzle "$1" --arg solution "$2" '
        if any(.[].removals[]?; $solution[.index:.index + 1] == "\(.digit)") then "unsound"
        else reduce .[].placements[]? as $p ($puzzle | split(""); .[$p.index] = "\($p.digit)")
            | join("") end'
}

tried=0 reached=0
while read -r puzzle solution; do
    tried=$((tried + 1))
    [ "$(replay "$puzzle" "$solution")" = "$solution" ] && reached=$((reached + 1))
done < <(awk '$2 <= 9.0 && NR % 8 == 0 { print $1 }' "$DATA/explainer-ratings.txt" |
    gridpress solve --columns puzzle,solution)
expect_at_least "puzzles replayed" 300 $tried
expect "replays that reach the solution" $tried $reached

# At each turn a mistake is planted in the last empty cell first, and has to be named.
for grade in beginner easy medium hard expert extreme; do
    read -r puzzle solution < <(gridpress gen --grade $grade --seed 1 --columns puzzle,solution)
    grid=$puzzle missed=0
    while [[ $grid == *.* ]]; do
        before=${grid%.*}
        at=${#before}
        wrong=$before$((${solution:at:1} % 9 + 1))${grid:at+1}
        [[ $(gridpress hint "$puzzle" --attempt "$wrong") == "Wrong: r$((at / 9 + 1))c$((at % 9 + 1)) "* ]] ||
            missed=$((missed + 1))
        read -r at digit < <(gridpress hint "$puzzle" --attempt "$grid" --format jsonl |
            jq -r '.placements[]? | "\(.index) \(.digit)"') || break
        [ "${grid:at:1}" = . ] || break
        grid=${grid:0:at}$digit${grid:at+1}
    done
    expect "$grade solved by hints" "$solution" "$grid"
    expect "$grade mistakes missed" 0 $missed
done

# HoDoKu's library: its code for a technique, a position, and in the sixth field what goes.
declare -A named=([0310]=finned-x-wing [0320]=finned-x-wing [0311]=finned-swordfish
    [0321]=finned-swordfish [0400]=skyscraper [0401]=two-string-kite [0402]=empty-rectangle
    [0500]=simple-colouring [0501]=simple-colouring [0606]=hidden-rectangle [0702]=xy-chain
    [0703]=remote-pairs [0803]=w-wing [0901]=als-xz [0902]=als-xy-wing [1101]=sue-de-coq)
cases=0 found=0
while read -r line; do
    cases=$((cases + 1))
    gridpress steps "$line" --techniques "${named[${line:1:4}]}" --format jsonl |
        jq -se --arg listed "$(cut -d : -f 6 <<<"$line")" 'any(($listed | split(" ")) -
            [.removals[] | "\(.digit)\(.cell[1:2])\(.cell[3:4])"] == [])' >/dev/null &&
        found=$((found + 1))
done < <(grep '^:' "$DATA/technique-cases.txt")
expect_at_least "of $cases cases, those that one step settles" $(((cases * 98 + 99) / 100)) $found
