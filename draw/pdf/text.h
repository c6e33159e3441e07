/* The operators that show glyphs. Those that follow one another share a text object, and if they
 * are on one line a single operator. */
#pragma once

#include "draw/text/typeface.h"

/* Starts zeroed but for `content`. */
typedef struct gp_pdf_text {
    GString *content;
    bool is_open, is_showing;
    const gp_typeface *typeface;
    cairo_matrix_t line, to_line; /* between ems from the start of the line, and the page */
    int pen;                      /* along the line, in a glyph's units */
} gp_pdf_text;

/* `matrix` takes ems, with y downwards, to the page. */
void gp_pdf_text_show(gp_pdf_text *text, const gp_placed_glyph *glyphs, int count,
                      const cairo_matrix_t *matrix);

/* Before a change of colour, and before anything else. */
void gp_pdf_text_pause(gp_pdf_text *text);
void gp_pdf_text_end(gp_pdf_text *text);
