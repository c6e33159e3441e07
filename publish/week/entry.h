/* One item of a day's line in a schedule: "easy", "killer/hard:2", "hard pattern=tree" or
 * "given=FILE". */
#pragma once

#include "rate/scale.h"

#include <glib.h>

typedef struct gp_day_entry {
    gp_target target;
    int count;
    /* As written, or NULL. They are read only when their day is made, so that an old edition can be
     * written again after its files have gone. */
    char *given, *pattern;
    const char *folder; /* where their paths start; NULL for the current one */
} gp_day_entry;

/* A GArray of the entries in a day's line, which owns what they point to but for `folder`. A target
 * that names no symmetry and has no pattern gets `symmetry`. It may name a level of `scale`. */
GArray *gp_day_entries_read(const char *line, const char *folder, int symmetry,
                            const gp_scale *scale, gp_error *error);
