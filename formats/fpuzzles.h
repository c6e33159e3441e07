/* The constraints of f-puzzles that are kinds of ours, shared by its reader and its writer. A key
 * that is not in this table is a rule that cannot be held. */
#pragma once

#include "grid/marks.h"

typedef enum {
    GP_FPUZZLES_FLAG,     /* true */
    GP_FPUZZLES_DIAGONAL, /* true; the key ends in '+' for the one that rises */
    GP_FPUZZLES_HOUSES,   /* [{"cells": [...]}] for any kind's extra houses */
    GP_FPUZZLES_CELL,     /* [{"cell": "R1C1"}] */
    GP_FPUZZLES_CELLS,    /* [{"cells": [...], "value": "12"}] */
    GP_FPUZZLES_LINES,    /* [{"lines": [[...]]}] */
    GP_FPUZZLES_ARROWS,   /* the same, with the circle in "cells" */
    GP_FPUZZLES_BORDER,   /* [{"cell": "R0C1", "value": "12"}] */
} gp_fpuzzles_form;

typedef struct gp_fpuzzles_rule {
    const char *key; /* NULL ends the table */
    gp_fpuzzles_form form;
    const char *kind, *type;
    /* The one value that this type has, for kinds whose marks have none of their own. */
    const char *value;
    bool hides_value; /* it goes without saying */
    /* What says that every such mark is shown: a key, or else a word in the list "negative". */
    const char *all_shown;
    const char *needs; /* a key without which a later row is the one meant */
} gp_fpuzzles_rule;

extern const gp_fpuzzles_rule gp_fpuzzles_rules[];

#define GP_FPUZZLES_NONCONSECUTIVE "nonconsecutive"

bool gp_fpuzzles_can_say(const gp_shape *shape);
