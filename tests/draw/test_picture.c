/* Pictures of every kind on canvases of every kind, read back by poppler and Ghostscript. */
#include "base/memory.h"
#include "draw/draw.h"
#include "draw/picture.h"
#include "draw/picture/syntax.h"
#include "tests/support/look.h"
#include "tests/support/made_pdf.h"
#include "tests/support/pdf.h"

#define SVG(body) "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 20 10\">" body "</svg>"

/* Each is twice as wide as high: red on the left, and clear or white on the right. */
static void make_arts(void)
{
    shell_write("plain.svg", SVG("<g fill='#f00'><path d='m0 0h5v10H0z'/>"
                                 "<rect width='5' height='10' transform='translate(5)'/></g>"));
    shell_write("styled.svg", SVG("<style>.a{fill:red}</style><polygon class='a' "
                                  "points='0,0 10,0 10,10 0,10'/>"));
    shell_write("faded.svg", SVG("<rect width='10' height='10' fill='red'/><rect x='18' width='2' "
                                 "height='1' fill='blue' opacity='.5'/>"));
    made_pdf_write("flat.pdf", 1, "/MediaBox [0 0 200 100]", "/Form Do");
    made_pdf_write("faded.pdf", 1, "/MediaBox [0 0 200 100]",
                   "/Form Do /Faint gs 190 95 10 5 re f");
    shell_ok(
        "rsvg-convert -w 400 faded.svg >clear.png && gs -q -sDEVICE=jpeg -r144 -o a.jpg flat.pdf");
}

static const struct {
    const char *path;
    bool is_pixels, is_clear;
} arts[] = {{"plain.svg", false, true}, {"styled.svg", false, true}, {"flat.pdf", false, true},
            {"faded.svg", true, true},  {"faded.pdf", true, true},   {"clear.png", true, true},
            {"a.jpg", true, false}};

static gp_picture *load(const char *path)
{
    gp_error error;
    gp_picture *art = gp_picture_load(path, &error);
    assert_ok(art, error);
    return art;
}

/* On a dark ground, with a black line drawn after it. */
static void save_on_ground(const gp_picture *art, gp_output output, gp_fit fit, const char *path)
{
    output.dpi = 72;
    gp_canvas *canvas = look_canvas(output, 60, 60);
    gp_draw_fill(canvas, (gp_box){0, 0, 60, 60}, 0, gp_tint(0.8));
    gp_canvas_set_ground(canvas, gp_tint(0.8));
    gp_picture_draw(canvas, art, (gp_box){10, 10, 40, 40}, fit);
    gp_draw_line(canvas, &(gp_pen){.width = 2}, (gp_point){0, 58}, (gp_point){60, 58});
    look_save(canvas, path);
}

static void every_kind_is_grey_and_opaque_for_the_press(void **state)
{
    (void)state;
    make_arts();
    for (int i = 0; i < GP_LENGTH(arts); i++) {
        g_autoptr(gp_picture) art = load(arts[i].path);
        assert_float_equal(gp_picture_aspect(art), 2, 0.01);
        save_on_ground(art, (gp_output){.press.least_dpi = 300}, GP_FIT_INSIDE, "a.pdf");
        save_on_ground(art, (gp_output){.medium = GP_MEDIUM_EPS}, GP_FIT_INSIDE, "a.eps");
        save_on_ground(art, (gp_output){.medium = GP_MEDIUM_PNG}, GP_FIT_INSIDE, "a.png");
        const char *objects = shell_ok("qpdf --qdf a.pdf - | tr -d '\\0'");
        assert_that(!strstr(objects, "/Image") == !arts[i].is_pixels, "%s", arts[i].path);
        shell_ok(
            "! qpdf --qdf a.pdf - | grep -aE 'DeviceRGB|SMask|/Group| rg( |$)' && "
            "! grep -E 'DeviceRGB|[0-9] rg$' a.eps && pdftoppm -r 72 -png -singlefile a.pdf b");
        picture images[] = {picture_of_png("a.png"), picture_of_png("b.png"),
                            picture_of_page("a.eps", 72)};
        for (int n = 0; n < GP_LENGTH(images); n++) {
            assert_in_range(picture_grey(&images[n], 20, 30), 72, 80);
            assert_in_range(picture_grey(&images[n], 20, 15), 48, 54);
            assert_float_equal(picture_grey(&images[n], 40, 30), arts[i].is_clear ? 51 : 255, 4);
            picture_clear(&images[n]);
        }
    }
}

static void colour_is_kept_where_it_is_asked_for(void **state)
{
    (void)state;
    make_arts();
    gp_error error;
    g_autoptr(gp_plates) plates = gp_plates_cmyk("", 2.4, &error);
    for (int i = 0; i < GP_LENGTH(arts); i += 3) {
        g_autoptr(gp_picture) art = load(arts[i].path);
        save_on_ground(art, (gp_output){.press.plates = plates}, GP_FIT_STRETCH, "cmyk.pdf");
        save_on_ground(art, (gp_output){.press.inks = GP_INKS_SCREEN}, GP_FIT_FILL, "rgb.pdf");
        shell_ok("! qpdf --qdf cmyk.pdf - | grep -aE 'DeviceRGB|SMask| rg( |$)'");
        assert_string_equal(
            shell_ok(
                "for f in cmyk rgb; do pdftoppm -r 72 -x 15 -y 12 -W 1 -H 1 $f.pdf | tail -c 3 "
                "| od -An -tu1 | awk '{ print ($1 > 220 && $2 < 60) }'; done"),
            "1\n1\n");
    }
}

static void a_picture_is_stored_once_and_the_same_on_every_run(void **state)
{
    (void)state;
    make_arts();
    g_autoptr(gp_picture) art = load("clear.png");
    for (gp_medium medium = 0; gp_medium_name_at(medium); medium++) {
        save_on_ground(art, (gp_output){.medium = medium}, GP_FIT_FILL, "first");
        save_on_ground(art, (gp_output){.medium = medium}, GP_FIT_FILL, "second");
        shell_ok("cmp first second");
    }
    gp_canvas *canvas = look_canvas((gp_output){0}, 60, 60);
    gp_picture_draw(canvas, art, (gp_box){0, 0, 60, 60}, GP_FIT_INSIDE);
    gp_canvas_next_page(canvas);
    gp_picture_draw(canvas, art, (gp_box){0, 0, 30, 30}, GP_FIT_INSIDE);
    look_save(canvas, "a.pdf");
    assert_int_equal(shell_number("grep -ac '/Mask ' a.pdf"), 1);
}

static void fine_lines_and_faint_tints_are_raised_to_the_floors(void **state)
{
    (void)state;
    shell_write("a.svg", SVG("<path d='M0 1H20' stroke='black' stroke-width='.01' fill='none'/>"
                             "<rect y='3' width='20' height='.02'/>"
                             "<circle cx='5' cy='7' r='2' fill='#eee'/>"));
    g_autoptr(gp_picture) art = load("a.svg");
    gp_canvas *canvas =
        look_canvas((gp_output){.press = {.least_line = 0.75, .least_tint = 0.1}}, 20, 10);
    gp_picture_draw_in(canvas, art, (gp_box){0, 0, 20, 10}, GP_FIT_INSIDE, gp_tint(0.5));
    look_save(canvas, "a.pdf");
    const char *content = shell_ok("qpdf --qdf a.pdf -");
    assert_contains(content, "0.75 w");
    assert_contains(content, " 20 0.758 re");
    assert_contains(content, "0.9 g");
    assert_contains(content, "0.5 G");
}

static void too_few_pixels_fail_the_canvas(void **state)
{
    (void)state;
    make_arts();
    made_pdf_write("coarse.pdf", 1, "/MediaBox [0 0 200 100]", "1 0 0 1 9 9 cm /Rgb Do");
    shell_ok("echo '%s' | sed \"s|DATA|$(base64 -w0 clear.png)|\" >photo.svg",
             SVG("<image width=\"20\" height=\"10\" href=\"data:image/png;base64,DATA\"/>"));
    static const char *const paths[] = {"clear.png", "coarse.pdf", "photo.svg"};
    for (int i = 0; i < GP_LENGTH(paths); i++) {
        g_autoptr(gp_picture) art = load(paths[i]);
        g_autoptr(gp_canvas) canvas = look_canvas((gp_output){.press.least_dpi = 300}, 200, 200);
        cairo_scale(gp_canvas_cairo(canvas), 2, 2);
        gp_picture_draw(canvas, art, (gp_box){0, 0, 72, 72}, GP_FIT_INSIDE);
        gp_error error;
        assert_null(gp_canvas_finish(canvas, &error));
        assert_contains(error.message, "has 200 dpi at 2 by 1 inches");
        assert_contains(error.message, "give it 600x300 pixels");
    }
}

static void what_cannot_be_drawn_is_refused_with_the_cause(void **state)
{
    (void)state;
    shell_write("linked.svg", SVG("<image href='photo.png' width='5' height='5'/>"));
    shell_write("broken.svg", "<svg xmlns='http://www.w3.org/2000/svg'><g>");
    shell_write("broken.pdf", "%PDF-1.4\n");
    /* A header that claims 20000 by 20000 pixels. */
    shell_ok("printf '\\x89PNG\\r\\n\\x1a\\n\\0\\0\\0\\rIHDR\\0\\0N \\0\\0N \\x08\\x02\\0\\0\\0"
             "\\x6c\\x12\\xd1\\x6e\\0\\0\\0\\x0cIDAT' >claim.png && touch empty");
    static const char *const refusals[][2] = {
        {"linked.svg", "links to another picture"}, {"broken.svg", "rsvg-convert"},
        {"broken.pdf", "cannot be read as a PDF"},  {"claim.png", "120 million"},
        {"empty", "not a PNG, JPEG, SVG or PDF"},   {"/dev/zero", "past the limit of 256 MB"},
    };
    for (int i = 0; i < GP_LENGTH(refusals); i++) {
        gp_error error;
        assert_null(gp_picture_load(refusals[i][0], &error));
        assert_contains(error.message, refusals[i][0]);
        assert_contains(error.message, refusals[i][1]);
    }
}

static void a_transform_needs_both_brackets(void **state)
{
    (void)state;
    cairo_matrix_t matrix;
    cairo_matrix_init_identity(&matrix);
    assert_true(gp_svg_transform("scale(2)", &matrix));
    assert_false(gp_svg_transform("scale", &matrix));
    assert_false(gp_svg_transform("scale(2", &matrix));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(every_kind_is_grey_and_opaque_for_the_press),
        shell_test(colour_is_kept_where_it_is_asked_for),
        shell_test(a_picture_is_stored_once_and_the_same_on_every_run),
        shell_test(fine_lines_and_faint_tints_are_raised_to_the_floors),
        shell_test(too_few_pixels_fail_the_canvas),
        shell_test(what_cannot_be_drawn_is_refused_with_the_cause),
        cmocka_unit_test(a_transform_needs_both_brackets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
