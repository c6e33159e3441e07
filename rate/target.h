/* What a user asks of a puzzle: gen's targets, query's filters, a day or a section of an
 * edition. */
#pragma once

#include "grid/symmetry.h"
#include "rate/range.h"
#include "rate/record.h"

enum { GP_ANY = -1, GP_TARGET_TEXT_SIZE = 1024 };

/* A plain value. */
typedef struct gp_target {
    const gp_shape *shape; /* NULL: any to a filter, classic to the generator */
    int grade;             /* a gp_grade, or GP_ANY */
    int symmetry;          /* a gp_symmetry that must hold, or GP_ANY: rotate180 to the generator */
    gp_range rating;       /* tenths */
    gp_range minutes;      /* hundredths */
    gp_range clues;
    gp_techniques requires; /* the ladder uses every one of these */
    gp_techniques teaches; /* and the teaching path these, which users also ask for as `requires` */
    gp_techniques
        lesson; /* the key `teaches`: one that the teaching path uses, and none after it */
} gp_target;

/* A target that asks for nothing. */
gp_target gp_target_any(void);

/* The shape that is made or drawn for it. */
static inline const gp_shape *gp_target_shape(const gp_target *target)
{
    return target->shape ? target->shape : GP_CLASSIC;
}

static inline bool gp_target_is_classic(const gp_target *target)
{
    return gp_target_shape(target) == GP_CLASSIC;
}

/* A gp_name_at over the keys: grade, rating, minutes, clues, requires, shape, symmetry, teaches.
 * Options, templates and job files all use these words. */
const char *gp_target_key(int index);

/* Sets one key from a user's text, such as "minutes" from "7-9.5". A usage error names the value
 * and its fault, but not the option or line. "any" clears a key; `requires` adds to its set. */
bool gp_target_set(gp_target *target, const char *key, const char *value, gp_error *error);

/* Sets keys from words separated by spaces: KEY=VALUE, or a bare GRADE, SHAPE or SHAPE/GRADE, as
 * in "killer/hard" and "medium minutes=9-11". */
bool gp_target_parse(gp_target *target, const char *text, gp_error *error);

/* What gp_target_parse() reads back. Equal targets give equal text, "any" for the empty one. */
void gp_target_write(const gp_target *target, char text[GP_TARGET_TEXT_SIZE]);

/* Whether a unique puzzle is what the generator would make: where a grade is asked for, it must be
 * on_grade. Learns only the facts that it needs. */
bool gp_target_matches(const gp_target *target, gp_record *record);
