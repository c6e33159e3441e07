#!/bin/bash
# Makes the pictures of docs/guides/gallery.md: a strip of pages for each theme and each example
# job. Needs gridpress on PATH, poppler and ImageMagick.
. "$(dirname "$0")/in-scratch"

# Drawn large and then reduced, because poppler makes thin lines a whole pixel wide.
page() { pdftoppm -png -singlefile -scale-to 1200 "$@"; }

front() { # BOOK PICTURE
    convert "$1/front-cover.png" "$2.png"
}

pages() { # BOOK PATTERN...
    local book=$1 place=1 number
    shift
    for wanted; do
        number=$(page_with "$book" "$wanted")
        page -f "$number" -l "$number" "$book/interior.pdf" "strip-$((place += 1))"
    done
}

join() { # PICTURE
    convert strip-?.png -resize x360 -bordercolor '#dfe3e8' -border 5 +append -border 5 -strip \
        +dither -colors 128 "$root/docs/images/gallery-$1.png"
    rm strip-?.png
}

make() { gridpress book --quiet --seed 1 --formats pdf,png --set png.dpi=90 "$@"; }

theme() { # THEME TEMPLATE TITLE PUZZLES
    local book
    book=$(make --name "$1" --template "$2" --title "$3" --puzzles "$4" --publisher 'Harbour Press' \
        --set "book.theme=$1" --set include.guide=no)
    front "$book" strip-1
    pages "$book" . 'tick them|colour one' 'tick them|colour one+1' 'puzzle p[.]'
    join "$1"
}

theme modern kdp-6x9 'Daily Sudoku' easy:20,medium:20,hard:20
theme classic kdp-6x9 'Sunday Sudoku' easy:20,medium:20,hard:20
theme dense value 'Jumbo Sudoku' easy:60,medium:60,hard:60
theme calm large-print 'Quiet Sudoku' easy:20,medium:20
theme playful kids 'Sudoku Club' 6x6/beginner:12,6x6/easy:12
theme gift kdp-6x9 'Sudoku for You' easy:20,medium:20,hard:20

example() { # JOB PATTERN...
    local book
    book=$(make "$root/examples/$1.ini")
    front "$book" strip-1
    pages "$book" "${@:2}"
    join "$1"
}

example gift-book . 'make a little tree' 'make a little tree+1' 'tick them+1'
example children . 'answer p[.]+-1' 'answer p[.]' 'answer p[.]+17'
example variety 'partly filled in+1' 'part 2 of' 'part 2 of+1' 'part 5 of+1'

first=$(make "$root/examples/series/volume-1.ini")
second=$(make "$root/examples/series/volume-2.ini")
page "$first/cover.pdf" strip-0
front "$second" strip-1
pages "$second" . 'tick them+1'
join series

sheets=$(gridpress book --quiet --seed 1 "$root/examples/worksheets.ini")
for number in 1 2 3; do
    page -f $number -l $number "$sheets/interior.pdf" "strip-$number"
done
page "$sheets/key.pdf" strip-4
join worksheets
