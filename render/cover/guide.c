#include "render/cover/guide.h"

static const gp_colour LOST = {.red = 0.98, .green = 0.76, .blue = 0.76};
static const gp_colour MARGIN = {.red = 1, .green = 0.92, .blue = 0.92};
static const gp_colour BARCODE = {.red = 1, .green = 0.92, .blue = 0.5};
static const gp_colour FOLD = {.red = 0, .green = 0.4, .blue = 0.8};

static void append_length(GString *text, const char *name, double length)
{
    g_string_append_printf(text, "%s: %s in (%s mm)\n", name,
                           gp_number_text(length / GP_INCH, 3).text,
                           gp_number_text(length / GP_MM, 1).text);
}

static GString *measurements(const gp_cover *cover)
{
    const gp_printer *printer = &cover->book->printer;
    double dpi = MAX(printer->least_dpi, 300);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "For %s, at %d pages\n\n", printer->title, cover->pages);
    append_length(text, "Sheet width", cover->sheet.width);
    append_length(text, "Sheet height", cover->sheet.height);
    if (cover->wraps)
        append_length(text, "Spine", cover->spine.width);
    append_length(text, printer->hinge > 0 ? "Wrap" : "Bleed", printer->cover_bleed);
    if (printer->hinge > 0)
        append_length(text, "Hinge", printer->hinge);
    g_string_append_printf(text, "At %.0f dpi: %.0f by %.0f pixels", dpi,
                           ceil(cover->sheet.width / GP_INCH * dpi),
                           ceil(cover->sheet.height / GP_INCH * dpi));
    return text;
}

static GString *rules(const gp_cover *cover)
{
    const gp_printer *printer = &cover->book->printer;
    GString *text =
        g_string_new("Run the art to the edges of the sheet. What is red is cut off or folded in. "
                     "Keep text in the white areas, and the yellow one clear for the barcode.\n\n");
    if (cover->wraps && cover->pages < printer->spine_text_pages)
        g_string_append(text, "This spine is too thin for text.\n\n");
    g_string_append_printf(
        text,
        "Export one PDF of this size, without this guide or crop marks, with fonts embedded, "
        "transparency flattened, and type of %s pt or more.",
        gp_number_text(cover->least_type, 1).text);
    if (printer->ink_limit > 0)
        g_string_append_printf(text, " Use CMYK, with %.0f%% ink at most.",
                               100 * printer->ink_limit);
    return text;
}

static void draw_zone(gp_canvas *canvas, gp_bounds zone)
{
    if (!gp_bounds_is_empty(zone))
        gp_draw_fill(
            canvas,
            (gp_box){zone.left, zone.bottom, zone.right - zone.left, zone.top - zone.bottom}, 0,
            GP_WHITE);
}

/* Takes over the text. */
static void draw_notes(const gp_cover *cover, gp_canvas *canvas, gp_box panel, const char *heading,
                       GString *text)
{
    double size = MAX(7, 2.8 * cover->unit);
    gp_box box = gp_box_inset(panel, 10 * cover->unit);
    gp_text_draw(canvas, &(gp_text_style){.size = 2 * size, .weight = GP_WEIGHT_BOLD}, heading,
                 box.x, box.y, box.width);
    gp_text_draw(canvas, &(gp_text_style){.size = size, .leading = 1.5}, text->str, box.x,
                 box.y + 4 * size, box.width);
    g_string_free(text, TRUE);
}

static void draw_page(const gp_cover *cover, gp_canvas *canvas, bool front, bool back)
{
    gp_box sheet = {0, 0, cover->sheet.width, cover->sheet.height};
    gp_box trim = gp_box_inset(sheet, cover->book->printer.cover_bleed);
    gp_cover_zones zones = gp_cover_text_zones(cover);
    gp_draw_fill(canvas, sheet, 0, LOST);
    gp_draw_fill(canvas, trim, 0, MARGIN);
    draw_zone(canvas, zones.back);
    draw_zone(canvas, zones.spine);
    draw_zone(canvas, zones.front);
    gp_draw_frame(canvas, &(gp_pen){.width = 0.5}, gp_box_inset(trim, -0.25), 0);
    for (int side = 0; side < 2 && cover->wraps; side++) {
        double x = cover->spine.x + side * cover->spine.width;
        gp_draw_line(canvas, &(gp_pen){.width = 0.5, .colour = FOLD, .dash = 4, .gap = 3},
                     (gp_point){x, 0}, (gp_point){x, sheet.height});
    }
    if (front)
        draw_notes(cover, canvas, cover->front, "Front", measurements(cover));
    if (back) {
        gp_draw_fill(canvas, cover->barcode, 0, BARCODE);
        draw_notes(cover, canvas, cover->back, "Back", rules(cover));
    }
}

GBytes *gp_cover_guide(const gp_cover *cover, gp_error *error)
{
    gp_output output = {.press = {.title = cover->book->title,
                                  .inks = GP_INKS_SCREEN,
                                  .bleed = cover->book->printer.cover_bleed}};
    return gp_cover_draw_pages(cover, &output, cover->book->fonts, draw_page, error);
}
