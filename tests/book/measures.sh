# What measure.sh and measure-cover.sh share.
set -u -o pipefail
export LC_ALL=C
broken=0
pdfx_keys='^%PDF-1.3|/GTS_PDFXConformance .PDF/X-1a:2001|/Trapped /False|/S /GTS_PDFX$|/Title '

rule() { # WHAT VALUE CONDITION, in which x is the value
    if awk -v x="$2" "function near(y) { return x - y < 0.002 && y - x < 0.002 }
                      BEGIN { exit !(x != \"\" && ($3)) }"; then
        echo "ok      $1: $2"
    else
        echo "BROKEN  $1: $2, where the rule is $3"
        broken=1
    fi
}

calculate() { awk "BEGIN { print ($1) }"; }
box_side() { pdfinfo -box "$1" | awk -v box="$2:" -v at="$3" '$1 == box { print ($(at + 2) - $at) / 72 }'; }
unembedded() { pdffonts "$1" | awk 'NR > 2 && $(NF - 4) != "yes"' | wc -l; }
objects() { qpdf --qdf --object-streams=disable "$1" -; }
