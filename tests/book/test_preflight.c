/* Each of preflight's rules, tripped by a page made to break it alone. */
#include "press/preflight/preflight.h"

#include "base/memory.h"
#include "base/mention.h"
#include "press/preflight/inspect.h"
#include "press/prepress/place.h"
#include "render/book/keys.h"
#include "tests/support/made_pdf.h"
#include "tests/support/testing.h"

#include <math.h>

#define GOOD "100 100 200 200 re f "

static gp_printer printer_of(const char *name, const char *assignment)
{
    gp_error error;
    g_autofree char *choice = g_strconcat("printer.name=", name, NULL);
    g_autoptr(gp_template) book = gp_template_load(
        &gp_book_template, NULL, (const char *const[]){choice, assignment, NULL}, &error);
    gp_printer printer;
    assert_ok(book && gp_printer_read(&printer, book, &error), error);
    return printer;
}

static gp_document *document_of(int pages, const char *page_keys, const char *content)
{
    gp_error error;
    g_autoptr(GBytes) bytes = made_pdf(pages, page_keys, content);
    gp_document *document = gp_document_open(bytes, "made", &error);
    assert_ok(document, error);
    return document;
}

static void assert_complains(const gp_error *error, const char *complaint)
{
    g_autofree char *spelt = gp_mentions_spell(error->message, &(gp_spelling){"", ""});
    assert_contains(spelt, complaint);
}

static const struct {
    int pages;
    const char *page_keys, *content;
    const char *complaint; /* NULL for a book that passes */
} interiors[] = {
    {24, "", GOOD, NULL},
    {22, "", GOOD, "page count: the book has 22 pages, and KDP needs 24"},
    {25, "", GOOD, "page count: the book has 25 pages"},
    {830, "", GOOD, "page count: the book needs at least 830 pages, and KDP takes 828"},
    {592, "/MediaBox [0 0 612 792]", GOOD, "KDP takes 590"},
    {24, "", "", "blank pages: 24 in a row"},
    {24, "", "1 g 0 0 432 648 re f", "blank pages"},
    {150, "", "27 100 378 100 re f", NULL},
    {152, "", "27 100 378 100 re f",
     "inside margin: 0.375in on page 1, and KDP needs 0.5in or more: raise page.inside"},
    {24, "", "100 100 310 100 re f", "inside margin: 0.306in on page 2"},
    {24, "", "100 100 323 100 re f",
     "outside margin: 0.125in on page 1, and KDP needs 0.25in or more: raise page.outside"},
    {24, "", "100 540 100 99 re f", "top margin: 0.125in"},
    {24, "", "100 9 100 99 re f", "bottom margin: 0.125in"},
    {24, "", "100 100 50 50 re W n 0 0 432 648 re f", NULL},
    {24, "", "0.5 w 100 100 m 200 100 l S",
     "line weight: 0.5pt on page 1, and KDP needs 0.75pt or more: raise grid.least_line"},
    {24, "", "q 0.5 0 0 0.5 0 0 cm 1 w 200 200 m 300 200 l S Q", "line weight: 0.5pt"},
    {24, "", "q 0.1 w Q 100 100 m 200 100 l S", NULL},
    {24, "", "100 100 200 0.25 re f", "line weight: 0.25pt"},
    {24, "", "BT /E 7 Tf 100 100 Td (AB) Tj ET", NULL},
    {24, "", "BT /E 1 Tf 6.5 0 0 6.5 100 100 Tm (AB) Tj ET",
     "type size: 6.5pt on page 1, and KDP needs 7pt or more: raise type.least_size"},
    {24, "", "0.95 g " GOOD, "tint: 5% on page 1, and KDP needs 10% or more: raise page.tint"},
    {24, "", "q 1 0 0 1 99 99 cm BI /W 1 /H 1 /CS /G /BPC 8 ID 0 EI Q", "image resolution: 72 dpi"},
    {24, "", "BT /F 12 Tf 100 100 Td (A) Tj ET", "fonts: page 1 has the font Helvetica unembedded"},
    {24, "", "0 0 0 rg " GOOD, "colour: page 1 has more than black ink"},
    {24, "", "0.2 0 0 1 k " GOOD, "colour"},
    {24, "", "0 0 0 1 k " GOOD, NULL},
    {24, "", "q 0.1 0 0 0.1 99 99 cm /Rgb Do Q", "colour"},
    {24, "", "1 0 0 1 100 100 cm /Form Do", "colour"},
    {24, "", "100 100 50 50 re W n /Fade sh", "colour"},
    {24, "", "/Faint gs " GOOD, "transparency"},
    {24, "/Group << /S /Transparency >>", GOOD, "transparency"},
    {24, "/Annots [<< /Subtype /Link >>]", GOOD,
     "annotations: page 1 has links, which KDP refuses: set page.links=no"},
};

static void each_rule_of_the_interior_trips(void **state)
{
    (void)state;
    gp_printer kdp = printer_of("kdp", NULL);
    for (int i = 0; i < GP_LENGTH(interiors); i++) {
        g_autoptr(gp_document) document =
            document_of(interiors[i].pages, interiors[i].page_keys, interiors[i].content);
        gp_error error = {0};
        bool passed = gp_preflight_interior(&kdp, document, NULL, 0, &error);
        assert_that(passed == !interiors[i].complaint, "%s: %s", interiors[i].content,
                    error.message);
        if (interiors[i].complaint)
            assert_complains(&error, interiors[i].complaint);
    }
}

static void bookmarks_and_blanks_in_the_middle_trip(void **state)
{
    (void)state;
    gp_printer kdp = printer_of("kdp", NULL);
    g_autoptr(gp_document) document = document_of(24, "", GOOD);
    qpdf_data qpdf = document->qpdf;
    gp_error error;
    gp_pdf_set(qpdf, qpdf_get_root(qpdf), "/Outlines", "<< >>");
    assert_false(gp_preflight_interior(&kdp, document, NULL, 0, &error));
    assert_contains(error.message, "bookmarks");
    for (int page = 2; page < 7; page++)
        gp_pdf_set(qpdf, qpdf_get_page_n(qpdf, page), "/Contents", "[]");
    assert_false(gp_preflight_interior(&kdp, document, NULL, 0, &error));
    assert_contains(error.message, "5 in a row up to page 7, and KDP takes 4");
}

static void each_rule_of_the_cover_trips(void **state)
{
    (void)state;
    static const char *const covers[][2] = {
        {"1 1 1 0 k " GOOD, "ink limit: 300% on the cover, and IngramSpark takes 240%"},
        {"0.1 0 0 0.1 9 9 cm /Cmyk Do", "ink limit: 400%"},
        {"1 0 0 rg " GOOD, "colour: the cover has RGB"},
        {"/Faint gs " GOOD, "transparency"},
        {"72 0 0 72 9 9 cm /Cmyk Do", "image resolution: 2 dpi"},
        {"BT /E 6 Tf 100 100 Td (AB) Tj ET", "type size: 6pt on the cover"},
        {"BT /F 9 Tf 100 100 Td (AB) Tj ET", "the cover has the font Helvetica unembedded"},
        {"1 g BT /E 9 Tf 10 100 Td (AB) Tj ET",
         "0.139in from the left and 1.363in from the foot of the sheet is too near"},
        {"BT /E 9 Tf 210 100 Td (B) Tj ET", "on a spine too thin for text"},
    };
    gp_cover_zones zones = {
        .back = {18, 18, 200, 630}, .spine = gp_bounds_empty(), .front = {232, 18, 414, 630}};
    gp_printer ingram = printer_of("ingram", "printer.least_cover_type=7pt");
    for (int i = 0; i < GP_LENGTH(covers); i++) {
        g_autoptr(gp_document) document = document_of(1, "", covers[i][0]);
        gp_error error;
        assert_false(gp_preflight_cover(&ingram, document, &zones, &error));
        assert_contains(error.message, covers[i][1]);
    }
}

static void trims_and_papers_have_their_limits(void **state)
{
    (void)state;
    const gp_size a4 = {210 * GP_MM, 297 * GP_MM};
    gp_printer white = printer_of("kdp", NULL);
    gp_printer cream = printer_of("kdp", "printer.paper=cream");
    gp_error error;
    assert_true(gp_preflight_trim(&white, a4, &error));
    assert_false(gp_preflight_trim(&white, (gp_size){9 * GP_INCH, 9 * GP_INCH}, &error));
    assert_contains(error.message,
                    "width is 9in, and KDP needs 8.5in or less: set " GP_SETTING("page.width"));
    assert_false(gp_preflight_trim(&white, (gp_size){5 * GP_INCH, 5 * GP_INCH}, &error));
    assert_contains(error.message, "page.height");
    assert_true(gp_preflight_length(&white, a4, 780, &error));
    assert_false(gp_preflight_length(&white, a4, 782, &error));
    assert_false(gp_preflight_length(&cream, a4, 732, &error));
    assert_float_equal(cream.page_thickness, 0.0025 * GP_INCH, 1e-6);
    assert_float_equal(printer_of("kdp", "printer.least_line=1pt").least_line, 1, 0);
}

static void each_printer_has_its_trims(void **state)
{
    (void)state;
    static const struct {
        const char *printer;
        double width, height;
        const char *complaint;
    } trims[] = {
        {"ingram", 12, 14, "IngramSpark needs 8.5in or less"},
        {"ingram", 11, 8.5, NULL},
        {"ingram", 5.3, 7.7, NULL},
        {"lulu", 12, 14, "the page is 12in x 14in, and Lulu takes only 4.25in x 6.875in, "},
        {"lulu", 6, 8.5, "Lulu takes only"},
        {"lulu", 5.83, 8.27, NULL},
        {"offset", 12, 14, NULL},
    };
    for (int i = 0; i < GP_LENGTH(trims); i++) {
        gp_printer printer = printer_of(trims[i].printer, NULL);
        gp_size trim = {trims[i].width * GP_INCH, trims[i].height * GP_INCH};
        gp_error error = {0};
        assert_int_equal(gp_preflight_trim(&printer, trim, &error), !trims[i].complaint);
        if (trims[i].complaint)
            assert_contains(error.message, trims[i].complaint);
    }
}

static void art_may_bleed_but_text_may_not(void **state)
{
    (void)state;
    static const char *const pages[][2] = {
        {"0.8 g 0 0 450 666 re f 0 g BT /E 9 Tf 100 100 Td (A) Tj ET", NULL},
        {"0.8 g 0 0 450 666 re f 0 g BT /E 9 Tf 100 32 Td (A) Tj ET", "KDP needs 0.375in"},
        {"100 20 100 100 re f", "bottom margin"},
    };
    gp_printer kdp = printer_of("kdp", "printer.bleed=0.125in");
    for (int i = 0; i < GP_LENGTH(pages); i++) {
        g_autoptr(gp_document) document =
            document_of(24, "/MediaBox [0 0 450 666] /TrimBox [9 9 441 657]", pages[i][0]);
        gp_error error = {0};
        assert_int_equal(gp_preflight_interior(&kdp, document, NULL, 0, &error), !pages[i][1]);
        if (pages[i][1])
            assert_contains(error.message, pages[i][1]);
    }
}

static void text_is_measured_through_every_operator(void **state)
{
    (void)state;
    /* "A" is 1 em wide and "B" half of one. */
    static const struct {
        const char *content;
        double right, baseline;
    } texts[] = {
        {"(AB) Tj", 115, 100},
        {"(A) Tj <42 4> Tj", 120, 100},
        {"[(A) -1000 (\\102)] TJ", 125, 100},
        {"2 Tc 3 Tw (A B) Tj", 127, 100},
        {"50 Tz (A(A)) Tj % (AAAA) Tj\n", 115, 100},
        {"20 TL T* (A) Tj", 110, 80},
        {"5 -10 TD (A) ' /Span << /Alt (\\)x) >> BDC EMC", 115, 80},
    };
    for (int i = 0; i < GP_LENGTH(texts); i++) {
        g_autofree char *content =
            g_strdup_printf("BT /#45 10 Tf 100 100 Td %s ET", texts[i].content);
        g_autoptr(gp_document) document = document_of(1, "", content);
        g_autoptr(GArray) pages = gp_inspect(document);
        gp_bounds ink = g_array_index(pages, gp_page_facts, 0).ink;
        assert_that(fabs(ink.right - texts[i].right) < 0.01 &&
                        fabs(ink.bottom + 2.1 - texts[i].baseline) < 0.01,
                    "%s ends at %g, %g", content, ink.right, ink.bottom);
    }
}

static void a_booklet_folds_into_order(void **state)
{
    (void)state;
    static const int sides[][2] = {{8, 1}, {2, 7}, {6, 3}, {4, 5}};
    for (int side = 0; side < GP_LENGTH(sides); side++)
        for (int right = 0; right < 2; right++)
            assert_int_equal(gp_booklet_page(8, side, right) + 1, sides[side][right]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_of_the_interior_trips),
        cmocka_unit_test(bookmarks_and_blanks_in_the_middle_trip),
        cmocka_unit_test(each_rule_of_the_cover_trips),
        cmocka_unit_test(trims_and_papers_have_their_limits),
        cmocka_unit_test(each_printer_has_its_trims),
        cmocka_unit_test(art_may_bleed_but_text_may_not),
        cmocka_unit_test(text_is_measured_through_every_operator),
        cmocka_unit_test(a_booklet_folds_into_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
