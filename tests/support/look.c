#include "tests/support/look.h"

#include "files/file.h"
#include "tests/support/testing.h"

gp_template *look_template(const char *const *assignments)
{
    static const gp_template_kind kind = {
        "common", {gp_wording_keys, gp_font_keys, gp_grid_keys, gp_output_keys}};
    gp_error error;
    gp_template *template = gp_template_load(&kind, NULL, assignments, &error);
    assert_ok(template, error);
    return template;
}

gp_fonts *look_fonts(void)
{
    static gp_fonts *fonts;
    if (!fonts) {
        gp_error error;
        g_autoptr(gp_template) template = look_template(NULL);
        fonts = gp_fonts_load(template, &error);
        assert_ok(fonts, error);
    }
    return fonts;
}

gp_grid_style look_style(void)
{
    g_autoptr(gp_template) template = look_template(NULL);
    return gp_grid_style_read(template);
}

gp_canvas *look_canvas(gp_output output, double width, double height)
{
    gp_error error;
    gp_canvas *canvas = gp_canvas_new(&output, look_fonts(), (gp_size){width, height}, &error);
    assert_ok(canvas, error);
    return canvas;
}

void look_save(gp_canvas *canvas, const char *path)
{
    gp_error error;
    assert_ok(gp_file_save(path, gp_canvas_finish(canvas, &error), &error), error);
    gp_canvas_free(canvas);
}

gp_page_facts look_facts(gp_canvas *canvas)
{
    gp_error error;
    g_autoptr(GBytes) pdf = gp_canvas_finish(canvas, &error);
    gp_canvas_free(canvas);
    g_autoptr(gp_document) document = pdf ? gp_document_open(pdf, "the drawing", &error) : NULL;
    assert_ok(document, error);
    g_autoptr(GArray) pages = gp_inspect(document);
    return g_array_index(pages, gp_page_facts, 0);
}
