#!/bin/sh
# Writes a drawing of a grid with digits, one with a table of words after it, and a tiny picture.
grid() {
    head -c 10 /dev/zero
    printf 'aabbcdcefdgheibfkcgmdhoeiqfbagcchdeifgjhilakmcmoenqf'
}
grid >"$1/grid"
{
    grid
    printf '\n1\t1\t0\t0\t0\t0\t0\t0\t200\t200\t-1\t\n5\t1\t0\t0\t0\t0\t9\t1\t20\t6\t100\tNo.\n'
    printf '5\t1\t0\t0\t0\t1\t31\t1\t9\t6\t90\t12\n'
} >"$1/words"
printf 'P5\n3 2\n255\nabcdef' >"$1/picture"
