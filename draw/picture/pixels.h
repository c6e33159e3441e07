/* Drawing pictures that are made of pixels. */
#pragma once

#include "draw/canvas.h"
#include "files/raster.h"

/* In pixels, once upright. */
gp_size gp_raster_size(const gp_raster *raster);

/* Over the square from 0, 0 to 1, 1. The raster is only read, so threads may share it. */
void gp_raster_draw(gp_canvas *canvas, const gp_raster *raster, bool in_colour);
