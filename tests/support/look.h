/* The usual faces and grid style, for tests that draw. */
#pragma once

#include "draw/grid.h"
#include "press/preflight/inspect.h"

/* A template with the keys that every kind has, and `assignments`, which may be NULL. */
gp_template *look_template(const char *const *assignments);

/* Shared by the tests of a program, and never freed. */
gp_fonts *look_fonts(void);

gp_grid_style look_style(void);

/* These two fail the test rather than return an error. */
gp_canvas *look_canvas(gp_output output, double width, double height);
void look_save(gp_canvas *canvas, const char *path); /* and frees the canvas */

/* What preflight measures on the first page of a PDF canvas, which is freed. */
gp_page_facts look_facts(gp_canvas *canvas);
