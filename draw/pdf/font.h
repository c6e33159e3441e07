/* Embedding the glyphs that a PDF uses. A glyph's code is its index in its typeface, so pages can
 * be written before the fonts are, and in any order. */
#pragma once

#include "draw/pdf/syntax.h"
#include "draw/text/typeface.h"

/* Writes a font for each typeface in a set of gp_font_glyph. Returns their objects' numbers, by
 * gp_typeface. */
GHashTable *gp_fonts_embed(gp_objects *file, GHashTable *glyphs);
