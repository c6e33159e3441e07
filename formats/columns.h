/* What can be said about a puzzle, as one table of columns. */
#pragma once

#include "formats/entry.h"
#include "rate/scale.h"

#include <glib.h>

/* What one row of output is made from. It owns nothing. */
typedef struct gp_row {
    const gp_record *record;           /* knows the facts that the chosen columns need */
    const gp_entry *entry;             /* where it was read, or NULL */
    const char *edition, *slot, *date; /* where it was first published, or NULL */
    const void *extra;                 /* for a command's own columns */
    const gp_scale *scale;             /* a writer fills it in */
} gp_row;

typedef enum {
    GP_VALUE_TEXT,    /* quoted and escaped as each format needs */
    GP_VALUE_WORD,    /* text of the program's own, in ASCII, which never needs that */
    GP_VALUE_LITERAL, /* a number, `true` or `false` */
    GP_VALUE_NOTE,    /* text of several lines, which a table shows under the row */
    GP_VALUE_JSON,    /* an array or object without spaces; text to every format but jsonl */
} gp_value_kind;

typedef struct gp_column {
    const char *name; /* NULL ends a table */
    gp_value_kind kind;
    unsigned facts; /* the gp_fact bits that it reads */
    /* Appends the value, or returns false for null. */
    bool (*write)(const gp_row *row, GString *text);
    const char *help;
    bool needs_unique; /* null, with no call of `write`, unless the puzzle has one solution */
    bool needs_ledger; /* reads `edition`, `slot`, `date` or more from the catalogue */
    /* In place of `write`, for columns that are made when they are asked for. */
    bool (*write_named)(const gp_row *row, const char *name, GString *text);
} gp_column;

extern const gp_column gp_columns[];
/* More, for rows that have a scale. */
extern const gp_column gp_level_columns[];

/* A gp_name_at over gp_columns. */
const char *gp_column_name_at(int index);

/* Helpers for `write`, which all return true but for NULL text. A fixed-point `value` of 125 with
 * 2 `decimals` is 1.25. */
bool gp_value_text(GString *text, const char *value);
bool gp_value_integer(GString *text, int64_t value);
bool gp_value_fixed(GString *text, int64_t value, int decimals);
bool gp_value_boolean(GString *text, bool value);
