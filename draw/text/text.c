#include "draw/text.h"

#include "draw/canvas/state.h"
#include "draw/draw.h"
#include "draw/text/paragraph.h"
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
    int lines = paragraph->line_count;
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
    g_autoptr(gp_paragraph) paragraph = gp_paragraph_get(fonts, style, text, width);
    return extent_of(paragraph, style);
}

static void show_lines(gp_canvas *canvas, const gp_text_style *style, const gp_paragraph *paragraph,
                       gp_point first, double width, bool as_halo)
{
    static const double share_before[] = {
        [GP_ALIGN_CENTRE] = 0.5, [GP_ALIGN_RIGHT] = 1, [GP_ALIGN_JUSTIFY] = 0};
    gp_canvas_set_colour(canvas, as_halo ? style->halo_colour : style->colour);
    for (int i = 0; i < paragraph->line_count; i++) {
        const gp_line *line = &paragraph->lines[i];
        gp_point origin = {first.x +
                               (width - line->width * style->size) * share_before[style->align],
                           first.y + i * line_pitch(style)};
        (as_halo ? gp_canvas_trace_glyphs : gp_canvas_add_glyphs)(
            canvas, line->glyphs, line->glyph_count, origin, style->size);
        if (!as_halo) {
            gp_canvas_fill(canvas);
            continue;
        }
        gp_canvas_fill_preserve(canvas);
        gp_draw_path(canvas, &(gp_pen){.width = 2 * style->halo * style->size,
                                       .colour = style->halo_colour,
                                       .round = true});
    }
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
        show_lines(canvas, style, paragraph, (gp_point){first.x + drop / 2, first.y + drop}, width,
                   true);
    if (style->halo > 0)
        show_lines(canvas, style, paragraph, first, width, true);
    show_lines(canvas, style, paragraph, first, width, false);
}

gp_text_extent gp_text_draw(gp_canvas *canvas, const gp_text_style *style, const char *text,
                            double left, double top, double width)
{
    g_autoptr(gp_paragraph) paragraph = gp_paragraph_get(canvas->fonts, style, text, width);
    gp_text_extent extent = extent_of(paragraph, style);
    show_paragraph(canvas, style, paragraph, (gp_point){left, top + extent.baseline}, width);
    return extent;
}

double gp_text_draw_line(gp_canvas *canvas, const gp_text_style *style, const char *text,
                         gp_point at)
{
    g_autoptr(gp_paragraph) paragraph = gp_paragraph_get(canvas->fonts, style, text, 0);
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
    g_autoptr(gp_paragraph) paragraph = gp_paragraph_get(fonts, style, text, width);
    int next = MAX(lines, 0);
    return next < paragraph->line_count ? gp_emphasis_offset(text, paragraph->lines[next].start)
                                        : strlen(text);
}

bool gp_text_check(gp_fonts *fonts, const char *text, gp_error *error)
{
    const gp_text_style style = {.size = GP_SHAPING_SIZE};
    while (*text) {
        g_autofree char *part = gp_text_start(text, GP_BYTES_CHECKED_AT_ONCE);
        g_autoptr(gp_paragraph) paragraph = gp_paragraph_get(fonts, &style, part, 0);
        if (!gp_paragraph_check(fonts, paragraph, error))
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
