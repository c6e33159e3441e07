/* An ISBN as an EAN-13 barcode. */
#pragma once

#include "draw/canvas.h"

/* The printer's space, grown where the bars would not have their full height and quiet zones. */
gp_size gp_barcode_size(gp_size space);

/* Whitens the box and, unless `label` is empty, draws in its middle the code of that ISBN. */
void gp_barcode_draw(gp_canvas *canvas, gp_box box, const char *label);
