#include "draw/text.h"

#include "draw/canvas/state.h"
#include "draw/text/shaping.h"
#include "words/emphasis.h"

#include <math.h>
#include <string.h>

#define USUAL_LEADING 1.3

static double line_pitch(const gp_text_style *style)
{
    return style->size * (style->leading > 0 ? style->leading : USUAL_LEADING);
}

static gp_text_extent extent_of(const gp_paragraph *paragraph, const gp_text_style *style)
{
    bool is_empty = !*pango_layout_get_text(paragraph->layout);
    int lines = is_empty ? 0 : pango_layout_get_line_count(paragraph->layout);
    double cap_height = paragraph->cap_height * style->size;
    return (gp_text_extent){
        .width = paragraph->width * style->size,
        .height = lines * line_pitch(style),
        .baseline = (line_pitch(style) + cap_height) / 2,
        .cap_height = cap_height,
        .lines = lines,
        .broke_word = paragraph->broke_word,
    };
}

gp_text_extent gp_text_measure(gp_fonts *fonts, const gp_text_style *style, const char *text,
                               double width)
{
    return extent_of(gp_paragraph_shape(fonts, style, text, width), style);
}

static void show_line(gp_canvas *canvas, const gp_text_style *style, PangoLayoutLine *line,
                      double left, double width, double baseline, bool as_halo)
{
    static const double share_before[] = {
        [GP_ALIGN_CENTRE] = 0.5, [GP_ALIGN_RIGHT] = 1, [GP_ALIGN_JUSTIFY] = 0};
    PangoRectangle logical;
    pango_layout_line_get_extents(line, NULL, &logical);
    double spare = width - gp_ems(logical.width) * style->size;
    cairo_t *cairo = canvas->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, left + spare * share_before[style->align], baseline);
    cairo_scale(cairo, style->size / GP_SHAPING_SIZE, style->size / GP_SHAPING_SIZE);
    cairo_new_path(cairo);
    if (as_halo) {
        pango_cairo_layout_line_path(cairo, line);
        cairo_set_line_width(cairo, 2 * style->halo * GP_SHAPING_SIZE);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_set_dash(cairo, NULL, 0, 0);
        cairo_fill_preserve(cairo);
        cairo_stroke(cairo);
    } else if (gp_canvas_keeps_text(canvas)) {
        pango_cairo_show_layout_line(cairo, line);
    } else {
        pango_cairo_layout_line_path(cairo, line);
        cairo_fill(cairo);
    }
    cairo_restore(cairo);
}

static void show_lines(gp_canvas *canvas, const gp_text_style *style, PangoLayout *layout,
                       gp_point first, double width, bool as_halo)
{
    gp_canvas_set_colour(canvas, as_halo ? style->halo_colour : style->colour);
    GSList *line = pango_layout_get_lines_readonly(layout);
    for (int i = 0; line; line = line->next, i++)
        show_line(canvas, style, line->data, first.x, width, first.y + i * line_pitch(style),
                  as_halo);
}

static void show_paragraph(gp_canvas *canvas, const gp_text_style *style,
                           const gp_paragraph *paragraph, gp_point first, double width)
{
    gp_error error;
    if (!gp_paragraph_check(canvas->fonts, paragraph, &error)) {
        gp_canvas_fail(canvas, &error);
        return;
    }
    if (paragraph->width == 0 || canvas->output.medium == GP_MEDIUM_NONE)
        return;
    double drop = style->drop * style->size;
    if (drop > 0)
        show_lines(canvas, style, paragraph->layout, (gp_point){first.x + drop / 2, first.y + drop},
                   width, true);
    if (style->halo > 0)
        show_lines(canvas, style, paragraph->layout, first, width, true);
    show_lines(canvas, style, paragraph->layout, first, width, false);
}

gp_text_extent gp_text_draw(gp_canvas *canvas, const gp_text_style *style, const char *text,
                            double left, double top, double width)
{
    const gp_paragraph *paragraph = gp_paragraph_shape(canvas->fonts, style, text, width);
    gp_text_extent extent = extent_of(paragraph, style);
    show_paragraph(canvas, style, paragraph, (gp_point){left, top + extent.baseline}, width);
    return extent;
}

double gp_text_draw_line(gp_canvas *canvas, const gp_text_style *style, const char *text,
                         gp_point at)
{
    const gp_paragraph *paragraph = gp_paragraph_shape(canvas->fonts, style, text, 0);
    show_paragraph(canvas, style, paragraph, at, 0);
    return paragraph->width * style->size;
}

static bool fits(gp_fonts *fonts, gp_text_style style, double size, const char *text, gp_size room)
{
    const double slack = 0.001;
    style.size = size;
    gp_text_extent extent = gp_text_measure(fonts, &style, text, room.width);
    return !extent.broke_word && extent.width <= room.width + slack &&
           extent.height <= room.height + slack;
}

double gp_text_fit(gp_fonts *fonts, const gp_text_style *style, const char *text, gp_size room,
                   double least)
{
    const double precision = 0.05;
    if (fits(fonts, *style, style->size, text, room))
        return style->size;
    if (least >= style->size || !fits(fonts, *style, least, text, room))
        return 0;
    double good = least, bad = style->size;
    while (bad - good > precision) {
        double middle = (good + bad) / 2;
        *(fits(fonts, *style, middle, text, room) ? &good : &bad) = middle;
    }
    return good;
}

size_t gp_text_split(gp_fonts *fonts, const gp_text_style *style, const char *text, double width,
                     int lines)
{
    PangoLayout *layout = gp_paragraph_shape(fonts, style, text, width)->layout;
    const PangoLayoutLine *next = pango_layout_get_line_readonly(layout, MAX(lines, 0));
    return next ? gp_emphasis_offset(text, next->start_index) : strlen(text);
}

bool gp_text_check(gp_fonts *fonts, const char *text, gp_error *error)
{
    const gp_text_style style = {.size = GP_SHAPING_SIZE};
    while (*text) {
        g_autofree char *part = gp_text_start(text, GP_BYTES_CHECKED_AT_ONCE);
        if (!gp_paragraph_check(fonts, gp_paragraph_shape(fonts, &style, part, 0), error))
            return false;
        text += strlen(part);
    }
    return true;
}

char *gp_text_start(const char *text, size_t bytes)
{
    size_t size = strnlen(text, bytes);
    while ((text[size] & 0xC0) == 0x80)
        size++;
    return g_strndup(text, size);
}
