/* Joining a grid to the one that came before it. */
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
