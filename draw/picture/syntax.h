/* The small languages of SVG's attributes. Each reader is false for whatever it does not know. */
#pragma once

#include "config/units.h"

#include <cairo.h>
#include <glib.h>

/* Exactly `count` numbers, between spaces or commas. */
bool gp_svg_numbers(const char *text, double *numbers, int count);

/* Appends cairo_path_data_t, for the commands M, L, H, V, C, Q and Z in either case. */
bool gp_svg_path(const char *text, GArray *path);

/* Applies matrix(), translate(), scale() and rotate() to `matrix`. */
bool gp_svg_transform(const char *text, cairo_matrix_t *matrix);

/* "none", "#f80", "#ff8800", "black", "white", or "rgb(" and three percentages. */
bool gp_svg_paint(const char *text, bool *painted, gp_colour *colour);
