/* Short labels that recur by the thousand, such as digits and sums. They are placed by their
 * ink, and a whole grid's worth is drawn in one call. */
#pragma once

#include "draw/text.h"

typedef struct gp_stamping {
    gp_label label;
    /* The middle of its capitals' height, and of its ink from left to right; with GP_ALIGN_LEFT,
     * the ink's left edge. */
    gp_point at;
} gp_stamping;

/* Reads the style's size, weight, face, alignment and colour. */
void gp_stamps_draw(gp_canvas *canvas, const gp_text_style *style, const gp_stamping *stampings,
                    int count);

/* The ink's width and the capitals' height. */
gp_size gp_stamp_size(gp_fonts *fonts, const gp_text_style *style, const char *label);
