/* Rows of CSV, TSV and aligned tables, and the header that says what their fields are. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    GP_ROLE_NONE,
    GP_ROLE_PUZZLE,
    GP_ROLE_SOLUTION,
    GP_ROLE_SHAPE,
    GP_ROLE_DATE,
    GP_ROLE_NUMBER,
    /* The rest do not show that a line is a header. */
    GP_ROLE_REGIONS,
    GP_ROLE_CAGES,
    GP_ROLE_RULES,
    GP_ROLE_COUNT,
} gp_column_role;

/* What a column's name or a JSON key stands for, whatever its case and punctuation. */
gp_column_role gp_role_of(const char *name, size_t length);

/* The same test for other `names`, which are in lower case with a space before and after each. */
bool gp_name_is_among(const char *name, size_t length, const char *names);

/* Whether a field holds something, other than a word for no or for nothing. */
bool gp_text_says_yes(const char *text);

typedef struct gp_header {
    char delimiter; /* a space stands for any run of them */
    GPtrArray *names;
    GByteArray *roles;
    unsigned present; /* bit `1 << role` for each */
    bool is_certain;  /* it cannot be a title that happens to say "Sudoku" */
    unsigned width;   /* the fields in its line */
    /* Classic grids with a column for each cell. Among the names and roles, each is one puzzle. */
    struct {
        unsigned first, grids;
    } spread;
} gp_header;

/* NULL unless the line names some column that matters, or failing that has several fields. */
gp_header *gp_header_parse(const char *line);
void gp_header_free(gp_header *header);

bool gp_is_certain_header(const char *line);

/* The fields of a line, unquoted and trimmed, in `fields`, which must free them. Returns false if
 * the line ends inside quotes, so that the row goes on in the next. */
bool gp_fields_split(const char *line, char delimiter, GPtrArray *fields);

/* Whether a row's fields stand under the header's names. Empty ones may be added at the end, or
 * left off, unless cells have columns of their own. */
bool gp_header_fits(const gp_header *header, const GPtrArray *fields);
