/* Lines that are neither puzzles nor rows. Above the first puzzle or beside a grid they are titles;
 * among one-line puzzles they are more likely damage, and are rejected. Which of the two is known
 * only when something else follows, so they wait here. */
#pragma once

#include "formats/read/reading.h"

typedef enum { GP_NEIGHBOUR_NONE, GP_NEIGHBOUR_GRID, GP_NEIGHBOUR_RECORD } gp_neighbour;

enum { GP_MAX_PROSE_LINES = 32 };

typedef struct gp_prose {
    gp_reading *reading;
    gp_neighbour above;
    int count;
    int figured_lines; /* those that are largely digits, and so may be a puzzle's */
    struct {
        int64_t line;
        char excerpt[GP_EXCERPT_SIZE];
    } lines[GP_MAX_PROSE_LINES];
} gp_prose;

void gp_prose_add(gp_prose *prose, int64_t number, const char *line);

/* Deals with the waiting lines, now that it is known what is below them. */
void gp_prose_settle(gp_prose *prose, gp_neighbour below);

/* Whether the line is a comment, or one of the reports that QQWing prints after a puzzle. */
bool gp_prose_is_remark(const char *line);

/* Whether it is a move that Simple Sudoku or Solo has saved: "E12001", or "MOVE    :6:R1,2,3". */
bool gp_prose_is_move(const char *line);

/* Whether it is a border or a rule, which no row of empty cells could be. */
bool gp_prose_is_rule(const char *line);

/* Whether it starts with a date, in one of the forms that are made of the same characters as a row.
 */
bool gp_prose_is_date(const char *line);
