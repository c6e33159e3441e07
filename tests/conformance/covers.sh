#!/usr/bin/env bash
# Every cover design at every printer, with a short, a very long and a Japanese title.
tests=$(cd "$(dirname "$0")/.." && pwd)
. "$tests/conformance/lib.sh"

for design in $(cd "$tests/../templates/cover" && basename -s .ini ./*.ini); do
    passed=0
    for printer in 0 1 2 3 4; do
        for title in 0 1 2; do
            if "$tests/book/try-cover.sh" "$design" $printer $title >report 2>&1; then
                passed=$((passed + 1))
            else
                echo "$design $printer $title: $(grep -E '^(BROKEN|gridpress)' report)"
            fi
            rm -rf out catalogue.db*
        done
    done
    expect "covers of the design $design that pass" 15 $passed
done
