#!/bin/bash
# Makes docs/images/book-cover.png and book-pages.png from the demo book. Needs gridpress on PATH,
# and ImageMagick to set the pages side by side.
. "$(dirname "$0")/in-scratch"

book=$(gridpress book "$root/examples/demo-book.ini" --isbn 978-0-306-40615-7 --seed 1 --quiet)
pdftoppm -r 66 -png -singlefile "$book/cover.pdf" cover
montage cover.png -geometry +0+0 +dither -colors 64 -strip "$root/docs/images/book-cover.png"

pdftotext "$book/interior.pdf" text
first_page_with() { awk -v RS='\f' -v text="$1" 'index($0, text) { print NR; exit }' text; }
place=0
for text in "Big Sudoku" "Tick them off" "Hint p." "When two cells" "Stuck?" "Puzzle p."; do
    page=$(first_page_with "$text")
    pdftoppm -r 60 -gray -png -f "$page" -l "$page" -singlefile "$book/interior.pdf" "page-$((place += 1))"
done
montage page-?.png -tile 3x -geometry +6+6 -background '#ccc' -colorspace Gray +dither -colors 16 -strip \
    "$root/docs/images/book-pages.png"
