/* What one day or section of an edition asks for. */
#pragma once

#include "db/catalogue.h"
#include "gen/pattern.h"
#include "rate/target.h"

#include <glib.h>

/* An order's puzzles come back from the easiest to the hardest, spread evenly over the minutes that
 * its target allows. Given puzzles stay in the order given. */
typedef struct gp_order {
    gp_target target;
    int count;
    GArray *given; /* NULL, or `count` gp_records with every fact known, in place of the target */
    const char *pattern_name; /* unless NULL, generate puzzles with clues as in `pattern` */
    gp_pattern pattern;
    /* NULL, or for each given puzzle the date on which it was first printed, perhaps "". Such
     * puzzles are reprinted, which is no repeat. */
    GPtrArray *first_dates;
    bool reuses_solutions; /* once a small shape has no new ones; the puzzles are still new */

    /* The rest steers the choice of classic puzzles, and is no part of what was asked for. All zero
     * leaves it free. */
    int above_minutes, below_minutes; /* exclusive bounds, in hundredths */
    bool harder_than_previous;        /* strictly more minutes than the order before */
    int least_clues;                  /* unless the target names clues of its own */
    int harder_to_come; /* later orders with the same target, for which to leave room above */
    bool clues_fall;    /* its puzzles go from the most clues to the fewest */
    int hands; /* they are dealt like cards to so many, if two or more, which divides `count` */
} gp_order;

/* Adds to `given` the puzzles that `source` stands for, and counts them: a catalogue id, a typed
 * puzzle, or a file of puzzles in any format, whose relative path starts at `folder`. */
bool gp_order_give(gp_order *order, gp_catalogue *catalogue, const char *source, const char *folder,
                   gp_error *error);

/* Sets the pattern: a built-in one, or else a file whose relative path starts at `folder`. The
 * text of `pattern` must outlive the order. */
bool gp_order_draw(gp_order *order, const char *pattern, const char *folder, gp_error *error);

/* Releases `given` and `first_dates`. */
void gp_order_clear(gp_order *order);

/* The minutes that a classic target leaves open, its grade's limits included. */
gp_range gp_order_minutes(const gp_target *target);
