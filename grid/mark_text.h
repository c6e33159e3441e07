/* The fields of a puzzle's word that hold its marks. grid/text.h describes them. */
#pragma once

#include "grid/marks.h"

typedef struct gp_text_field {
    const char *text;
    size_t length;
} gp_text_field;

/* More than any kind's fields can take. */
enum { GP_MARK_TEXT_SIZE = 3 * GP_MARK_BYTES };

/* How the kind's fields are written, such as ":CAGES:SUMS". It has a colon for each. */
const char *gp_mark_text_form(const gp_kind *kind);

/* Writes them, each after a colon. Returns the length; there is no NUL. */
size_t gp_mark_text_write(const gp_puzzle *puzzle, const gp_kind *kind, char *text);

/* Adds the marks, which have yet to be checked and sorted. */
bool gp_mark_text_read(gp_puzzle *puzzle, const gp_kind *kind, const gp_text_field *fields,
                       gp_error *error);
