/* Grids that belong together: a puzzle, its solution, its regions, and views of a game in play. */
#pragma once

#include "formats/read/reading.h"

/* How the newest finding was written, which says what it could be to the one before. */
typedef enum {
    GP_FOLLOWS_AS_WORD,     /* its solution, or the other half of a jigsaw */
    GP_FOLLOWS_AS_ITEM,     /* of a list: those, or the puzzle after its solution */
    GP_FOLLOWS_AS_DRAWING,  /* as a word, or the same puzzle partly solved */
    GP_FOLLOWS_AS_SOLUTION, /* by its title, however wrong it is */
    GP_FOLLOWS_AS_MARKS,    /* the cages for the givens before it */
} gp_following;

/* Makes the newest finding part of the one before, if it is. */
void gp_fold(gp_reading *reading, gp_following following);

/* The findings from `first` on are the grids of one line, row or object, each with its `part`
 * filled in. Leaves one finding for each puzzle. */
void gp_combine(gp_reading *reading, int first);

bool gp_finding_is_full(const gp_finding *finding);

/* The shape to read a solution as: in plain cells it has no marks of its own. Takes NULL. */
const gp_shape *gp_shape_of_solution(const gp_shape *shape);
