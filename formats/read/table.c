#include "formats/read/table.h"

#include "formats/read/ascii.h"
#include "formats/read/cell.h"
#include "formats/read/record.h"

#include <string.h>

enum { MOST_LINES_IN_QUOTES = 100 };

void gp_table_init(gp_table *table, gp_reading *reading)
{
    *table = (gp_table){reading, .fields = g_ptr_array_new_with_free_func(g_free)};
}

void gp_table_clear(gp_table *table)
{
    gp_header_free(table->header);
    gp_header_free(table->title);
    g_ptr_array_unref(table->fields);
}

void gp_table_end(gp_table *table)
{
    g_clear_pointer(&table->header, gp_header_free);
}

const gp_header *gp_table_take_heading(gp_table *table, const char *line, gp_column_role role)
{
    gp_header *header = role ? NULL : gp_header_parse(line); /* one column needs no header */
    g_clear_pointer(&table->title, gp_header_free);
    if (header && !header->present)
        table->title = g_steal_pointer(&header);
    if (role || header) {
        gp_table_end(table);
        table->header = header;
    }
    return header;
}

bool gp_table_holds(const gp_table *table, const char *line)
{
    const gp_header *header = table->header;
    bool has_quoted_grid = header && header->present & 1U << GP_ROLE_PUZZLE && strstr(line, "\"[");
    return header && (header->is_certain || has_quoted_grid) &&
           (*line == '"' || strchr(line, header->delimiter)) && !gp_is_certain_header(line);
}

void gp_table_read_words(gp_table *table, int64_t number, const char *line, const gp_word *words,
                         int count, gp_following following)
{
    gp_reading *reading = table->reading;
    const gp_header *title = table->title;
    int before = reading->end;
    reading->is_program |= strstr(line, " = \"") || strstr(line, " = '");
    if (title && gp_fields_split(line, title->delimiter, table->fields) &&
        table->fields->len == title->names->len)
        gp_read_headed_record(reading, number, line, title, table->fields);
    else
        gp_read_loose_record(reading, number, line, words, count);
    if (reading->end == before + 1)
        gp_fold(reading, following);
}

static bool split_row(gp_table *table, GString *row)
{
    gp_decoder *decoder = &table->reading->decoder;
    for (int lines = 1; !gp_fields_split(row->str, table->header->delimiter, table->fields);
         lines++) {
        size_t length;
        bool has_room = lines < MOST_LINES_IN_QUOTES && row->len < GP_MAX_LINE_BYTES;
        char *more = has_room ? gp_decoder_line(decoder, &length) : NULL;
        if (!more)
            return false;
        g_autoptr(GString) scratch = g_string_new(NULL);
        g_string_append_printf(row, "\n%s", gp_ascii_simplify(more, scratch));
    }
    return true;
}

/* Makes one field of the cells in each of the header's spread grids. The row must be whole. */
static bool gather_cells(gp_table *table, int64_t number)
{
    const gp_header *header = table->header;
    GPtrArray *fields = table->fields;
    for (unsigned at = header->spread.first; at < header->spread.first + header->spread.grids;
         at++) {
        g_autoptr(GString) word = g_string_new(NULL);
        for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
            const char *text = fields->pdata[at + cell];
            gunichar symbol = gp_symbol_of_field(text, strlen(text));
            if (!gp_symbol_fits(symbol, 0))
                return gp_reading_reject(table->reading, number,
                                         "column %u holds no digit from 1 to 9",
                                         at + cell + header->width - fields->len + 1);
            g_string_append_c(word, gp_symbol_is_blank(symbol) ? '.' : (char)symbol);
        }
        g_ptr_array_remove_range(fields, at, GP_CLASSIC_CELLS);
        g_ptr_array_insert(fields, (int)at, g_strdup(word->str));
    }
    return true;
}

void gp_table_read_row(gp_table *table, int64_t number, const char *line, gp_following following)
{
    gp_reading *reading = table->reading;
    const gp_header *header = table->header;
    g_autoptr(GString) row = g_string_new(line);
    if (!split_row(table, row)) {
        gp_reading_reject(reading, number,
                          "a quote is never closed, so the lines to %" G_GINT64_FORMAT
                          " were not read",
                          reading->decoder.line - 1);
        return;
    }
    gp_word words[GP_MAX_WORDS];
    int count;
    unsigned needed = 1U << GP_ROLE_SHAPE | (reading->options.history ? 1U << GP_ROLE_NUMBER : 0);
    if (gp_header_fits(header, table->fields)) {
        if (gather_cells(table, number))
            gp_read_headed_record(reading, number, row->str, header, table->fields);
    } else if (!(header->is_certain && header->present & needed) &&
               (count = gp_words_find(row->str, words))) {
        gp_table_read_words(table, number, row->str, words, count, following);
    } else {
        gp_reading_reject(reading, number, "the row has %u fields, but the header has %u",
                          table->fields->len, header->width);
    }
}
