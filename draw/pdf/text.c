#include "draw/pdf/text.h"

#include "draw/pdf/syntax.h"

#include <math.h>

void gp_pdf_text_pause(gp_pdf_text *text)
{
    if (text->is_showing)
        g_string_append(text->content, ">]TJ\n");
    text->is_showing = false;
}

void gp_pdf_text_end(gp_pdf_text *text)
{
    gp_pdf_text_pause(text);
    if (text->is_open)
        g_string_append(text->content, "ET\n");
    *text = (gp_pdf_text){.content = text->content};
}

/* False if the text would have no area. */
static bool set_matrix(gp_pdf_text *text, const cairo_matrix_t *matrix)
{
    cairo_matrix_t line = *matrix;
    cairo_matrix_scale(&line, 1, -1);
    const cairo_matrix_t *old = &text->line;
    if (text->is_open && old->xx == line.xx && old->yx == line.yx && old->xy == line.xy &&
        old->yy == line.yy)
        return true;
    cairo_matrix_t inverse = line;
    if (cairo_matrix_invert(&inverse) != CAIRO_STATUS_SUCCESS)
        return false;
    gp_pdf_text_pause(text);
    if (!text->is_open)
        g_string_append(text->content, "BT\n");
    gp_put_numbers(text->content, (double[]){line.xx, line.yx, line.xy, line.yy, line.x0, line.y0},
                   6, 4, "Tm\n");
    text->is_open = true;
    text->line = line;
    text->to_line = inverse;
    text->pen = 0;
    return true;
}

/* To a place in units from the start of the line. Some viewers mistake a long step within one. */
static void move(gp_pdf_text *text, int x, int y)
{
    enum { LONGEST_STEP = 10 * GP_EM, UNSEEN = 1 };
    int step = x - text->pen;
    if (y != 0 || ABS(step) > LONGEST_STEP || (!text->is_showing && ABS(step) > UNSEEN)) {
        const double by[] = {(double)x / GP_EM, (double)y / GP_EM};
        gp_pdf_text_pause(text);
        gp_put_numbers(text->content, by, 2, 3, "Td\n");
        cairo_matrix_translate(&text->line, by[0], by[1]);
        text->to_line.x0 -= by[0];
        text->to_line.y0 -= by[1];
        text->pen = 0;
    } else if (ABS(step) > UNSEEN) {
        g_string_append_c(text->content, '>');
        gp_put_numbers(text->content, &(double){-step}, 1, 0, "<");
        text->pen = x;
    }
}

static void show_glyph(gp_pdf_text *text, const gp_font_glyph *glyph, double x, double y)
{
    if (glyph->typeface != text->typeface) {
        gp_pdf_text_pause(text);
        g_string_append(g_string_append(text->content, glyph->typeface->tag), " 1 Tf\n");
        text->typeface = glyph->typeface;
    }
    cairo_matrix_transform_point(&text->to_line, &x, &y);
    move(text, (int)lrint(x * GP_EM), (int)lrint(y * GP_EM));
    if (!text->is_showing)
        g_string_append(text->content, "[<");
    text->is_showing = true;
    for (int shift = 12; shift >= 0; shift -= 4)
        g_string_append_c(text->content, "0123456789ABCDEF"[glyph->index >> shift & 15]);
    text->pen += glyph->advance;
}

void gp_pdf_text_show(gp_pdf_text *text, const gp_placed_glyph *glyphs, int count,
                      const cairo_matrix_t *matrix)
{
    if (count == 0 || !set_matrix(text, matrix))
        return;
    for (int i = 0, span_end = 0; i < count; i++) {
        const gp_font_glyph *glyph = glyphs[i].glyph;
        if (glyph->span > 1) {
            gp_pdf_text_pause(text);
            g_string_append(text->content, "/Span << /ActualText ");
            gp_put_text(text->content, glyph->text);
            g_string_append(text->content, " >> BDC\n");
            span_end = MIN(i + glyph->span, count);
        }
        double x = glyphs[i].x, y = glyphs[i].y;
        cairo_matrix_transform_point(matrix, &x, &y);
        show_glyph(text, glyph, x, y);
        if (i + 1 == span_end) {
            gp_pdf_text_pause(text);
            g_string_append(text->content, "EMC\n");
        }
    }
}
