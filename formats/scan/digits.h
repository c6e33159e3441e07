/* Telling which digits a grid's glyphs are, by their looks alone. The rules of Sudoku have no say,
 * so a misprint is read as it was printed. */
#pragma once

#include "formats/scan/glyph.h"

/* The digits that scripts/digit-sheet.sh drew in some open faces, sharp and blurred. */
typedef struct gp_specimens gp_specimens;

/* Release with g_free(). */
gp_specimens *gp_specimens_new(gp_error *error);

typedef struct gp_guess {
    int digit, rival; /* the likeliest and the next */
    float distance;   /* from the nearest specimen of `digit` */
    float lead;       /* how much further the rival is */
} gp_guess;

/* For the glyphs of one grid, of which there are at most 81. */
void gp_digits_guess(const gp_specimens *specimens, const gp_glyph *glyphs, int count,
                     gp_guess *guesses);
