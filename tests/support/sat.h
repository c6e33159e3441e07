/* A second opinion from the SAT solver CaDiCaL, which shares no code with the program. */
#pragma once

#include <jansson.h>

/* Counts solutions, up to two, from the `shape`, `cells`, `houses` and `marks` of an object alone.
 * Writes a file in the current folder. */
int sat_count(const json_t *puzzle);
