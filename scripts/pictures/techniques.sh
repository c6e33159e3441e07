#!/usr/bin/env bash
# Draws the diagrams of docs/reference/techniques.md, and prints the sentence that goes with each.
# Run it from the checkout's root, with gridpress on PATH.
set -eu -o pipefail

for technique in hidden-single pointing naked-pair hidden-pair x-wing xy-wing unique-rectangle \
    x-chain y-cycle cell-forcing-chain rule-of-45 law-of-leftovers; do
    puzzle=$(awk -v wanted=$technique '$1 == wanted { print $3; exit }' tests/words/steps.txt)
    step=$(gridpress explain "$puzzle" --format jsonl |
        jq -cs --arg wanted $technique 'map(select(.technique == $wanted))[0]')
    gridpress explain "$puzzle" --step "$(jq .step <<<"$step")" --dpi 96 \
        -o docs/images/step-$technique.png
    echo "$technique: $(jq -r .text <<<"$step")"
done
