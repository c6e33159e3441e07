/* A font program in the Compact Font Format, made from outlines. Whatever kind of file a typeface
 * came from, a PDF gets this one kind, which every press reads. */
#pragma once

#include "draw/text/typeface.h"

/* Keyed by CID, which is each glyph's index in its typeface. `glyphs` go by that index, without 0.
 * `box` holds them all, with y upwards. */
GByteArray *gp_cff_make(const char *name, const gp_font_glyph *const *glyphs, int count,
                        gp_bounds box);
