/* What reaches the printer: each template's files, covers, and the user's own pages. */
#include "base/memory.h"
#include "tests/support/made_pdf.h"
#include "tests/support/pdf.h"

#define MEASURE "\"$SOURCE/tests/book/measure.sh\" "

/* The smallest book that a printer's template will make. */
#define SMALL "gridpress book --seed 1 --name b --puzzles easy:2 --set printer.least_pages=1 "

static void each_printers_rules_hold(void **state)
{
    (void)state;
    static const char *const books[][2] = {
        {"kdp-8.5x11 --puzzles easy:4,hard:4 --set printer.paper=cream", "kdp-cream out/b 8.5 11"},
        {"large-print --puzzles medium:3", "large-print out/b 8.5 11"},
        {"ingram-6x9 --puzzles easy:7 --set cover.spine=0.1in --set cover.colour=#100820",
         "ingram out/b 6 9 0.1"},
        {"lulu-a5 --puzzles easy:7", "lulu out/b 5.827 8.268"},
        {"kids --puzzles '4x4/beginner symbols=figures:8,6x6/easy:4'", "kdp out/b 8.5 11"},
    };
    for (int i = 0; i < GP_LENGTH(books); i++)
        shell_ok("gridpress book --db %d.db --name b --seed 1 --title 'A <b> & 100%%s' --template "
                 "%s && " MEASURE "%s",
                 i, books[i][0], books[i][1]);
    assert_contains(shell_ok("pdftotext -l 1 out/b/interior.pdf - | tr '\\n' ' '"),
                    "A <b> & 100%s");
    const char *misjudged = shell_run(MEASURE "large-print out/b 18 11").out;
    assert_contains(misjudged, "BROKEN  smallest type");
    assert_contains(misjudged, "BROKEN  width allowed");
    assert_contains(misjudged, "BROKEN  numbers wrong or on the wrong side");
}

static void a_thick_book_gets_a_wider_gutter_and_a_lettered_spine(void **state)
{
    (void)state;
    shell_ok("gridpress book --seed 1 --name b --puzzles easy:2 --template kdp-6x9 --author "
             "'Harbour Press' "
             "--set printer.least_pages=152 --set notes.most_pages=200 --isbn 0-306-40615-2 "
             "--subtitle 'Volume 2'");
    const char *measured = shell_ok(MEASURE "kdp out/b 6 9");
    assert_contains(measured, "inside margin: 0.7");
    assert_contains(measured, "words on the spine: 5");
    assert_contains(shell_ok("pdftotext out/b/cover.pdf -"), "ISBN 978-0-306-40615-7");
    assert_string_equal(
        shell_ok("pdftoppm -r 150 -png -singlefile out/b/cover.pdf c && zbarimg -q c.png"),
        "EAN-13:9780306406157\n");
}

static void the_cover_waits_for_a_spine(void **state)
{
    (void)state;
    shell_result first = shell_run(SMALL "--template ingram-6x9 && ls out/b");
    assert_contains(first.err, "the interior has 12 pages");
    assert_contains(first.err, "--set cover.spine=");
    assert_lacks(first.out, "cover.pdf");
    shell_ok(
        "cp out/b/interior.pdf first.pdf && gridpress edition reprint b --set cover.spine=0.5in && "
        "cmp first.pdf out/b/interior.pdf");
    assert_float_equal(pdf_page_size("out/b/cover.pdf").width, 12.75 * GP_INCH, 0.01);
}

static void a_spine_that_does_not_suit_is_told(void **state)
{
    (void)state;
    assert_contains(shell_run(SMALL "--template kdp-6x9 --set cover.spine=2in").err,
                    "cover.spine is 2in, but KDP makes 10 pages 0.023in thick");
    shell_result fits = shell_run("gridpress edition reprint b --template ingram-6x9 "
                                  "--set cover.spine=0.05in --set printer.least_pages=18");
    assert_contains(fits.err, "had 10 pages and now has 18");
    assert_lacks(fits.err, "usually");
    assert_lacks(shell_run("gridpress edition reprint b").err, "now has");
    const char *copy = shell_run("gridpress edition reprint b --as c --set printer.least_pages=30 "
                                 "--set notes.most_pages=30")
                           .err;
    assert_contains(copy, "30 pages are usually 0.05 to 0.1in thick");
    assert_contains(copy, "had 18 pages and now has 30");
    assert_contains(shell_run("gridpress edition reprint b --set printer.name=offset").err,
                    "the trim is unchecked");
}

static void kdp_has_no_bleed_at_the_binding(void **state)
{
    (void)state;
    const char *ink =
        "gs -q -dBATCH -dNOPAUSE -dLastPage=2 -sDEVICE=bbox out/b/interior.pdf 2>&1 | "
        "awk '/HiRes/ { left[++n] = $2 } END { print left[%d] }'";
    shell_ok(SMALL "--template kdp-6x9");
    double right_hand = shell_number(ink, 1), left_hand = shell_number(ink, 2);
    shell_ok("gridpress edition reprint b --set printer.bleed=0.125in");
    assert_string_equal(
        shell_ok("pdfinfo -box -l 2 out/b/interior.pdf | "
                 "awk '/(Media|Trim)Box/ { print $4 + 0, $5 + 0, $6 + 0, $7 + 0 }'"),
        "0 0 441 666\n0 9 432 657\n0 0 441 666\n9 9 441 657\n");
    assert_float_equal(shell_number(ink, 1), right_hand, 0.1);
    assert_float_equal(shell_number(ink, 2), left_hand + 9, 0.1);
}

static void bars_are_as_high_as_gs1_asks(void **state)
{
    (void)state;
    static const char *const printers[] = {"kdp-6x9", "ingram-6x9 --set cover.spine=.03in",
                                           "lulu-a5"};
    for (int i = 0; i < GP_LENGTH(printers); i++) {
        shell_ok(SMALL "--isbn 0-306-40615-2 --template %s", printers[i]);
        double shortest =
            shell_number("qpdf --qdf out/b/cover.pdf - | tr '\\n' ' ' | "
                         "grep -aoP ' 0\\.9[56]\\d* \\K[\\d.]+(?= re)' | sort -g | sed -n 1p");
        assert_float_equal(shortest, 22.85 * GP_MM * 0.96 / (0.33 * GP_MM), 0.1);
        assert_string_equal(
            shell_ok("pdftoppm -r 150 -W 900 -y 1000 -png -singlefile out/b/cover.pdf c && "
                     "zbarimg -q --nodbus c.png"),
            "EAN-13:9780306406157\n");
    }
}

static void a_paragraph_of_76_kilobytes_is_all_printed(void **state)
{
    (void)state;
    shell_ok("{ printf '[book]\\nfront_text = '; seq -f 'w%%gx' 11000 | tr '\\n' ' '; } >job.ini "
             "&& " SMALL "job.ini --template kdp-6x9 --set include.cover=no && "
             "pdftotext out/b/interior.pdf - | grep -oP 'w\\d+x' | cmp - <(seq -f 'w%%gx' 11000)");
}

static void indesign_gets_a_table_of_its_own(void **state)
{
    (void)state;
    shell_ok(SMALL "--formats pieces --set 'section 1.title=- Two \"3×3\"\nlines'");
    assert_contains(shell_ok("cat out/b/pieces/merge.csv"), "'- Two");
    assert_string_equal(shell_ok("od -An -tx1 -N4 out/b/pieces/merge-indesign.txt"),
                        " ff fe 6e 00\n");
    assert_string_equal(
        shell_ok("iconv -f UTF-16 -t UTF-8 out/b/pieces/merge-indesign.txt | cut -f1,2,9"),
        "number\tsection\t@answer_pdf\r\n1\t\"- Two \"\"3×3\"\" lines\"\t001-answer.pdf\r\n"
        "2\t\"- Two \"\"3×3\"\" lines\"\t002-answer.pdf\r\n");
}

static void a_hardcover_has_the_size_of_kdps_calculator(void **state)
{
    (void)state;
    shell_ok(
        SMALL
        "--template kdp-hardcover-6x9 --set printer.least_pages=116 --set notes.most_pages=200");
    assert_contains(shell_ok(MEASURE "kdp-hardcover out/b 6 9"), "words on the spine: 1");
    gp_size size = pdf_page_size("out/b/cover.pdf");
    assert_float_equal(size.width / GP_INCH, 14.025, 0.0005);
    assert_float_equal(size.height / GP_INCH, 10.417, 0.0005);
    assert_contains(shell_fails(1, "gridpress edition reprint b --set page.width=5in"),
                    "takes only 5.5in x 8.5in");
    assert_contains(shell_fails(1, "gridpress edition reprint b --set printer.colour=standard"),
                    "has no standard colour");
}

static void only_home_templates_have_links(void **state)
{
    (void)state;
    shell_ok(SMALL "--template letter");
    const char *objects = shell_ok("qpdf --qdf out/b/interior.pdf - | grep -aE '/(Outlines|Link)'");
    assert_contains(objects, "/Outlines");
    assert_contains(objects, "/Link");
    assert_int_equal(shell_number("qpdf --show-npages out/b/cover.pdf"), 2);
    pdf_assert_black_only("out/b/interior.pdf");
    assert_contains(shell_fails(1, SMALL "--template kdp-6x9 --set page.links=yes"),
                    "set page.links=no");
}

static void a_booklet_is_imposed(void **state)
{
    (void)state;
    shell_ok(SMALL "--template booklet");
    assert_int_equal(shell_number("qpdf --show-npages out/b/interior.pdf"), 6);
    assert_float_equal(pdf_page_size("out/b/interior.pdf").width, 297 * GP_MM, 0.01);
    assert_string_equal(
        shell_ok("for x in 0 421; do pdftotext -layout -f 3 -l 3 -x $x -y 540 -W 421 -H 60 "
                 "out/b/interior.pdf - | tr -dc 0-9; echo; done"),
        "10\n3\n");
}

/* The grey at a point of a page, in points from its top left. */
static int grey_at(const char *pdf, int page, int x, int y)
{
    return (int)shell_number(
        "pdftoppm -gray -r 72 -f %d -l %d -x %d -y %d -W 1 -H 1 %s | tail -c 1 | od -An -tu1", page,
        page, x, y, pdf);
}

static void inserted_pages_are_placed_and_made_black(void **state)
{
    (void)state;
    made_pdf_write("own.pdf", 2, "",
                   "q 1 0 0 1 100 448 cm /Form Do Q /DeviceRGB cs 0 1 0 sc 220 448 100 100 re f "
                   "q 0.4 0 0 0.4 99 99 cm /Rgb Do /Cmyk Do /Indexed Do Q "
                   "/Pattern cs /Wash scn 100 300 99 99 re f 100 200 99 99 re W n /Fade sh");
    made_pdf_write("wide.pdf", 1, "/MediaBox [0 0 1000 2000] /Rotate 90", "0 0 500 2000 re f");
    shell_ok(SMALL "--template kdp-6x9 --set insert.front=own.pdf --set insert.back=wide.pdf");
    pdf_assert_black_only("out/b/interior.pdf");
    assert_in_range(grey_at("out/b/interior.pdf", 3, 150, 150), 70, 85);
    assert_in_range(grey_at("out/b/interior.pdf", 4, 270, 150), 143, 158);
    assert_in_range(grey_at("out/b/interior.pdf", 4, 150, 400), 45, 70);
    assert_contains(shell_ok("pdftotext -f 5 -l 5 out/b/interior.pdf -"), "Contents");
    /* Turned upright and shrunk, its black half is a band just above the middle. */
    assert_int_equal(grey_at("out/b/interior.pdf", 13, 220, 290), 0);
    assert_int_equal(grey_at("out/b/interior.pdf", 13, 220, 360), 255);
    assert_contains(shell_run("gridpress edition reprint b --formats png --set png.dpi=30").err,
                    "insert.front, from page 3, have no PNG");
}

static void unfit_inserts_are_refused(void **state)
{
    (void)state;
    static const char *const inserts[][2] = {
        {"BT /F 12 Tf 99 99 Td (A) Tj ET", "page 3 (inserted page 1) has the font Helvetica"},
        {"/Spot cs 1 sc 99 99 9 9 re f", "own.pdf: it holds a spot colour, which cannot be "
                                         "converted to black ink: export it again in grey"},
        {"0 0 432 648 re f", "set insert.shrink=yes"},
    };
    for (int i = 0; i < GP_LENGTH(inserts); i++) {
        made_pdf_write("own.pdf", 1, "", inserts[i][0]);
        assert_contains(shell_fails(1, SMALL "--template kdp-6x9 --set insert.front=own.pdf"),
                        inserts[i][1]);
    }
    shell_ok(SMALL "--template kdp-6x9 --set insert.front=own.pdf --set insert.shrink=yes");
    made_pdf_write("own.pdf", 0, "", "");
    assert_contains(shell_fails(1, SMALL "--set insert.back=own.pdf"), "own.pdf has no pages");
    shell_write("own.pdf", "not a PDF");
    assert_contains(shell_fails(1, SMALL "--set insert.back=own.pdf"), "cannot be read as a PDF");
    assert_contains(shell_fails(1, SMALL "--set insert.back=none.pdf"), "none.pdf");
}

/* A picture that is nearly black on its left and white on its right. */
static void make_picture(const char *device, const char *size, const char *path)
{
    shell_ok("gs -q -sDEVICE=%s -g%s -r72 -o %s -c 'currentpagedevice /PageSize get aload pop "
             "exch 2 div exch 0 0 4 2 roll 0.02 0 0.08 setrgbcolor rectfill showpage'",
             device, size, path);
}

#define PICTURED SMALL "--template kdp-6x9 --set printer.least_dpi=20 --set cover.picture="

static void a_picture_fills_the_front_or_the_whole_cover(void **state)
{
    (void)state;
    static const char *const devices[] = {"png16m", "pngalpha", "jpeg", "jpeggray", "jpegcmyk"};
    for (int i = 0; i < GP_LENGTH(devices); i++) {
        make_picture(devices[i], "184x278", "picture");
        shell_ok(PICTURED "picture");
        assert_in_range(grey_at("out/b/cover.pdf", 1, 500, 300), 0, 40);
        assert_in_range(grey_at("out/b/cover.pdf", 1, 880, 660), 245, 255);
    }
    assert_contains(shell_ok("pdftotext out/b/cover.pdf -"), "Every answer");
    make_picture("png16m", "500x278", "picture");
    assert_contains(shell_run(PICTURED "picture").err, "loses 26%");
    assert_in_range(grey_at("out/b/cover.pdf", 1, 2, 2), 0, 40);
    assert_int_equal(grey_at("out/b/cover.pdf", 1, 350, 600), 255);
    assert_lacks(shell_ok("pdftotext out/b/cover.pdf -"), "Sudoku");
    assert_contains(shell_ok(PICTURED "picture --set cover.title_on_picture=yes --set "
                                      "cover.title_band=yes && pdftotext out/b/cover.pdf -"),
                    "Sudoku");
    /* The title's band runs into the bleed, where the picture is white. */
    assert_in_range(grey_at("out/b/cover.pdf", 1, 881, 100), 50, 80);
}

static void a_photograph_is_turned_upright(void **state)
{
    (void)state;
    make_picture("jpeg", "278x184", "sideways.jpg");
    shell_ok("{ printf '\\xff\\xd8\\xff\\xe1\\0\\x22Exif\\0\\0MM\\0\\x2a\\0\\0\\0\\x08\\0\\x01"
             "\\x01\\x12\\0\\x03\\0\\0\\0\\x01\\0\\x06\\0\\0\\0\\0\\0\\0'; tail -c +3 "
             "sideways.jpg; } >photo.jpg");
    shell_ok(PICTURED "photo.jpg");
    assert_in_range(grey_at("out/b/cover.pdf", 1, 800, 100), 0, 40);
    assert_in_range(grey_at("out/b/cover.pdf", 1, 500, 600), 245, 255);
}

static void a_pictures_profile_is_obeyed(void **state)
{
    (void)state;
    static const char *const devices[] = {"png16m", "jpeg"};
    for (int i = 0; i < GP_LENGTH(devices); i++) {
        /* In Adobe RGB this red is stored as 219, 0, 0. */
        shell_ok("gs -q -sDEVICE=%s -g184x278 -sOutputICCProfile=a98.icc -o picture -c '1 0 0 "
                 "setrgbcolor clippath fill showpage'",
                 devices[i]);
        shell_ok(PICTURED "picture");
        assert_in_range(shell_number("pdftoppm -r 72 -x 600 -y 300 -W 1 -H 1 out/b/cover.pdf | "
                                     "tail -c 3 | od -An -N1 -tu1"),
                        252, 255);
    }
}

static void a_cameras_slips_in_the_header_are_let_pass(void **state)
{
    (void)state;
    make_picture("jpeggray", "184x278", "good.jpg");
    /* Stray bytes after the first segment, and a scan that claims no coefficients. */
    shell_ok("LC_ALL=C sed -z 's/\\xff\\xdb/xy&/' good.jpg >stray.jpg && cp good.jpg scan.jpg && "
             "at=$(LC_ALL=C grep -obaP '\\xff\\xda' good.jpg | head -1 | cut -d: -f1) && "
             "printf '\\0' | dd of=scan.jpg bs=1 seek=$((at + 8)) conv=notrunc && "
             "! cmp -s good.jpg stray.jpg && ! cmp -s good.jpg scan.jpg");
    shell_ok(PICTURED "stray.jpg");
    assert_in_range(grey_at("out/b/cover.pdf", 1, 500, 300), 0, 40);
    assert_contains(shell_ok(PICTURED "good.jpg && pdfimages -list out/b/cover.pdf"), "jpeg");
    assert_lacks(shell_ok(PICTURED "scan.jpg && pdfimages -list out/b/cover.pdf"), "jpeg");
    assert_in_range(grey_at("out/b/cover.pdf", 1, 500, 300), 0, 40);
}

static void picture_puzzles_show_every_figure(void **state)
{
    (void)state;
    shell_ok(
        "gridpress book --seed 1 --name b --set printer.least_pages=1 --template kids --puzzles "
        "'4x4/beginner symbols=figures:1' && "
        "qpdf --qdf out/b/interior.pdf --pages . 6 -- page.pdf");
    /* Besides the clues, the strip under the grid has one star, whose ten corners take nine
     * lines. */
    const char *stars =
        "tr '\\n' ' ' <page.pdf | grep -aoP ' m( +[0-9.]+ +[0-9.]+ +l){9} +h' | wc -l";
    assert_int_equal(
        shell_number("%s", stars),
        1 + shell_number("gridpress query --format line --columns cells | tr -dc 4 | wc -c"));
}

static void unfit_pictures_are_refused(void **state)
{
    (void)state;
    make_picture("jpeg", "184x278", "small.jpg");
    make_picture("png16m", "184x278", "small.png");
    assert_contains(shell_fails(1, SMALL "--template kdp-6x9 --set cover.picture=small.png"),
                    "30 dpi at 6.12 by 9.25 inches, and the printer needs 300 dpi or more: give it "
                    "1838x2775 pixels");
    shell_ok(
        "head -c -200 small.jpg >cut.jpg && head -c -200 small.png >cut.png && echo GIF89a >a.gif");
    assert_contains(shell_fails(1, PICTURED "cut.jpg"), "the JPEG is damaged");
    assert_contains(shell_fails(1, PICTURED "cut.png"), "the PNG is damaged");
    assert_contains(shell_fails(1, PICTURED "a.gif"), "not a PNG, JPEG, SVG or PDF");
    assert_contains(shell_fails(1, PICTURED "none.png"), "none.png");
    assert_contains(shell_fails(1, "gridpress book --template lulu-a5 --puzzles hard:2 "
                                   "--set printer.least_pages=80"),
                    "and Lulu needs 80 or more");
    /* All was refused before a puzzle was made. */
    assert_int_equal(shell_number("gridpress query --count"), 0);
}

static void a_cmyk_picture_keeps_to_the_ink_limit(void **state)
{
    (void)state;
    make_picture("png16m", "368x278", "picture");
    shell_ok("gridpress book --seed 1 --name b --puzzles easy:7 --template ingram-6x9 --set "
             "cover.spine=0.1in "
             "--set printer.least_dpi=20 --set cover.picture=picture "
             "--set cover.profile=/usr/share/color/icc/ghostscript/default_cmyk.icc");
    const char *measured = shell_run(MEASURE "ingram out/b 6 9 0.1").out;
    assert_contains(measured, "ok      most ink, in percent: 2");
    assert_contains(measured, "ok      RGB on the cover");
    shell_ok("grep -aq DestOutputProfile out/b/cover.pdf");
    assert_contains(shell_fails(1, "gridpress edition reprint b --set cover.profile=picture"),
                    "is not an ICC profile of a CMYK press");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(each_printers_rules_hold),
        shell_test(a_thick_book_gets_a_wider_gutter_and_a_lettered_spine),
        shell_test(the_cover_waits_for_a_spine),
        shell_test(a_spine_that_does_not_suit_is_told),
        shell_test(kdp_has_no_bleed_at_the_binding),
        shell_test(bars_are_as_high_as_gs1_asks),
        shell_test(a_paragraph_of_76_kilobytes_is_all_printed),
        shell_test(indesign_gets_a_table_of_its_own),
        shell_test(a_hardcover_has_the_size_of_kdps_calculator),
        shell_test(only_home_templates_have_links),
        shell_test(a_booklet_is_imposed),
        shell_test(inserted_pages_are_placed_and_made_black),
        shell_test(unfit_inserts_are_refused),
        shell_test(a_picture_fills_the_front_or_the_whole_cover),
        shell_test(a_photograph_is_turned_upright),
        shell_test(a_pictures_profile_is_obeyed),
        shell_test(a_cameras_slips_in_the_header_are_let_pass),
        shell_test(picture_puzzles_show_every_figure),
        shell_test(unfit_pictures_are_refused),
        shell_test(a_cmyk_picture_keeps_to_the_ink_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
