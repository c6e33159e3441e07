/* What reaches the printer: each template's files and covers. */
#include "base/memory.h"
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
