#include "formats/read/packed/ods.h"

#include <string.h>

#define CONTENT "content.xml"

/* A row may stand for several that are the same, and so may a cell. */
typedef struct {
    int64_t column, repeats;
    char *text;
} ods_cell;

typedef struct {
    gp_workbook *book;
    GArray *cells; /* of the row, but for the empty ones */
    int64_t row, row_repeats, column, column_repeats;
    GString *value;
    bool wants_text; /* the cell has no value but what it shows */
    int paragraphs;  /* that are open */
    int notes;       /* comments and drawings that are open, whose text is not the cell's */
} ods;

static bool is_cell(const char *name)
{
    return strcmp(name, "table-cell") == 0 || strcmp(name, "covered-table-cell") == 0;
}

static bool is_note(const char *name)
{
    return strcmp(name, "annotation") == 0 || strcmp(name, "frame") == 0;
}

static int64_t count_in(const char **keys, const char **values, const char *name)
{
    int64_t count = g_ascii_strtoll(gp_attribute(keys, values, name), NULL, 10);
    return CLAMP(count, 1, INT32_MAX);
}

static void take_text(void *state, const char *text, size_t length, GError **error)
{
    ods *o = state;
    if (o->wants_text && o->paragraphs > 0 && o->notes == 0)
        g_string_append_len(o->value, text, length);
    if (o->value->len > GP_MAX_CELL_BYTES)
        gp_workbook_fail(error, "a cell is longer than the limit of 1 MiB");
}

static void start_element(void *state, const char *name, const char **keys, const char **values,
                          GError **error)
{
    enum { MOST_SPACES = 100 };
    ods *o = state;
    o->notes += is_note(name);
    if (o->notes > 0)
        return;
    if (strcmp(name, "table") == 0 && gp_workbook_hold(o->book, 0, error)) {
        gp_workbook_add_sheet(o->book, gp_attribute(keys, values, "name"));
        o->row = 0;
    } else if (strcmp(name, "table-row") == 0) {
        o->row_repeats = count_in(keys, values, "number-rows-repeated");
        o->column = 0;
    } else if (is_cell(name)) {
        o->column_repeats = count_in(keys, values, "number-columns-repeated");
        const char *date = gp_attribute(keys, values, "date-value");
        g_string_assign(o->value, *date ? date : gp_attribute(keys, values, "value"));
        o->wants_text = o->value->len == 0;
    } else if (strcmp(name, "p") == 0 || strcmp(name, "line-break") == 0) {
        o->paragraphs += *name == 'p';
        take_text(o, "\n", o->value->len > 0, error);
    } else if (strcmp(name, "s") == 0 || strcmp(name, "tab") == 0) {
        int64_t count = count_in(keys, values, "c");
        g_autofree char *spaces = g_strnfill(MIN(count, MOST_SPACES), ' ');
        take_text(o, spaces, strlen(spaces), error);
    }
}

static bool put_row(const ods *o, int64_t row, GError **error)
{
    for (unsigned i = 0; i < o->cells->len; i++) {
        const ods_cell *cell = &g_array_index(o->cells, ods_cell, i);
        for (int64_t copy = 0; copy < cell->repeats; copy++)
            if (!gp_workbook_put(o->book, row, cell->column + copy, cell->text, error))
                return false;
    }
    return true;
}

static void end_element(void *state, const char *name, GError **error)
{
    ods *o = state;
    if (o->notes > 0) {
        o->notes -= is_note(name);
    } else if (strcmp(name, "p") == 0) {
        o->paragraphs--;
    } else if (is_cell(name)) {
        if (o->value->len > 0 &&
            gp_workbook_hold(o->book, sizeof(ods_cell) + o->value->len / 2, error)) {
            ods_cell cell = {o->column, o->column_repeats, g_strdup(o->value->str)};
            g_array_append_val(o->cells, cell);
        }
        o->column += o->column_repeats;
        o->wants_text = false;
    } else if (strcmp(name, "table-row") == 0) {
        for (int64_t copy = 0; copy < o->row_repeats && o->cells->len > 0; copy++)
            if (!put_row(o, o->row + copy, error))
                break;
        o->row += o->row_repeats;
        g_array_set_size(o->cells, 0);
    }
}

static void clear_cell(void *cell)
{
    g_free(((ods_cell *)cell)->text);
}

bool gp_ods_recognises(const gp_zip *zip)
{
    g_autoptr(gp_stream) type = gp_zip_read(zip, "mimetype");
    return gp_stream_starts_with(type, "application/vnd.oasis.opendocument.spreadsheet");
}

bool gp_ods_read(const gp_zip *zip, gp_workbook *book, gp_error *error)
{
    static const gp_part_reader reader = {start_element, end_element, take_text};
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(ods_cell));
    g_array_set_clear_func(cells, clear_cell);
    g_autoptr(GString) value = g_string_new(NULL);
    return gp_part_read(zip, CONTENT, &reader, &(ods){book, cells, .value = value}, error);
}
