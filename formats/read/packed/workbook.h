/* The sheets of an xlsx or ods workbook as CSV, so that they read just as they would if they had
 * been saved that way. A row keeps its number, and a date becomes YYYY-MM-DD. */
#pragma once

#include "files/zip.h"

enum { GP_MAX_CELL_BYTES = 1 << 20 };

typedef struct gp_worksheet {
    char *name;
    GString *text;
} gp_worksheet;

/* What the readers of the two formats fill in. */
typedef struct gp_workbook {
    GPtrArray *sheets;   /* of gp_worksheet; the last is being written */
    size_t bytes;        /* of text held, in all */
    int64_t row, column; /* where the last sheet's text has come to, from 0 */
} gp_workbook;

void gp_workbook_init(gp_workbook *book);
void gp_workbook_clear(gp_workbook *book);

void gp_workbook_add_sheet(gp_workbook *book, const char *name);

/* Cells come in reading order. Fails on one that does not, and at the limits. */
bool gp_workbook_put(gp_workbook *book, int64_t row, int64_t column, const char *text,
                     GError **error);

/* Counts more text as held, and fails at the limit. */
bool gp_workbook_hold(gp_workbook *book, size_t bytes, GError **error);

/* Gives all the rows of each sheet the same number of fields. */
bool gp_workbook_finish(gp_workbook *book, gp_error *error);

#define gp_workbook_fail(error, ...) \
    (g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, __VA_ARGS__), gp_false())

/* Callbacks for an XML part. Names come without their prefixes. Any may be NULL. */
typedef struct gp_part_reader {
    void (*start)(void *state, const char *name, const char **keys, const char **values,
                  GError **error);
    void (*end)(void *state, const char *name, GError **error);
    void (*text)(void *state, const char *text, size_t length, GError **error);
} gp_part_reader;

bool gp_part_read(const gp_zip *zip, const char *path, const gp_part_reader *reader, void *state,
                  gp_error *error);

/* The attribute with this name after any prefix, or "". */
const char *gp_attribute(const char **keys, const char **values, const char *name);
