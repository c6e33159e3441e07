#!/bin/bash
# Holds a cover to a printer's published rules, as measure.sh does a whole book.
#
#   measure-cover.sh PRINTER COVER.pdf WIDTH HEIGHT PAGES [SPINE]     in inches
printer=$1 cover=$2 width=$3 height=$4 pages=$5 spine=${6:-}
. "$(dirname "$0")/measures.sh"

edge=0.125 hinge=0 fold=0.0625 spine_pages=80 barcode=(2 1.2) barcode_margin=0.25 most_ink=
case $printer in
kdp | large-print) spine=$(calculate "$pages * 0.002252") ;;
kdp-cream) spine=$(calculate "$pages * 0.0025") ;;
kdp-hardcover)
    spine=$(calculate "$pages * 0.002252 + 0.189") edge=0.591 hinge=0.394 spine_pages=75 barcode_margin=0.375
    width=$(calculate "$width + 0.197") height=$(calculate "$height + 0.236")
    ;;
ingram) spine_pages=48 barcode=(1.75 1) most_ink=240 ;;
offset) spine_pages=0 most_ink=300 ;;
lulu) spine=$(calculate "$pages / 444 + 0.06") spine_pages=81 fold=0.125 barcode=(3.622 1.26) barcode_margin=0.5 ;;
esac

source=$(objects "$cover" | tr -d '\0')
count() { grep -acE "$1" <<<"$source"; }
rule "qpdf's complaints of the cover" "$(qpdf --check "$cover" >/dev/null; echo $?)" "x == 0"
rule "cover width" "$(box_side "$cover" MediaBox 2)" "near(2 * ($width + $edge) + $spine)"
rule "cover height" "$(box_side "$cover" MediaBox 3)" "near($height + 2 * $edge)"
rule "unembedded fonts on the cover" "$(unembedded "$cover")" "x == 0"
rule "cover images under 300 dpi" "$(pdfimages -list "$cover" | awk '$3 == "image" && $13 < 300' | wc -l)" "x == 0"
rule "transparency on the cover" "$(count '/Transparency|/SMask|/(ca|CA) 0')" "x == 0"
rule "bookmarks and annotations on the cover" "$(count '/Outlines|/Annots')" "x == 0"
rule "least type on the cover" "$(awk '$7 == "Tm" { print sqrt($1 * $1 + $2 * $2) }' <<<"$source" | sort -g | sed -n 1p)" "x >= 6.999"

# The words that touch the spine, and how near any word comes to a fold or an edge.
read -r spine_words clearance from_edge < <(
    pdftotext -bbox "$cover" - | awk -F'"' -v from="$(calculate "$width + $edge")" -v spine="$spine" \
        -v edge="$edge" -v hinge="$hinge" -v height="$height" '
        function least(a, b) { return a < b ? a : b }
        BEGIN { clear = inside = 9 }
        /<word/ {
            left = $2 / 72; right = $6 / 72
            inside = least(inside, least(least(left - edge, 2 * from + spine - edge - right),
                                         least($4 / 72 - edge, height + edge - $8 / 72)))
            if (right > from && left < from + spine) {
                words++
                clear = least(clear, least(left - from, from + spine - right))
            } else {
                clear = least(clear, (left < from ? from - right : left - from - spine) - hinge)
            }
        }
        END { print words + 0, clear, inside }'
)
rule "words on the spine" "$spine_words" "x == 0 || $pages >= $spine_pages"
rule "words' distance from folds and hinges" "$clearance" "x >= $fold"
rule "words' distance from the cover's edges" "$from_edge" "x >= 0.125"

if [ -n "$most_ink" ]; then
    rule "RGB on the cover" "$(count 'DeviceRGB|[0-9] (rg|RG)( |$)')" "x == 0"
    rule "PDF/X-1a keys on the cover" "$(count "$pdfx_keys")" "x == 5"
    rule "most ink, in percent" "$(gs -q -o - -r24 -sDEVICE=pamcmyk32 "$cover" | sed '1,/^ENDHDR/d' |
        od -An -v -tu1 -w4 | awk '{ ink = $1 + $2 + $3 + $4; if (ink > most) most = ink } END { print most / 2.55 }')" "x > 100 && x <= $most_ink + 0.5"
fi
if ! pdftotext "$cover" - | grep ISBN >/dev/null; then
    across=$(calculate "int(${barcode[0]} * 100 - 3)") down=$(calculate "int(${barcode[1]} * 100 - 3)")
    rule "dots in the barcode's space" "$(pdftoppm -gray -r 100 -W "$across" -H "$down" \
        -x "$(calculate "int(($edge + $width - $hinge - $barcode_margin - ${barcode[0]}) * 100 + 2)")" \
        -y "$(calculate "int(($edge + $height - $barcode_margin - ${barcode[1]}) * 100 + 2)")" "$cover" |
        tail -c $((across * down)) | tr -d '\377' | wc -c)" "x == 0"
fi
exit $broken
