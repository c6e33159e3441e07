/* A puzzle as one word that says its own rules: CELLS for a classic one, and otherwise SHAPE:CELLS
 * and then the fields of each of the shape's kinds that has marks.
 *
 *   CELLS    a symbol for each cell: '.', then 1-9 and A-P
 *   REGIONS  a letter for each cell
 *   CAGES    a letter for each cell, or '.' outside every cage; connected cells with one letter are
 *            a cage
 *   SUMS     their values in the order of their first cells, joined by '-', each with the symbol of
 *            its type if it has one
 *   MARKS    the symbol of a type, or '.', for each cell
 *   EDGES    the same for each edge, in the order of gp_mark_on_edge(), after "some-" if blank
 *            edges say nothing. An ordered mark is 'l' if it starts from the edge's first cell,
 *            else 'g'
 *   LINES    the row and column of each cell of a line, and '-' between lines
 *   NUMBERS  a value or '.' for each row and then each column, joined by '-'
 */
#pragma once

#include "grid/puzzle.h"

enum { GP_TEXT_SIZE = 640 }; /* holds any puzzle's word or key, and a NUL */

/* '.' for 0. */
static inline char gp_digit_symbol(int digit)
{
    return ".123456789ABCDEFGHIJKLMNOP"[digit];
}

/* Returns the word's length. */
size_t gp_puzzle_write(const gp_puzzle *puzzle, char text[GP_TEXT_SIZE]);

/* Reads exactly one word, in which '0' is also an empty cell. A word that names no shape has the
 * shape `assumed`, or with NULL the one that its length implies. Marks are checked;
 * givens that clash are no error here. The error names the cause but no file or line. */
bool gp_puzzle_read(gp_puzzle *puzzle, const char *text, size_t length, const gp_shape *assumed,
                    gp_error *error);

/* Finishes a puzzle whose marks come from outside: checks them, sorts them, and makes sure that its
 * word fits. */
bool gp_marks_settle(gp_puzzle *puzzle, gp_error *error);
