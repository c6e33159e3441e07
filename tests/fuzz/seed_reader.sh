#!/bin/sh
# Writes the input of each of the reader's test cases to a file of its own in the folder given.
cat tests/formats/cases/*.txt | awk -v folder="$1" '
    /^=== / { close(file); file = folder "/case-" ++count; next }
    /^--- gives/ { close(file); file = ""; next }
    file { gsub(/\\t/, "\t"); print >file }'

# The workbooks as real zip files and as fuzz_reader.c takes their parts, and archives in archives.
folder=$(cd "$1" && pwd)
for kind in xlsx ods; do
    (cd tests/formats/workbooks/$kind && zip -qr - . >"$folder/$kind" &&
        find . -type f | cut -c 3- | while read -r part; do
            printf '\f%s\n' "$part" && cat "$part"
        done >"$folder/$kind-parts")
done
cd "$folder" && gzip -c case-1 >gzip && zip -q -fz nested.zip gzip case-2 ods
