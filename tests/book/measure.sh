#!/bin/bash
# Holds a book's files to a printer's published rules, as poppler, qpdf and Ghostscript see them.
# The numbers are written out here, so that nothing rests on the program's own data or layout.
#
#   measure.sh kdp|kdp-cream|kdp-hardcover|large-print|ingram|lulu FOLDER WIDTH HEIGHT [SPINE]     in inches
#
# Prints each measurement, and fails if any breaks a rule.
printer=$1 interior=$2/interior.pdf cover=$2/cover.pdf width=$3 height=$4 spine=${5:-}
. "$(dirname "$0")/measures.sh"

pages=$(pdfinfo "$interior" | awk '/^Pages:/ { print $2 }')
source=$(objects "$interior" | tr -d '\0')
count() { grep -acE "$1" <<<"$source"; }

least_type=7 bleed=0 others=0.5
case $printer in
kdp | kdp-cream | kdp-hardcover | large-print)
    [ "$printer" != large-print ] || least_type=18
    fewest=24 others=0.25
    most=$(calculate "$width >= 8.5 ? 590 : $width >= 8.26 ? 780 : 828")
    [ "$printer" != kdp-cream ] || most=$(calculate "$width >= 8.5 ? 550 : $width >= 8.26 ? 730 : 776")
    rule "width allowed" "$width" "x >= 4 && x <= 8.5"
    rule "height allowed" "$height" "x >= 6 && x <= 11.7"
    inside=$(calculate "$pages <= 150 ? 0.375 : $pages <= 300 ? 0.5 : $pages <= 500 ? 0.625 : $pages <= 700 ? 0.75 : 0.875")
    [ "$printer" != kdp-hardcover ] || fewest=75 most=550
    ;;
ingram) fewest=18 most=1200 inside=0.5 ;;
lulu)
    fewest=32 most=800 bleed=0.125
    inside=$(calculate "0.5 + ($pages < 60 ? 0 : $pages <= 150 ? 0.125 : $pages <= 400 ? 0.5 : $pages <= 600 ? 0.625 : 0.75)")
    ;;
esac

rule "qpdf's complaints" "$(qpdf --check "$interior" >/dev/null; echo $?)" "x == 0"
rule "pages" "$pages" "x >= $fewest && x <= $most && x % 2 == 0"
rule "trim width" "$(box_side "$interior" TrimBox 2)" "near($width)"
rule "trim height" "$(box_side "$interior" TrimBox 3)" "near($height)"
rule "page width" "$(box_side "$interior" MediaBox 2)" "near($width + 2 * $bleed)"
rule "page height" "$(box_side "$interior" MediaBox 3)" "near($height + 2 * $bleed)"
rule "bleed width" "$(box_side "$interior" BleedBox 2)" "near($width + 2 * $bleed)"

read -r least_inside least_other blanks final_blanks < <(
    gs -q -dBATCH -dNOPAUSE -r600 -sDEVICE=bbox "$interior" 2>&1 |
        awk -v w="$width" -v h="$height" -v b="$bleed" '
            function least(a, c) { return a < c ? a : c }
            BEGIN { inside = other = 99 }
            /HiRes/ {
                if ($4 > 0 && run > longest) longest = run
                run = $4 == 0 ? run + 1 : 0
                odd = ++page % 2
                if (run) next
                left = $2 / 72 - b; right = w + b - $4 / 72
                inside = least(inside, odd ? left : right)
                other = least(least(other, odd ? right : left), least($3 / 72 - b, h + b - $5 / 72))
            }
            END { print inside, other, longest + 0, run + 0 }'
)
rule "inside margin" "$least_inside" "x >= $inside && x < 2"
rule "other margins" "$least_other" "x >= $others && x < 2"
rule "blank pages in a row" "$blanks" "x <= 4"
rule "blank pages at the end" "$final_blanks" "x <= 10"
[ "$printer" != ingram ] || rule "last page blank" "$final_blanks" "x >= 1"

# A page's number is its lowest word, if that is a number in the bottom inch. It belongs
# at the outer edge or in the middle, and the title page has none.
read -r numbered misnumbered < <(
    pdftotext -bbox "$interior" - 2>/dev/null | awk -F'["<>]' -v w="$width" -v h="$height" -v b="$bleed" '
        /<page/ { page++; lowest = 0 }
        /<word/ && $9 > lowest { lowest = $9; across = ($3 + $7) / 144 - b; word = $11 }
        /<\/page/ && page > 1 && lowest / 72 > h + b - 1 && word ~ /^[0-9]+$/ {
            numbered++
            wrong += word != page || ((across > w / 2) != page % 2 && (across - w / 2) ^ 2 > 0.25)
        }
        END { print numbered + 0, wrong + 0 }'
)
rule "numbered pages" "$numbered" "x > $pages / 2"
rule "numbers wrong or on the wrong side" "$misnumbered" "x == 0"

# Cairo scales nothing but text, so the operands are points.
least_before() { awk -v op="$1" -v back="$2" '{ for (i = 2; i <= NF; i++) if ($i == op && $(i - back) ~ /^[0-9.]+$/) print $(i - back) }' <<<"$source" | sort -g | sed -n 1p; }
rule "thinnest line" "$(least_before w 1)" "x >= 0.75"
rule "smallest type" "$(least_before Tm 6)" "x >= $least_type"
rule "lightest tint" "$(grep -aoE '(^| )0\.[0-9]+ [gG]( |$)' <<<"$source" | awk '{ print 1 - $1 }' | sort -g | sed -n 1p)" "x >= 0.0995"
rule "unembedded fonts" "$(unembedded "$interior")" "x == 0"
[ "$printer" != large-print ] || rule "italic fonts" "$(pdffonts "$interior" | grep -ci italic)" "x == 0"
rule "images under 300 dpi" "$(pdfimages -list "$interior" | awk '$3 == "image" && $13 < 300' | wc -l)" "x == 0"
rule "pages with colour" "$(gs -q -o - -r20 -sDEVICE=inkcov "$interior" | awk '$1 + $2 + $3 > 0' | wc -l)" "x == 0"
rule "RGB" "$(count 'DeviceRGB|[0-9] (rg|RG)( |$)')" "x == 0"
rule "transparency" "$(count '/Transparency|/SMask|/(ca|CA) 0')" "x == 0"
rule "bookmarks and annotations" "$(count '/Outlines|/Annots')" "x == 0"
if [ "$printer" != lulu ]; then
    rule "PDF/X-1a keys" "$(count "$pdfx_keys")" "x == 5"
fi

"$(dirname "$0")/measure-cover.sh" "$printer" "$cover" "$width" "$height" "$pages" "$spine" || broken=1
exit $broken
