/* Plain text: decides what each line is, and hands it to the part that reads that kind. One file
 * may mix them all. */
#include "formats/read/block.h"
#include "formats/read/issue.h"
#include "formats/read/prose.h"
#include "formats/read/record.h"
#include "formats/read/word.h"

#include <string.h>

enum { MOST_TITLE_BYTES = 512, MOST_LINES_IN_QUOTES = 100 };

typedef struct {
    gp_reading *reading;
    gp_block block;
    gp_prose prose;
    gp_header *header;
    GPtrArray *fields;
    GString *scratch;
    bool skips_section;
} text_parser;

/* The commonest line by far is a classic puzzle alone, below another, and reading it has to keep up
 * with a solver that does millions a second. */
static bool read_bare_classic(text_parser *parser, int64_t number, const char *line, size_t length)
{
    gp_reading *reading = parser->reading;
    if (length != GP_CLASSIC_CELLS || parser->prose.above != GP_NEIGHBOUR_RECORD ||
        parser->prose.count || parser->header || parser->block.rows->len || parser->block.shape ||
        parser->skips_section || reading->options.shape)
        return false;
    return gp_read_bare_record(reading, number, line);
}

/* Finishes whatever was under way before a line that holds a whole puzzle. */
static void begin_record(text_parser *parser, int64_t number)
{
    gp_block *block = &parser->block;
    gp_block_end(block);
    if (block->shape)
        gp_reading_reject(
            parser->reading, number,
            "'shape:' above heads a grid, not a line: write %s:CELLS, or give " GP_OPTION("shape"),
            block->shape->name);
    block->shape = NULL;
    block->is_solution = false;
    g_string_truncate(block->titles, 0);
    gp_prose_settle(&parser->prose, GP_NEIGHBOUR_RECORD);
}

/* Splits a row, taking more lines while a quoted field is open. */
static bool split_row(text_parser *parser, GString *row)
{
    gp_decoder *decoder = &parser->reading->decoder;
    for (int lines = 1; !gp_fields_split(row->str, parser->header->delimiter, parser->fields);
         lines++) {
        size_t length;
        bool has_room = lines < MOST_LINES_IN_QUOTES && row->len < GP_MAX_LINE_BYTES;
        char *more = has_room ? gp_decoder_line(decoder, &length) : NULL;
        if (!more)
            return false;
        g_string_append_printf(row, "\n%s", gp_cells_simplify(more, parser->scratch));
    }
    return true;
}

static void read_headed(text_parser *parser, int64_t number, const char *line)
{
    gp_reading *reading = parser->reading;
    const gp_header *header = parser->header;
    g_autoptr(GString) row = g_string_new(line);
    begin_record(parser, number);
    if (!split_row(parser, row)) {
        gp_reading_reject(reading, number,
                          "a quote is never closed, so the lines to %" G_GINT64_FORMAT
                          " were not read",
                          reading->decoder.line - 1);
        return;
    }
    gp_word words[GP_MAX_WORDS];
    int count;
    unsigned needed = 1U << GP_ROLE_SHAPE | (reading->options.history ? 1U << GP_ROLE_NUMBER : 0);
    if (gp_header_fits(header, parser->fields))
        gp_read_headed_record(reading, number, header, parser->fields);
    else if (!(header->is_certain && header->present & needed) &&
             (count = gp_words_find(row->str, words)))
        gp_read_loose_record(reading, number, row->str, words, count);
    else
        gp_reading_reject(reading, number, "the row has %u fields, but the header has %u",
                          parser->fields->len, header->roles->len);
}

/* "shape: NAME" with any regions or cages, as the grid format writes it. */
static bool read_shape_line(gp_block *block, const char *line)
{
    if (g_ascii_strncasecmp(line, "shape:", strlen("shape:")) != 0)
        return false;
    g_autofree char *rules = g_strstrip(g_strdup(line + strlen("shape:")));
    size_t length = strcspn(rules, ":");
    const gp_shape *shape = gp_shape_named(rules, length);
    if (!shape)
        return false;
    gp_block_end(block);
    block->shape = shape;
    g_string_assign(block->groups, rules + length);
    return true;
}

static void add_title(gp_block *block, const char *title)
{
    if (block->titles->len > MOST_TITLE_BYTES)
        g_string_truncate(block->titles, 0);
    g_string_append_printf(block->titles, "%.*s\n", MOST_TITLE_BYTES, title);
}

static bool is_certain_header(const char *line)
{
    gp_header *header = gp_header_parse(line);
    bool is_certain = header && header->is_certain;
    gp_header_free(header);
    return is_certain;
}

static bool read_comment(text_parser *parser, const char *line)
{
    if (!gp_is_comment(line + (*line == '"'))) /* a spreadsheet may have quoted it */
        return false;
    /* Not a comment: "#12 PUZZLE", and a header whose first column is "#". */
    size_t figures = *line == '#' ? strspn(line + 1, "0123456789") : 0;
    bool is_number = figures > 0 && figures < 10 && strchr(" \t,;:|", line[1 + figures]);
    gp_word words[GP_MAX_WORDS];
    if ((is_number && gp_words_find(line, words)) ||
        (strspn(line + 1, "\",;\t") > 0 && is_certain_header(line)))
        return false;
    gp_block_gap(&parser->block, GP_GAP_BLANK);
    if (is_number)
        add_title(&parser->block, line);
    if (g_str_has_prefix(line, "#B")) /* the date, in .sdk */
        add_title(&parser->block, line + strlen("#B"));
    return true;
}

/* A player's progress, which some .sdk files keep after the puzzle. */
static bool skips_line(text_parser *parser, const char *line)
{
    if (line[0] == '[' && g_ascii_isalpha(line[1]))
        parser->skips_section = g_ascii_strncasecmp(line, "[State]", strlen("[State]")) == 0 ||
                                g_ascii_strncasecmp(line, "[Pencil", strlen("[Pencil")) == 0;
    return parser->skips_section;
}

static void read_prose(text_parser *parser, int64_t number, const char *line)
{
    gp_block *block = &parser->block;
    gp_block_end(block);
    if (gp_prose_is_remark(line))
        return;
    size_t bracket = line[0] == '[', length = strcspn(line + bracket, "]");
    gp_role role = gp_role_of(line + bracket, length);
    block->is_solution =
        role == GP_ROLE_SOLUTION && g_ascii_tolower(line[bracket + length - 1]) != 's';
    gp_header *header = role ? NULL : gp_header_parse(line); /* one column needs no header */
    if (role || header) {
        gp_header_free(parser->header);
        parser->header = header;
    }
    if (header && header->is_certain)
        gp_prose_settle(&parser->prose, GP_NEIGHBOUR_RECORD);
    else if (!role && !header)
        gp_prose_add(&parser->prose, number, line);
    add_title(block, line);
}

static bool belongs_to_table(const text_parser *parser, const char *line)
{
    const gp_header *header = parser->header;
    return header && header->is_certain && (*line == '"' || strchr(line, header->delimiter)) &&
           !is_certain_header(line);
}

/* A line in which no word is a grid: a row, all the cells spaced out, or text. */
static void read_wordless(text_parser *parser, int64_t number, const char *line,
                          const gp_cells *cells)
{
    gp_reading *reading = parser->reading;
    bool is_cage_wall = parser->block.shape &&
                        gp_shape_reasons_by(parser->block.shape, GP_BY_CAGE_SUMS) &&
                        strchr(line, '+');
    if (cells->count == 0 || gp_prose_is_rule(line) || is_cage_wall) {
        gp_block_gap(&parser->block, line[strspn(line, " \t")] ? GP_GAP_RULE : GP_GAP_BLANK);
    } else if (gp_cells_are_doubtful(cells)) {
        gp_block_add(&parser->block, number, cells);
    } else if (belongs_to_table(parser, line)) {
        read_headed(parser, number, line);
    } else if (gp_cells_are_row(cells) && !gp_prose_is_date(line)) {
        g_clear_pointer(&parser->header, gp_header_free);
        gp_prose_settle(&parser->prose, GP_NEIGHBOUR_GRID);
        gp_block_add(&parser->block, number, cells);
    } else if (gp_cells_are_grid(cells)) {
        begin_record(parser, number);
        gp_finding *finding = gp_reading_add(reading, number);
        /* Uneven pieces may add up to a grid by chance, as when a rating follows a broken one. */
        if (cells->is_regular || !gp_shape_of_cells(cells->count))
            gp_read_symbols(reading, finding, cells, reading->options.shape, "");
        else
            gp_finding_fail(finding, GP_FAULT_UNREADABLE,
                            "the cells are in uneven groups: write them without spaces");
        gp_fold_solution(reading, false);
    } else {
        read_prose(parser, number, line);
    }
}

static void read_line(text_parser *parser, int64_t number, const char *line)
{
    const char *start = line + strspn(line, " ");
    if (read_comment(parser, start + strspn(start, "\t")) || skips_line(parser, start) ||
        read_shape_line(&parser->block, start))
        return;
    if (start[0] == ':' && g_ascii_isdigit(start[1]) && strlen(start) > GP_CLASSIC_CELLS) {
        begin_record(parser, number);
        if (gp_read_hodoku_record(parser->reading, number, start))
            return;
    }
    gp_word words[GP_MAX_WORDS];
    int count = gp_words_find(start, words);
    gp_cells cells;
    /* A short word may be one row of a 16x16, or a third of a classic puzzle. */
    bool is_short = count == 0 || words[0].length <= GP_CLASSIC_CELLS / 3;
    if (is_short) {
        gp_cells_parse(&cells, start, gp_uncommented_length(start));
        bool is_alone = count == 1 && cells.count == words[0].cells && gp_cells_are_row(&cells);
        if ((is_alone && !parser->header) ||
            (count > 1 && cells.is_regular && cells.count == GP_CLASSIC_CELLS))
            count = 0;
    }
    if (count == 0) {
        read_wordless(parser, number, start, &cells);
    } else if (parser->header) {
        read_headed(parser, number, start);
    } else {
        begin_record(parser, number);
        gp_read_loose_record(parser->reading, number, start, words, count);
    }
}

static void *open_text(gp_reading *reading)
{
    text_parser *parser = g_new(text_parser, 1);
    *parser = (text_parser){reading, .prose = {.reading = reading},
                            .fields = g_ptr_array_new_with_free_func(g_free),
                            .scratch = g_string_new(NULL)};
    gp_block_init(&parser->block, reading);
    return parser;
}

static bool step_text(void *state)
{
    text_parser *parser = state;
    int64_t number = parser->reading->decoder.line;
    size_t length;
    char *line = gp_decoder_line(&parser->reading->decoder, &length);
    if (!line) {
        gp_block_end(&parser->block);
        gp_prose_settle(&parser->prose, GP_NEIGHBOUR_NONE);
        return false;
    }
    if (!read_bare_classic(parser, number, line, length))
        read_line(parser, number, gp_cells_simplify(line, parser->scratch));
    return true;
}

static void close_text(void *state)
{
    text_parser *parser = state;
    gp_block_clear(&parser->block);
    gp_header_free(parser->header);
    g_ptr_array_unref(parser->fields);
    g_string_free(parser->scratch, true);
    g_free(parser);
}

const gp_parser gp_text_parser = {.open = open_text, .step = step_text, .close = close_text};
