#!/bin/sh
# Holds every include against the table of layers in docs/architecture.md, and looks for circles
# among files and for flags below the doors. A source and its header count as one file.
# With --list, only names the layers.
# Run it from the checkout's root.
set -eu

# A line for each layer: its name, then those that it uses.
layers=$(sed -n '/^## Layers/,/^## /s/^| `\([a-z]*\)\/` |.*|\(.*\)|$/\1\2/p' docs/architecture.md |
    tr -d '`')
names=$(echo "$layers" | cut -d' ' -f1)
if [ "${1:-}" = --list ]; then
    echo "$names"
    exit
fi

# A line for each include: the file, the line and the header.
includes=$(for name in $names; do
    [ ! -d "$name" ] || grep -rn --include='*.[ch]' '^ *# *include  *"' "$name" || true
done | sed 's/^\([^:]*\):\([0-9]*\):[^"]*"\([^"]*\)".*/\1 \2 \3/')

failed=0
printf '%s\n\n%s\n' "$layers" "$includes" | awk '
    function layer_of(path) { return substr(path, 1, index(path, "/") - 1) }
    NF == 0 { past_table = 1; next }
    !past_table {
        may[$1] = " " $1 " "
        for (i = 2; i <= NF; i++) {
            if (!($i in may)) { print "the layer " $1 " uses " $i ", which is not above it"; bad = 1 }
            may[$1] = may[$1] may[$i]
        }
        next
    }
    !index(may[layer_of($1)], " " layer_of($3) " ") || $3 ~ /\.\./ {
        print $1 ":" $2 ": " layer_of($1) "/ may not include " $3
        bad = 1
    }
    END { exit bad }' >&2 || failed=1

echo "$includes" | sed 's/\.[ch] [0-9]* / /; s/\.h$//' | tsort >/dev/null || failed=1

# Only the doors name a flag in a string or end the process; base/mention.h says what the rest do.
# A file that runs another program may name that program's flags.
flags=$(sed -n 's/^| `\(-., \)\{0,1\}--\([a-z-]*\).*/\2/p' docs/reference/commands.md | sort -u | paste -sd'|')
for name in $names; do
    [ -d "$name" ] && [ "$name" != cli ] && [ "$name" != studio ] || continue
    grep -rL --include='*.[ch]' '"files/program.h"' "$name" | xargs -r grep -HnE \
        "\"([^\"]*[ '(\`])?--($flags)([^a-z-].*)?\"|\<exit\(|\<EXIT_[A-Z]" |
        sed 's/^\([^:]*:[0-9]*\):.*/\1: only a door may name a flag or an exit status: use GP_OPTION()/' |
        grep . >&2 && failed=1
done

# No type's name is defined twice.
grep -rshE --include='*.[ch]' '^(typedef .*)?\} (gp|cli|studio)_[a-z_]+;' $names |
    sed 's/.*} \([a-z_]*\);.*/the type \1 is defined twice: rename one/' | sort | uniq -d |
    grep . >&2 && failed=1
exit $failed
