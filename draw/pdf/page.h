/* One page of a PDF, written as it is drawn. It depends on no other, so a book's pages can be drawn
 * on all threads. Paths, pens and the matrix are read from a Cairo context. */
#pragma once

#include "draw/pdf/image.h"
#include "draw/press.h"
#include "draw/text/typeface.h"

typedef struct gp_link {
    gp_bounds bounds;
    int page;  /* from 1 */
    char *url; /* or NULL, for a link to `page` */
} gp_link;

typedef struct gp_pdf_page {
    gp_size size;
    const gp_press *press;
    GHashTable *glyphs;            /* a set of gp_font_glyph */
    GPtrArray *typefaces, *images; /* borrowed, in the order of their first use */
    GArray *links;                 /* of gp_link */
    GPtrArray *bookmarks;          /* of text */
    struct gp_pdf_pen *pen;        /* until it is sealed */

    /* Once it is sealed. */
    GBytes *content;     /* deflated */
    gp_page_facts facts; /* if the press wants them, and the page has no images */
} gp_pdf_page;

gp_pdf_page *gp_pdf_page_new(gp_size size, const gp_press *press);

/* A GDestroyNotify. */
void gp_pdf_page_free(void *done);

/* These keep the context's path. */
void gp_pdf_page_fill(gp_pdf_page *page, cairo_t *cairo, gp_colour colour);
void gp_pdf_page_stroke(gp_pdf_page *page, cairo_t *cairo, gp_colour colour);
void gp_pdf_page_clip(gp_pdf_page *page, cairo_t *cairo);
void gp_pdf_page_unclip(gp_pdf_page *page);

void gp_pdf_page_show(gp_pdf_page *page, cairo_t *cairo, gp_colour colour,
                      const gp_placed_glyph *glyphs, int count, gp_point origin, double size);

/* Over the square from 0, 0 to 1, 1. The image must outlive the page. */
void gp_pdf_page_paint(gp_pdf_page *page, cairo_t *cairo, const gp_pdf_image *image);

void gp_pdf_page_link(gp_pdf_page *page, cairo_t *cairo, gp_box box, int target, const char *url);

/* Ends the drawing. */
void gp_pdf_page_seal(gp_pdf_page *page);

/* The sheet, or what is left of it `inset` from each edge. */
gp_bounds gp_pdf_page_bounds(const gp_pdf_page *page, double inset);
