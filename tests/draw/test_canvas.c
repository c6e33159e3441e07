#include "draw/draw.h"
#include "draw/text.h"
#include "press/preflight/inspect.h"
#include "tests/support/look.h"
#include "tests/support/pdf.h"

#include <sys/resource.h>

static void draw_sample(gp_canvas *canvas)
{
    gp_draw_fill(canvas, (gp_box){10, 10, 30, 30}, 4, gp_tint(0.2));
    gp_draw_frame(canvas, &(gp_pen){.width = 1}, (gp_box){10, 10, 30, 30}, 0);
    gp_draw_stars(canvas, &(gp_pen){.width = 0.5}, (gp_point){45, 10}, 8, 2, 3);
    gp_draw_arrow(canvas, &(gp_pen){.width = 1, .dash = 2, .gap = 1}, (gp_point){45, 30},
                  (gp_point){80, 40}, 0.1);
    gp_text_draw_line(canvas, &(gp_text_style){.size = 8}, "Sample 12", (gp_point){10, 55});
}

static void save_sample(gp_medium medium, const char *path)
{
    gp_output output = {
        .medium = medium, .dpi = 100, .press.title = "Ä <b> & \x01\n100%s\xEF\xBF\xBE"};
    gp_canvas *canvas = look_canvas(output, 100.5, 60.25);
    draw_sample(canvas);
    look_save(canvas, path);
}

static void every_medium_gives_the_same_bytes_again(void **state)
{
    (void)state;
    for (gp_medium medium = 0; gp_medium_name_at(medium); medium++) {
        save_sample(medium, "first");
        save_sample(medium, "second");
        shell_ok("cmp first second && ! grep -a -e CreationDate -e ModDate first");
    }
}

static void press_files_are_black_only_and_have_their_boxes(void **state)
{
    (void)state;
    save_sample(GP_MEDIUM_PDF, "a.pdf");
    save_sample(GP_MEDIUM_EPS, "a.eps");
    save_sample(GP_MEDIUM_SVG, "a.svg");
    pdf_assert_black_only("a.pdf");
    pdf_assert_black_only("a.eps");
    shell_ok("qpdf --check a.pdf && qpdf --qdf a.pdf b.pdf && "
             "! grep -aE 'DeviceRGB|/Group|ExtGState| (rg|RG|gs)( |$)' b.pdf");
    const char *eps = shell_ok("cat a.eps");
    assert_contains(eps, "%%BoundingBox: 0 0 101 61\n%%HiResBoundingBox: 0 0 100.5 60.25\n");
    assert_lacks(eps, "FontType");
    const char *svg = shell_ok("cat a.svg");
    assert_contains(svg, "width=\"100.5pt\"");
    assert_contains(svg, "<title>Ä &lt;b&gt; &amp;   100%s\uFFFD</title>");
    shell_ok("rsvg-convert a.svg >/dev/null");

    const char *ink =
        "gs -q -dNOPAUSE -dBATCH -sDEVICE=bbox a.%s 2>&1 | awk '/HiRes/ { print $3 }'";
    g_autofree char *of_pdf = g_strdup_printf(ink, "pdf"), *of_eps = g_strdup_printf(ink, "eps");
    assert_float_equal(shell_number("%s", of_eps), shell_number("%s", of_pdf), 0.1);
}

static const char *content_in_colours(gp_press press)
{
    gp_error error;
    gp_colour given;
    assert_true(gp_colour_read("cmyk(10, 60, 30, 20)", &given, &error));
    gp_canvas *canvas = look_canvas((gp_output){.press = press}, 50, 50);
    gp_draw_fill(canvas, (gp_box){0, 0, 9, 9}, 0, given);
    gp_draw_line(canvas, &(gp_pen){.width = 1, .colour.red = 0.5}, (gp_point){0}, (gp_point){9, 9});
    look_save(canvas, "a.pdf");
    return shell_ok("qpdf --qdf a.pdf - | sed -n '/^stream/,/^endstream/p'");
}

static void colours_become_inks(void **state)
{
    (void)state;
    const char *content = content_in_colours((gp_press){0});
    assert_contains(content, "0.1 0.6 0.3 0.2 k");
    assert_contains(content, "0 1 1 0.5 K");
    assert_contains(content_in_colours((gp_press){.inks = GP_INKS_SCREEN}), "0.5 0 0 RG");
    gp_error error;
    g_autoptr(gp_plates) plates = gp_plates_cmyk("", 1.5, &error);
    content = content_in_colours((gp_press){.plates = plates});
    assert_lacks(content, "RG");
    assert_contains(content, "0.102 0.6 0.302 0.2 k");
}

static void pages_have_bleed_bookmarks_and_links(void **state)
{
    (void)state;
    gp_press press = {.bleed = 9};
    gp_canvas *canvas = look_canvas((gp_output){.press = press}, 109, 118);
    gp_canvas_link_page(canvas, (gp_box){10, 10, 20, 20}, 2);
    gp_canvas_link_url(canvas, (gp_box){40, 10, 20, 20}, "https://example.org/(a)");
    draw_sample(canvas);
    gp_canvas_next_page(canvas);
    gp_canvas_bookmark(canvas, "Answers");
    draw_sample(canvas);
    look_save(canvas, "a.pdf");
    assert_string_equal(
        shell_ok("pdfinfo -box -l 2 a.pdf | awk '/TrimBox/ { print $4, $5, $6, $7 }'"),
        "9.00 9.00 100.00 109.00\n9.00 9.00 100.00 109.00\n");
    assert_contains(shell_ok("pdfinfo -url a.pdf"), "https://example.org/(a)");
    assert_string_equal(shell_ok("qpdf --json a.pdf | jq -r '.pages[1].object as $page | "
                                 "(.outlines[0] | .title, .destpageposfrom1), "
                                 "([.. | objects | select(.\"/Rect\" == [10, 88, 30, 108]) | "
                                 ".\"/Dest\"[0]] == [$page])'"),
                        "Answers\n2\ntrue\n");
}

static void paint_numbered(gp_canvas *canvas, int number, G_GNUC_UNUSED const void *nothing)
{
    cairo_t *cairo = gp_canvas_cairo(canvas);
    cairo_rectangle(cairo, 12, 0, 100 - number, 100);
    gp_canvas_clip(canvas);
    cairo_rotate(cairo, number / 100.0);
    cairo_scale(cairo, 1, 1 + number % 2);
    draw_sample(canvas);
    gp_canvas_unclip(canvas);
    gp_text_draw_line(canvas, &(gp_text_style){.size = number}, gp_number_text(number, 0).text,
                      (gp_point){20, 130});
}

static void pages_are_measured_as_drawn_and_the_same_on_any_threads(void **state)
{
    (void)state;
    enum { PAGES = 30 };
    gp_error error;
    g_autoptr(GArray) drawn = g_array_new(false, false, sizeof(gp_page_facts));
    gp_size size = {120, 140};
    g_autoptr(GBytes) one = gp_paint_pages(&(gp_press){.bleed = 5}, look_fonts(), size, PAGES, 1,
                                           paint_numbered, NULL, &error);
    g_autoptr(GBytes) many = gp_paint_pages(&(gp_press){.bleed = 5, .facts = drawn}, look_fonts(),
                                            size, PAGES, 3, paint_numbered, NULL, &error);
    assert_true(one && many && g_bytes_equal(one, many));
    g_autoptr(gp_document) document = gp_document_open(many, "the pages", &error);
    g_autoptr(GArray) read = gp_inspect(document);
    assert_true(drawn->len == PAGES && read->len == PAGES);
    for (int i = 0; i < PAGES; i++) {
        const gp_page_facts *facts = &g_array_index(drawn, gp_page_facts, i);
        assert_memory_equal(facts, &g_array_index(read, gp_page_facts, i),
                            offsetof(gp_page_facts, unembedded_font));
        assert_true(facts->smallest_type <= i + 1 && facts->thinnest_line < 1);
    }
}

static void painting_past_the_canvas_fails_a_pdf(void **state)
{
    (void)state;
    gp_error error;
    g_autoptr(gp_canvas) canvas = look_canvas((gp_output){0}, 70, 70);
    cairo_rectangle(gp_canvas_cairo(canvas), 0, 0, 9, 9);
    cairo_fill(gp_canvas_cairo(canvas));
    assert_null(gp_canvas_finish(canvas, &error));
}

static void one_bit_tints_keep_their_darkness(void **state)
{
    (void)state;
    gp_canvas *canvas = look_canvas(
        (gp_output){.medium = GP_MEDIUM_PNG, .dpi = 600, .pixels = GP_PIXELS_ONE_BIT}, 36, 36);
    gp_draw_fill(canvas, (gp_box){0, 0, 36, 36}, 0, gp_tint(0.15));
    look_save(canvas, "a.png");
    g_auto(picture) image = picture_of_png("a.png");
    int black = 0;
    for (int i = 0; i < image.width * image.height; i++)
        black += image.greys[i] == 0;
    assert_int_equal(image.width, 300);
    assert_float_equal(black / 90000.0, 0.15, 0.011);
    /* The depth and colour type, then 23622 pixels a metre each way. */
    assert_string_equal(shell_ok("od -An -tx1 -j24 -N2 a.png"), " 01 00\n");
    assert_string_equal(shell_ok("od -An -tx1 -j41 -N9 a.png"), " 00 00 5c 46 00 00 5c 46 01\n");
}

static long peak_kilobytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

/* 64 million pixels would take 256 MB at once. The line crosses every band. */
static void a_large_image_is_made_in_bands(void **state)
{
    (void)state;
    long before = peak_kilobytes();
    gp_canvas *canvas = look_canvas(
        (gp_output){.medium = GP_MEDIUM_PNG, .dpi = 8000, .pixels = GP_PIXELS_ONE_BIT}, 72, 72);
    gp_draw_line(canvas, &(gp_pen){.width = 1}, (gp_point){0, 0}, (gp_point){72, 72});
    look_save(canvas, "a.png");
    assert_in_range(peak_kilobytes() - before, 0, 100000);
    g_auto(picture) image = picture_of_png("a.png");
    for (int y = 0; y < image.height; y++)
        assert_int_equal(picture_grey(&image, (y + 500) % 8000, y) - picture_grey(&image, y, y),
                         255);
}

static void qr_codes_decode(void **state)
{
    (void)state;
    static const char url[] = "https://example.org/sudoku/2027-12-06?n=1";
    gp_canvas *canvas = look_canvas(
        (gp_output){.medium = GP_MEDIUM_PNG, .dpi = 200, .pixels = GP_PIXELS_COLOUR}, 70, 70);
    gp_draw_qr(canvas, url, (gp_point){10, 10}, 50);
    look_save(canvas, "a.png");
    assert_string_equal(shell_ok("zbarimg -q --raw --nodbus a.png | tr -d '\\n'"), url);

    gp_error error;
    assert_int_equal(gp_qr_modules(url, &error), 29);
    g_autofree char *long_text = g_strnfill(3000, 'x');
    g_autoptr(gp_canvas) failing = look_canvas((gp_output){0}, 70, 70);
    gp_draw_qr(failing, long_text, (gp_point){0}, 50);
    assert_null(gp_canvas_finish(failing, &error));
    assert_contains(error.message, "cannot hold 3000 bytes");
}

static void pages_past_the_limits_are_refused(void **state)
{
    (void)state;
    gp_error error;
    gp_output image = {.medium = GP_MEDIUM_PNG, .dpi = 20001};
    assert_null(gp_canvas_new(&image, look_fonts(), (gp_size){72, 72}, &error));
    assert_contains(error.message, "use 20000 dpi or less");
    assert_false(gp_output_check(&(gp_output){0}, (gp_size){15000, 72}, &error));
    assert_contains(error.message, "200in");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(every_medium_gives_the_same_bytes_again),
        shell_test(press_files_are_black_only_and_have_their_boxes),
        shell_test(colours_become_inks),
        shell_test(pages_have_bleed_bookmarks_and_links),
        cmocka_unit_test(pages_are_measured_as_drawn_and_the_same_on_any_threads),
        cmocka_unit_test(painting_past_the_canvas_fails_a_pdf),
        shell_test(one_bit_tints_keep_their_darkness),
        shell_test(a_large_image_is_made_in_bands),
        shell_test(qr_codes_decode),
        cmocka_unit_test(pages_past_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
