/* What a digit looks like, whatever its size, place and darkness: how much of its outline faces
 * each way in each part of it. */
#pragma once

#include "formats/scan/patch.h"

enum { GP_GLYPH_ZONES = 6, GP_GLYPH_BEARINGS = 8 };
enum { GP_GLYPH_FEATURES = GP_GLYPH_ZONES * GP_GLYPH_ZONES * GP_GLYPH_BEARINGS };

typedef struct gp_glyph {
    float features[GP_GLYPH_FEATURES]; /* a vector of length 1 */
} gp_glyph;

void gp_glyph_describe(gp_glyph *glyph, const gp_patch *patch, const gp_blot *blot);

/* From 0 for twins up to 1. */
float gp_glyph_distance(const gp_glyph *a, const gp_glyph *b);
