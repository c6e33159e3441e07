#include "formats/read/packed/workbook.h"

#include "files/decoder.h"

#include <string.h>

enum { MIB = 1 << 20, MOST_MIB = 128, MOST_ROWS = 1 << 20, MOST_COLUMNS = 1 << 14 };
enum { MOST_DEPTH = 64, LONGEST_TAG = 4 * MIB, SHEET_BYTES = 1 << 14 };

/* Stands between cells until the sheet is finished, so that rows are easy to measure. */
#define BETWEEN '\t'

static void free_sheet(void *data)
{
    gp_worksheet *sheet = data;
    g_free(sheet->name);
    if (sheet->text)
        g_string_free(sheet->text, true);
    g_free(sheet);
}

void gp_workbook_init(gp_workbook *book)
{
    *book = (gp_workbook){.sheets = g_ptr_array_new_with_free_func(free_sheet)};
}

void gp_workbook_clear(gp_workbook *book)
{
    g_clear_pointer(&book->sheets, g_ptr_array_unref);
}

void gp_workbook_add_sheet(gp_workbook *book, const char *name)
{
    gp_worksheet *sheet = g_new(gp_worksheet, 1);
    *sheet = (gp_worksheet){g_strdup(name), g_string_new(NULL)};
    g_ptr_array_add(book->sheets, sheet);
    book->bytes += SHEET_BYTES + strlen(name); /* so that there is a limit to their number too */
    book->row = book->column = 0;
}

bool gp_workbook_hold(gp_workbook *book, size_t bytes, GError **error)
{
    book->bytes += bytes;
    if (book->bytes <= (size_t)MOST_MIB * MIB)
        return true;
    return gp_workbook_fail(error, "its cells hold more than the limit of %d MiB: save it as CSV",
                            MOST_MIB);
}

static void append_field(GString *out, const char *text)
{
    bool needs_quotes = strpbrk(text, ",\"\n") != NULL;
    g_string_append(out, needs_quotes ? "\"" : "");
    for (const char *at = text; *at; at++) {
        g_string_append_c(out, g_ascii_iscntrl(*at) ? ' ' : *at);
        if (*at == '"')
            g_string_append_c(out, '"');
    }
    g_string_append(out, needs_quotes ? "\"" : "");
}

bool gp_workbook_put(gp_workbook *book, int64_t row, int64_t column, const char *text,
                     GError **error)
{
    GPtrArray *sheets = book->sheets;
    GString *out = sheets->len ? ((gp_worksheet *)sheets->pdata[sheets->len - 1])->text : NULL;
    bool is_next = row > book->row ? column >= 0
                                   : out && row == book->row && column >= book->column + !!out->len;
    if (!out || !is_next || row >= MOST_ROWS || column >= MOST_COLUMNS)
        return gp_workbook_fail(error, "a cell is out of order, or outside the sheet");
    size_t before = out->len;
    for (; book->row < row; book->row++, book->column = 0)
        g_string_append_c(out, '\n');
    for (; book->column < column; book->column++)
        g_string_append_c(out, BETWEEN);
    append_field(out, text);
    return gp_workbook_hold(book, out->len - before, error);
}

/* Counts the separators of the row at `*at`, and moves on to its end. */
static size_t measure_row(const char **at)
{
    size_t count = 0;
    for (; **at && **at != '\n'; ++*at)
        count += **at == BETWEEN;
    return count;
}

static bool square_off(gp_workbook *book, gp_worksheet *sheet, GError **error)
{
    size_t widest = 0;
    for (const char *at = sheet->text->str; *at; at += *at == '\n') {
        size_t count = measure_row(&at);
        widest = MAX(widest, count);
    }
    g_autoptr(GString) ragged = sheet->text;
    sheet->text = g_string_new(NULL);
    for (const char *at = ragged->str; *at; at += *at == '\n') {
        const char *start = at;
        size_t missing = widest - measure_row(&at);
        if (!gp_workbook_hold(book, missing, error))
            return false;
        g_string_append_len(sheet->text, start, at - start);
        while (missing--)
            g_string_append_c(sheet->text, BETWEEN);
        g_string_append_c(sheet->text, '\n');
    }
    g_strdelimit(sheet->text->str, (char[]){BETWEEN, '\0'}, ',');
    return true;
}

bool gp_workbook_finish(gp_workbook *book, gp_error *error)
{
    g_autoptr(GError) failure = NULL;
    for (unsigned i = 0; i < book->sheets->len; i++)
        if (!square_off(book, book->sheets->pdata[i], &failure))
            return gp_fail(error, "%s", failure->message);
    return true;
}

typedef struct {
    const gp_part_reader *reader;
    void *state;
    int depth;
    size_t unparsed; /* bytes since the last tag */
} part;

static const char *without_prefix(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *gp_attribute(const char **keys, const char **values, const char *name)
{
    for (; *keys; keys++, values++)
        if (strcmp(without_prefix(*keys), name) == 0)
            return *values;
    return "";
}

static void start_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name,
                          const char **keys, const char **values, void *data, GError **error)
{
    part *p = data;
    p->unparsed = 0;
    if (++p->depth > MOST_DEPTH)
        gp_workbook_fail(error, "it is nested deeper than the limit of %d levels", MOST_DEPTH);
    else if (p->reader->start)
        p->reader->start(p->state, without_prefix(name), keys, values, error);
}

static void end_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name, void *data,
                        GError **error)
{
    part *p = data;
    p->depth--;
    if (p->reader->end)
        p->reader->end(p->state, without_prefix(name), error);
}

static void take_text(G_GNUC_UNUSED GMarkupParseContext *context, const char *text, gsize length,
                      void *data, GError **error)
{
    part *p = data;
    if (p->reader->text)
        p->reader->text(p->state, text, length, error);
}

bool gp_part_read(const gp_zip *zip, const char *path, const gp_part_reader *reader, void *state,
                  gp_error *error)
{
    static const GMarkupParser callbacks = {start_element, end_element, take_text, NULL, NULL};
    part p = {.reader = reader, .state = state};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&callbacks, G_MARKUP_TREAT_CDATA_AS_TEXT, &p, NULL);
    g_autoptr(gp_stream) stream = gp_zip_read(zip, path);
    g_auto(gp_decoder) decoder;
    gp_decoder_open(&decoder, stream);
    g_autoptr(GError) failure = NULL;
    do {
        p.unparsed += decoder.length;
        if (p.unparsed > LONGEST_TAG)
            return gp_fail(error, "a cell or tag is longer than the limit of 4 MiB");
        if (!g_markup_parse_context_parse(context, decoder.text, decoder.length, &failure))
            return gp_fail(error, "%.300s", failure->message);
        gp_decoder_take(&decoder, decoder.length);
    } while (gp_decoder_fill(&decoder));
    if (decoder.has_failed)
        return gp_fail(error, "%s", decoder.failure.message);
    return g_markup_parse_context_end_parse(context, &failure) ||
           gp_fail(error, "%.300s", failure->message);
}
