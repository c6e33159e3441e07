#!/bin/bash
# Draws templates/scan/digits.png, with which scanned digits are compared: a row for each face, with
# the digits 1 to 9 in cells of 40 pixels. Needs ImageMagick and the Debian packages below, installed
# or unpacked in FOLDER. Usage: scripts/digit-sheet.sh [FOLDER]
set -eu -o pipefail

# Package, licence, and font files without their endings.
faces='
fonts-cantarell         OFL-1.1    Cantarell-Regular Cantarell-Bold
fonts-comic-neue        OFL-1.1    ComicNeue-Regular ComicNeue-Bold
fonts-crosextra-caladea OFL-1.1    Caladea-Regular Caladea-Bold
fonts-crosextra-carlito OFL-1.1    Carlito-Regular Carlito-Bold
fonts-dejavu-core       Bitstream  DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSerif DejaVuSerif-Bold
fonts-ebgaramond        OFL-1.1    EBGaramond12-Regular
fonts-inter             OFL-1.1    Inter-Light Inter-Regular Inter-SemiBold Inter-Black Inter-Italic
fonts-lato              OFL-1.1    Lato-Regular Lato-Bold Lato-Italic
fonts-league-spartan    OFL-1.1    LeagueSpartan-Regular LeagueSpartan-Bold
fonts-liberation2       OFL-1.1    LiberationSans-Regular LiberationSans-Bold LiberationSans-Italic
fonts-liberation2       OFL-1.1    LiberationSans-BoldItalic
fonts-liberation2       OFL-1.1    LiberationSerif-Regular LiberationSerif-Bold LiberationSerif-Italic
fonts-liberation2       OFL-1.1    LiberationMono-Regular LiberationMono-Bold
fonts-linuxlibertine    OFL-1.1    LinLibertine_R LinBiolinum_RB
fonts-open-sans         Apache-2.0 OpenSans-Regular OpenSans-Bold OpenSans-CondBold
fonts-quicksand         OFL-1.1    Quicksand-Regular Quicksand-Bold
fonts-roboto-unhinted   Apache-2.0 Roboto-Regular Roboto-Bold Roboto-Italic RobotoCondensed-Medium
fonts-sil-andika        OFL-1.1    Andika-Regular Andika-Bold
fonts-vollkorn          OFL-1.1    Vollkorn-Regular Vollkorn-Bold
'

rows=()
while read -r package _ names; do
    for name in $names; do
        file=$(find "$@" /usr/share/fonts -name "$name.[ot]tf" -print -quit)
        [ "$file" ] || { echo "$name is missing: install $package" >&2; exit 1; }
        rows+=('(' -font "$file")
        for digit in {1..9}; do
            rows+=('(' "label:$digit" -trim +repage -resize x88 -extent 160x160 ')')
        done
        rows+=(+append ')')
    done
done <<<"$faces"

convert -pointsize 160 -gravity center -bordercolor white "${rows[@]}" -append -scale 25% \
    -colorspace Gray -depth 4 -strip "$(dirname "$0")/../templates/scan/digits.png"
