/* Users' own pages, odd and endless ones too: each is converted, or refused with the cause. */
#include "base/memory.h"
#include "press/foreign.h"
#include "tests/support/made_pdf.h"
#include "tests/support/pdf.h"

#include <zlib.h>

#define SMALL "gridpress book --seed 1 --name b --puzzles easy:2 --set printer.least_pages=1 "
#define BOOK SMALL "--template kdp-6x9 --set include.cover=no --set insert.front=own.pdf "

#define FORM "/Subtype /Form /BBox [0 0 432 648] "
#define PIXEL "/Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray "
#define TINY_IMAGE "q .2 0 0 .2 99 99 cm /A Do Q "

/* One page, whose further objects start at 5. Readers find the objects without a table of them. */
static GString *start_pdf(const char *catalogue, const char *resources, const char *content)
{
    GString *pdf = g_string_new(NULL);
    g_string_printf(pdf,
                    "%%PDF-1.6\n1 0 obj << /Type /Catalog /Pages 2 0 R %s >> endobj\n"
                    "2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj\n"
                    "3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 432 648] /Contents 4 0 R "
                    "/Resources << %s >> >> endobj\n"
                    "4 0 obj << /Length %zu >> stream\n%s\nendstream endobj\n",
                    catalogue, resources, strlen(content), content);
    return pdf;
}

static void add_stream(GString *pdf, int id, const char *keys, const void *data, size_t size)
{
    g_string_append_printf(pdf, "%d 0 obj << %s /Length %zu >> stream\n", id, keys, size);
    g_string_append_len(pdf, data, (gssize)size);
    g_string_append(pdf, "\nendstream endobj\n");
}

static void save_pdf(GString *pdf)
{
    g_string_append(pdf, "trailer << /Root 1 0 R >>\n");
    assert_true(g_file_set_contents("own.pdf", pdf->str, (gssize)pdf->len, NULL));
    g_string_free(pdf, TRUE);
}

static int grey_at(int x, int y)
{
    return pdf_grey_at("out/b/interior.pdf", 3, x, 648 - y);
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
    assert_in_range(pdf_grey_at("out/b/interior.pdf", 3, 150, 150), 70, 85);
    assert_in_range(pdf_grey_at("out/b/interior.pdf", 4, 270, 150), 143, 158);
    assert_in_range(pdf_grey_at("out/b/interior.pdf", 4, 150, 400), 45, 70);
    assert_contains(shell_ok("pdftotext -f 5 -l 5 out/b/interior.pdf -"), "Contents");
    /* Turned upright and shrunk, its black half is a band just above the middle. */
    assert_int_equal(pdf_grey_at("out/b/interior.pdf", 13, 220, 290), 0);
    assert_int_equal(pdf_grey_at("out/b/interior.pdf", 13, 220, 360), 255);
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

static void what_is_hidden_stays_hidden(void **state)
{
    (void)state;
    GString *pdf =
        start_pdf("/OCProperties << /OCGs [5 0 R 6 0 R] /D << /OFF [5 0 R] >> >>",
                  "/XObject << /A 7 0 R >> /Properties << /Off 5 0 R /On 6 0 R "
                  "/Not << /Type /OCMD /VE [/Not 5 0 R] >> "
                  "/Both << /Type /OCMD /P /AllOn /OCGs [5 0 R 6 0 R] >> >>",
                  "/OC /Off BDC 0.6 g /P BMC 100 100 20 20 re f EMC 130 100 20 20 re f EMC "
                  "/OC /On BDC 160 100 20 20 re f EMC /OC /Not BDC 190 100 20 20 re f EMC "
                  "/OC /Both BDC 220 100 20 20 re f EMC /A Do");
    g_string_append(pdf, "5 0 obj << /Type /OCG >> endobj\n6 0 obj << /Type /OCG >> endobj\n");
    add_stream(pdf, 7, FORM "/OC 5 0 R", "250 100 20 20 re f", 18);
    save_pdf(pdf);
    shell_ok(BOOK "&& ! qpdf --qdf out/b/interior.pdf - | grep -aE '/OC(G| )|/Lang'");
    static const int greys[] = {255, 255, 153, 153, 255, 255};
    for (int i = 0; i < GP_LENGTH(greys); i++)
        assert_int_equal(grey_at(110 + 30 * i, 110), greys[i]);
}

static void profiles_and_deep_samples_are_converted(void **state)
{
    (void)state;
    GString *pdf =
        start_pdf("",
                  "/ColorSpace << /C [/ICCBased 6 0 R] /P [/Pattern] >> /XObject << /A 5 0 R >> "
                  "/ExtGState << /Unused << /ca 0.5 >> /G << /TR /Identity >> >>",
                  "/G gs /P cs /C cs 1 0 0 sc 200 200 20 20 re f 50 0 0 50 99 99 cm /A Do");
    add_stream(pdf, 5, PIXEL "/BitsPerComponent 16", "\x40\xF0", 2);
    add_stream(pdf, 6, "/N 3", "", 0);
    save_pdf(pdf);
    shell_ok(BOOK "--set printer.least_dpi=1 && "
                  "! qpdf --qdf out/b/interior.pdf - | grep -aE 'ICCBased|Component 16|/ca '");
    assert_int_equal(grey_at(120, 120), 0x40);
    assert_in_range(grey_at(210, 210), 75, 78);
}

static void what_pdfx_bans_is_refused(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"/ExtGState << /G << /TR << /FunctionType 2 /N 2 >> >> >>", "/G gs 99 99 9 9 re f", "",
         "has a transfer function, which the standard bans"},
        {"/XObject << /A 5 0 R >>", TINY_IMAGE, PIXEL "/BitsPerComponent 8 /Filter /JPXDecode",
         "has a JPEG 2000 image"},
        {"/XObject << /A 5 0 R >>", TINY_IMAGE, "/Subtype /Image /Filter /JPXDecode",
         "holds a JPEG 2000 image, which cannot be converted"},
        {"/Font << /F << /FontDescriptor << /FontFile3 5 0 R >> >> >>",
         "BT /F 9 Tf 99 99 Td (A) Tj ET", "/Subtype /OpenType", "has an OpenType font file"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        GString *pdf = start_pdf("", cases[i][0], cases[i][1]);
        add_stream(pdf, 5, cases[i][2], "x", 1);
        save_pdf(pdf);
        assert_contains(shell_fails(1, BOOK), cases[i][3]);
    }
}

static void assert_refused(GString *pdf, const char *cause)
{
    save_pdf(pdf);
    gp_error error;
    assert_null(gp_foreign_load("own.pdf", &error));
    assert_contains(error.message, "own.pdf");
    assert_contains(error.message, cause);
}

/* Each of `depth` forms draws the next so many times. The last draws the form `last`, if any. */
static GString *nested_forms(int depth, int times, int last)
{
    GString *pdf = start_pdf("", "/XObject << /A 5 0 R >>", "/A Do");
    g_autoptr(GString) content = g_string_new(NULL);
    for (int i = 0; i < times; i++)
        g_string_append(content, "/A Do ");
    for (int i = 0; i < depth; i++) {
        g_autofree char *keys = g_strdup_printf(FORM "/Resources << /XObject << /A %d 0 R >> >>",
                                                i + 1 < depth ? 6 + i : last);
        add_stream(pdf, 5 + i, keys, content->str, content->len);
    }
    return pdf;
}

static void endless_drawings_are_refused(void **state)
{
    (void)state;
    assert_refused(nested_forms(1, 4, 5), "a drawing that contains itself");
    assert_refused(nested_forms(12, 10, 99), "more drawings within drawings");
    assert_refused(nested_forms(20000, 1, 99999), "nested without end");

    GString *tiles = start_pdf("", "/Pattern << /P 5 0 R >>", "/Pattern cs /P scn");
    add_stream(tiles, 5, "/PatternType 1", "/P scn", 6);
    assert_refused(tiles, "a drawing that contains itself");

    GString *tree = start_pdf("/Pages 5 0 R", "", "");
    for (int id = 5; id < 20000; id++)
        g_string_append_printf(tree, "%d 0 obj << /Kids [%d 0 R] >> endobj\n", id, id + 1);
    assert_refused(tree, "its list of pages nests without end");
}

static GBytes *deflated(GBytes *plain)
{
    uLongf size = compressBound(g_bytes_get_size(plain)) / 50 + 100000;
    uint8_t *packed = g_malloc(size);
    assert_int_equal(
        compress2(packed, &size, g_bytes_get_data(plain, NULL), g_bytes_get_size(plain), 1), Z_OK);
    g_bytes_unref(plain);
    return g_bytes_new_take(packed, size);
}

static void small_files_that_unpack_hugely_are_refused(void **state)
{
    (void)state;
    enum { SIZE = 65000000 };
    g_autoptr(GBytes) twice = deflated(deflated(g_bytes_new_take(g_malloc0(SIZE), SIZE)));
    GString *pdf = start_pdf("", "/XObject << /A 5 0 R >>", "/A Do");
    add_stream(pdf, 5, FORM "/Filter [/FlateDecode /FlateDecode]", g_bytes_get_data(twice, NULL),
               g_bytes_get_size(twice));
    assert_refused(pdf, "unpacks to more than 64 MB");

    static const char huge_jpeg[] = "\xFF\xD8\xFF\xC0\0\x11\x08\xF0\0\xF0\0\x03........";
    pdf = start_pdf("", "/XObject << /A 5 0 R >>", TINY_IMAGE);
    add_stream(pdf, 5, PIXEL "/Filter /DCTDecode", huge_jpeg, sizeof huge_jpeg);
    assert_refused(pdf, "an image that unpacks to more than 300 MB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(inserted_pages_are_placed_and_made_black),
        shell_test(unfit_inserts_are_refused),
        shell_test(what_is_hidden_stays_hidden),
        shell_test(profiles_and_deep_samples_are_converted),
        shell_test(what_pdfx_bans_is_refused),
        shell_test(endless_drawings_are_refused),
        shell_test(small_files_that_unpack_hugely_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
