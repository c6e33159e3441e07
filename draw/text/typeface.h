/* The installed fonts that text has been set in, and their glyphs as outlines. Every medium draws
 * from these. They are read when first used, never change, and last as long as the process. */
#pragma once

#include "press/preflight/widths.h"

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

/* Fonts are loaded at one size, and text is shaped at it. */
#define GP_SHAPING_SIZE 64.0

/* The units of an outline to the em. */
enum { GP_EM = 1000 };

/* One weight and slant of a family, whether designed or made up by thickening or leaning. */
typedef struct gp_typeface {
    char tag[sizeof "/F01234567"]; /* tells it from others, and is the same on every run */
    gp_pdf_font metrics;           /* its name, and its widths by the index of a glyph */
    double ascent, descent;        /* in units; both are positive */
    FcPattern *pattern;

    cairo_scaled_font_t *font;
    cairo_t *tracer;
    struct gp_font_glyph **glyphs; /* by index, a list of those that have been used */
} gp_typeface;

/* A glyph, as standing for some text. Its y runs down from the baseline. */
typedef struct gp_font_glyph {
    const gp_typeface *typeface;
    int index;
    int advance;
    cairo_path_t *outline;
    gp_bounds ink;
    char *text;
    int span; /* how many glyphs, from this one on, share the text; 0 in those after it */
    struct gp_font_glyph *next;
} gp_font_glyph;

typedef struct gp_placed_glyph {
    const gp_font_glyph *glyph;
    float x, y; /* in ems */
} gp_placed_glyph;

gp_typeface *gp_typeface_of(PangoFont *font);

/* NULL if the font has no such glyph. `text` has `size` bytes. */
const gp_font_glyph *gp_typeface_glyph(gp_typeface *typeface, unsigned index, const char *text,
                                       size_t size, int span);

/* Makes it a context's font. Unless it `is_soft`, its edges have no grey. */
void gp_typeface_select(const gp_typeface *typeface, cairo_t *cairo, double size, bool is_soft);

/* The one of `families` that it belongs to, or NULL. */
char *gp_typeface_family(const gp_typeface *typeface, char *const *families);
