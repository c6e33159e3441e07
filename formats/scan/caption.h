/* The words that belong to a grid, in which its date and number may be. `lattices` are all the
 * grids of the page, of which `lattice` is one, and `phrases` is an array of gp_phrase_box. */
#pragma once

#include "formats/scan/lattice.h"

/* The phrases that are near the grid, and nearer to it than to any other, the likeliest title
 * first. Release with g_strfreev(). */
char **gp_caption_choose(const GArray *phrases, const gp_greys *page, const GArray *lattices,
                         const gp_lattice *lattice);

/* The phrases along the top of the page, where a newspaper has its date. */
char **gp_caption_heading(const GArray *phrases, const gp_greys *page);

/* The phrases that Tesseract reads around the grid, for a page that has no text of its own. */
GArray *gp_caption_recognise(const gp_greys *page, const GArray *lattices,
                             const gp_lattice *lattice, gp_error *error);
