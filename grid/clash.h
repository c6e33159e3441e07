/* Givens that break a rule outright, before any solving. */
#pragma once

#include "grid/rules.h"

typedef struct gp_clash {
    /* Two peers with one digit, ascending. For a mark that its givens break, its first cell and -1.
     */
    int cell, other;
    int mark; /* its index in gp_rules */
} gp_clash;

enum { GP_CLASH_TEXT_SIZE = 96 };

/* Stores the first `room` clashes in reading order, and returns how many there are in all. */
int gp_clashes_find(const gp_puzzle *puzzle, gp_clash *clashes, int room);

/* Writes a phrase such as "r1c2 and r1c7 are both 5 in row 1", and returns `text`. */
char *gp_clash_describe(const gp_puzzle *puzzle, const gp_clash *clash,
                        char text[GP_CLASH_TEXT_SIZE]);
