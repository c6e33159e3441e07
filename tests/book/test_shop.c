/* The ebook and the shop's listing, read back by other programs. */
#include "tests/support/made_pdf.h"
#include "tests/support/pdf.h"

#define BOOK "gridpress book --seed 1 --name b --set include.guide=no "

/* tests/conformance/ebooks.sh has epubcheck read them. */
static void an_ebook_has_its_facts_and_every_page(void **state)
{
    (void)state;
    made_pdf_write("own.pdf", 1, "", "0 0 432 648 re f");
    shell_ok(BOOK "--puzzles easy:1 --formats epub --title $'A <b> & \"C\"\\nD' --set "
                  "book.series='S & T' --set book.volume=2 "
                  "--isbn 0-306-40615-2 --set insert.front=own.pdf --set include.how_to_play=no "
                  "--set include.openers=no");
    assert_string_equal(shell_ok("head -c 58 out/b/book.epub | tail -c 28"),
                        "mimetypeapplication/epub+zip");
    const char *package = shell_ok("unzip -q out/b/book.epub && cat book/package.opf");
    assert_contains(package, "<dc:title>A &lt;b&gt; &amp; &quot;C&quot; D</dc:title>");
    assert_contains(package, "pre-paginated");
    assert_contains(shell_ok("cat book/*.xhtml"), "alt=\"Easy: Puzzle 1\"");
    g_auto(picture) inserted = picture_of_png("book/3.png");
    assert_int_equal(inserted.height, 2000);
    assert_int_equal(picture_grey(&inserted, 700, 1000), 0);
}

static void a_listing_has_a_sample_pictures_and_facts(void **state)
{
    (void)state;
    shell_ok(BOOK
             "--puzzles easy:3,medium:3 --formats pdf,listing --title Tide --isbn 0-306-40615-2");
    const char *facts = shell_ok("cat out/b/listing/description.txt");
    g_autofree char *pages =
        g_strdup_printf("\n%.0f pages\n8.27 × 11.69 in (210 × 297 mm)\nISBN 978",
                        shell_number("qpdf --show-npages out/b/interior.pdf"));
    assert_contains(facts, pages);
    assert_contains(facts, "• 6 puzzles\n");
    assert_contains(facts, "Easy (3)\nMedium (3)\n");
    const char *sample =
        shell_ok("qpdf --check out/b/listing/sample.pdf && pdftotext out/b/listing/sample.pdf -");
    assert_contains(sample, "Contents");
    assert_in_range(shell_number("qpdf --show-npages out/b/listing/sample.pdf"), 5, 12);
    assert_in_range(
        shell_number("cksum out/b/listing/inside-*.png | cut -d' ' -f1 | sort -u | wc -l"), 2, 4);
    g_auto(picture) mockup = picture_of_png("out/b/listing/mockup.png");
    assert_int_equal(picture_grey(&mockup, 5, 5), 255);
    assert_in_range(picture_grey(&mockup, 800, 200), 40, 80);
    assert_contains(shell_run("gridpress week --formats epub").err, "epub");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(an_ebook_has_its_facts_and_every_page),
        shell_test(a_listing_has_a_sample_pictures_and_facts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
