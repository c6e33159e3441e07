#include "formats/read/packed/xlsx.h"

#include "formats/read/calendar.h"

#include <stdlib.h>
#include <string.h>

#define WORKBOOK "xl/workbook.xml"

enum { DAYS_TO_1904 = 1462, ITEM_BYTES = 64 };

typedef struct {
    gp_workbook *book;
    GHashTable *paths;       /* of the parts, by their ids and by the last word of their types */
    GPtrArray *sheets;       /* a name, then an id, for each */
    GPtrArray *strings;      /* that cells share */
    GHashTable *own_formats; /* the ids of those that show a date */
    GByteArray *date_styles; /* whether each style shows a date */
    bool counts_from_1904, in_cell_styles;

    /* The cell or shared string being read. */
    GString *value;
    bool in_value, in_pronunciation, is_shared, is_date;
    int64_t row, column;
} xlsx;

static bool is(const char *name, const char *wanted)
{
    return strcmp(name, wanted) == 0;
}

static int64_t number_in(const char *text)
{
    int64_t number = g_ascii_strtoll(text, NULL, 10);
    return CLAMP(number, -1, INT32_MAX);
}

static void start_in_index(void *state, const char *name, const char **keys, const char **values,
                           GError **error)
{
    xlsx *x = state;
    for (const char **value = values; *value; value++)
        if (!gp_workbook_hold(x->book, ITEM_BYTES + 2 * strlen(*value), error))
            return;
    if (is(name, "Relationship")) {
        const char *target = gp_attribute(keys, values, "Target");
        g_autofree char *path = g_canonicalize_filename(target, "/xl");
        g_hash_table_insert(x->paths, g_strdup(gp_attribute(keys, values, "Id")),
                            g_strdup(path + 1));
        g_hash_table_insert(x->paths, g_path_get_basename(gp_attribute(keys, values, "Type")),
                            g_strdup(path + 1));
    } else if (is(name, "sheet")) {
        g_ptr_array_add(x->sheets, g_strdup(gp_attribute(keys, values, "name")));
        g_ptr_array_add(x->sheets, g_strdup(gp_attribute(keys, values, "id")));
    } else if (is(name, "workbookPr")) {
        const char *choice = gp_attribute(keys, values, "date1904");
        x->counts_from_1904 = is(choice, "1") || is(choice, "true");
    }
}

/* Whether a format such as `dd "of" mmmm` has a day or a year outside its quotes and brackets. */
static bool shows_date(const char *code)
{
    for (const char *at = code; *at; at++) {
        if (strchr("dDyY", *at))
            return true;
        if (*at == '"' || *at == '[')
            at = strchr(at + 1, *at == '[' ? ']' : '"');
        else if (*at == '\\' && at[1])
            at++;
        if (!at)
            break;
    }
    return false;
}

static bool is_built_in_date(int64_t id)
{
    return (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 36 ||
           (id >= 50 && id <= 58);
}

static void start_in_styles(void *state, const char *name, const char **keys, const char **values,
                            GError **error)
{
    xlsx *x = state;
    const char *id = gp_attribute(keys, values, "numFmtId");
    if (!gp_workbook_hold(x->book, ITEM_BYTES + strlen(id), error))
        return;
    if (is(name, "numFmt") && shows_date(gp_attribute(keys, values, "formatCode")))
        g_hash_table_add(x->own_formats, g_strdup(id));
    if (is(name, "cellXfs") || is(name, "cellStyleXfs"))
        x->in_cell_styles = is(name, "cellXfs");
    guint8 is_date = is_built_in_date(number_in(id)) || g_hash_table_contains(x->own_formats, id);
    if (is(name, "xf") && x->in_cell_styles)
        g_byte_array_append(x->date_styles, &is_date, 1);
}

/* A cell may leave out its place, such as "AB12", when it is the next one. */
static void start_cell(xlsx *x, const char **keys, const char **values)
{
    const char *place = gp_attribute(keys, values, "r"), *type = gp_attribute(keys, values, "t");
    int64_t column = 0;
    for (int i = 0; i < 4 && g_ascii_isupper(place[i]); i++)
        column = column * 26 + place[i] - 'A' + 1;
    x->column = column ? column - 1 : x->column + 1;
    uint64_t style = number_in(gp_attribute(keys, values, "s"));
    x->is_shared = is(type, "s");
    x->is_date =
        (!*type || is(type, "n")) && style < x->date_styles->len && x->date_styles->data[style];
}

static void start_in_cells(void *state, const char *name, const char **keys, const char **values,
                           G_GNUC_UNUSED GError **error)
{
    xlsx *x = state;
    x->in_value = is(name, "v") || (is(name, "t") && !x->in_pronunciation);
    x->in_pronunciation |= is(name, "rPh");
    if (is(name, "c") || is(name, "si"))
        g_string_truncate(x->value, 0);
    if (is(name, "c"))
        start_cell(x, keys, values);
    if (is(name, "row")) {
        const char *number = gp_attribute(keys, values, "r");
        x->row = *number ? number_in(number) - 1 : x->row + 1;
        x->column = -1;
    }
}

static void take_value(void *state, const char *text, size_t length, GError **error)
{
    xlsx *x = state;
    if (x->in_value)
        g_string_append_len(x->value, text, length);
    if (x->value->len > GP_MAX_CELL_BYTES)
        gp_workbook_fail(error, "a cell is longer than the limit of 1 MiB");
}

static void end_cell(xlsx *x, GError **error)
{
    const char *text = x->value->str;
    uint64_t number = number_in(text);
    char date[GP_ENTRY_DATE_SIZE];
    if (x->is_shared && number >= x->strings->len) {
        gp_workbook_fail(error, "a cell's text is missing");
        return;
    }
    if (x->is_shared)
        text = x->strings->pdata[number];
    else if (x->is_date && !strpbrk(text, "eE") &&
             gp_date_of_day_number(number + (x->counts_from_1904 ? DAYS_TO_1904 : 0), date))
        text = date;
    if (*text)
        gp_workbook_put(x->book, x->row, x->column, text, error);
}

static void end_in_cells(void *state, const char *name, GError **error)
{
    xlsx *x = state;
    x->in_value = false;
    x->in_pronunciation &= !is(name, "rPh");
    if (is(name, "si") || is(name, "c"))
        g_string_replace(x->value, "_x000D_", "", 0); /* Excel's carriage return */
    if (is(name, "si") && gp_workbook_hold(x->book, ITEM_BYTES + x->value->len, error))
        g_ptr_array_add(x->strings, g_strdup(x->value->str));
    else if (is(name, "c") && x->value->len > 0)
        end_cell(x, error);
}

static bool read_parts(const gp_zip *zip, xlsx *x, gp_error *error)
{
    static const gp_part_reader index = {.start = start_in_index},
                                styles = {.start = start_in_styles},
                                cells = {start_in_cells, end_in_cells, take_value};
    if (!gp_part_read(zip, "xl/_rels/workbook.xml.rels", &index, x, error) ||
        !gp_part_read(zip, WORKBOOK, &index, x, error))
        return false;
    const char *path = g_hash_table_lookup(x->paths, "styles");
    path = path ? path : "xl/styles.xml";
    if (gp_zip_has(zip, path) && !gp_part_read(zip, path, &styles, x, error))
        return false;
    path = g_hash_table_lookup(x->paths, "sharedStrings");
    path = path ? path : "xl/sharedStrings.xml";
    if (gp_zip_has(zip, path) && !gp_part_read(zip, path, &cells, x, error))
        return false;
    for (unsigned i = 0; i < x->sheets->len; i += 2) {
        path = g_hash_table_lookup(x->paths, x->sheets->pdata[i + 1]);
        gp_workbook_add_sheet(x->book, x->sheets->pdata[i]);
        x->row = -1;
        if (!gp_part_read(zip, path ? path : "", &cells, x, error))
            return false;
    }
    return true;
}

bool gp_xlsx_recognises(const gp_zip *zip)
{
    return gp_zip_has(zip, WORKBOOK);
}

bool gp_xlsx_read(const gp_zip *zip, gp_workbook *book, gp_error *error)
{
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) formats = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GByteArray) date_styles = g_byte_array_new();
    g_autoptr(GString) value = g_string_new(NULL);
    xlsx x = {book, paths, sheets, strings, formats, date_styles, .value = value};
    return read_parts(zip, &x, error);
}
