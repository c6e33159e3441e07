/* A picture that says exactly which cells of a classic puzzle hold clues. */
#pragma once

#include "grid/puzzle.h"

typedef struct gp_pattern {
    bool is_clue[GP_CLASSIC_CELLS];
    uint8_t fixed[GP_CLASSIC_CELLS]; /* the digit that a clue must be, or 0 for any */
} gp_pattern;

/* Reads 81 cells of UTF-8 text, in nine lines or one. '.', '0', '_' and '-' are empty cells; a
 * letter, another digit, '#', '*' or any other symbol is a clue. Among such symbols a digit stands
 * for itself; clues that are all digits, as in a puzzle, give only their places. Spaces, the ruling
 * between boxes and comments are passed over. A spreadsheet's rows may leave empty cells blank.
 * Errors start with `name` and the line. */
bool gp_pattern_read(gp_pattern *pattern, const char *name, const char *text, gp_error *error);

/* The built-in patterns, such as "heart". A gp_name_at. */
const char *gp_pattern_name(int index);

/* A built-in pattern. A usage error names the nearest if there is none. */
bool gp_pattern_find(gp_pattern *pattern, const char *name, gp_error *error);

/* An empty grid but for a 1 in each clue cell, whose clues and symmetries are the pattern's. */
gp_puzzle gp_pattern_outline(const gp_pattern *pattern);
