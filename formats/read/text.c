/* Plain text: decides what each line is, and hands it to the part that reads that kind. One file
 * may mix them all. */
#include "base/memory.h"
#include "formats/read/ascii.h"
#include "formats/read/block.h"
#include "formats/read/document/literal.h"
#include "formats/read/document/opening.h"
#include "formats/read/draft.h"
#include "formats/read/drawn/rewrite.h"
#include "formats/read/fold.h"
#include "formats/read/prose.h"
#include "formats/read/record.h"
#include "formats/read/symbols.h"
#include "formats/read/table.h"

#include <string.h>

enum { MOST_TITLE_BYTES = 512, SMALLEST_ROW = 4, SIDE = 9, LOOK_AHEAD = 1 << 15 };

typedef struct {
    gp_reading *reading;
    gp_block block;
    gp_prose prose;
    gp_table table;
    gp_literal *literal; /* that is being read */
    GString *scratch;
    bool skips_section;
    bool is_rewriting;
    gp_following following; /* what the next word is to the finding before it */
} text_parser;

static void read_line(text_parser *parser, int64_t number, const char *line);

/* The commonest line by far is a classic puzzle alone, below another, and reading it has to keep up
 * with a solver that does millions a second. */
static bool read_bare_classic(text_parser *parser)
{
    gp_reading *reading = parser->reading;
    gp_decoder *decoder = &reading->decoder;
    if (decoder->length <= GP_CLASSIC_CELLS || decoder->text[GP_CLASSIC_CELLS] != '\n' ||
        parser->prose.above != GP_NEIGHBOUR_RECORD || parser->prose.count || parser->table.header ||
        parser->block.rows->len || parser->block.shape || parser->skips_section ||
        reading->options.shape)
        return false;
    const gp_finding *last = reading->end > 0 ? &reading->queue[reading->end - 1] : NULL;
    if ((last && (last->lacks_givens || last->is_zero_based)) ||
        !gp_read_bare_record(reading, decoder->line, decoder->text))
        return false;
    decoder->text += GP_CLASSIC_CELLS + 1;
    decoder->length -= GP_CLASSIC_CELLS + 1;
    decoder->line++;
    return true;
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

static void read_row(text_parser *parser, int64_t number, const char *line)
{
    begin_record(parser, number);
    gp_table_read_row(&parser->table, number, line, parser->following);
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

static bool read_comment(text_parser *parser, const char *line)
{
    if (!gp_is_comment(line + (*line == '"'))) /* a spreadsheet may have quoted it */
        return false;
    /* Not a comment: "#12 PUZZLE", and a header whose first column is "#". */
    size_t figures = *line == '#' ? strspn(line + 1, "0123456789") : 0;
    bool is_number = figures > 0 && figures < 10 && strchr(" \t,;:|", line[1 + figures]);
    gp_word words[GP_MAX_WORDS];
    if ((is_number && gp_words_find(line, words)) ||
        (strspn(line + 1, "\",;\t") > 0 && gp_is_certain_header(line)))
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
    gp_column_role role = gp_role_of(line + bracket, length);
    block->is_solution =
        role == GP_ROLE_SOLUTION && g_ascii_tolower(line[bracket + length - 1]) != 's';
    parser->reading->is_program |= line[0] == '\\'; /* LaTeX */
    const gp_header *header = gp_table_take_heading(&parser->table, line, role);
    if (header && header->is_certain)
        gp_prose_settle(&parser->prose, GP_NEIGHBOUR_RECORD);
    else if (!role && !header)
        gp_prose_add(&parser->prose, number, line);
    add_title(block, line);
}

/* The part of the last title that stands above each of several grids. Release with g_strfreev(). */
static char **split_title(const char *titles, int count)
{
    g_autofree char *all = g_strstrip(g_strdup(titles));
    const char *last = strrchr(all, '\n') ? strrchr(all, '\n') + 1 : all;
    g_autofree char *line = g_strndup(last + strspn(last, " \t,;"), MOST_TITLE_BYTES);
    for (size_t end = strlen(line); end > 0 && strchr(",;", line[end - 1]);)
        line[--end] = '\0';
    char **parts = g_regex_split_simple("[ \t,;]{2}[ \t,;]+|  +|\t+", line, G_REGEX_RAW, 0);
    if ((int)g_strv_length(parts) != count)
        g_clear_pointer(&parts, g_strfreev);
    return parts;
}

static void read_rewritten(text_parser *parser, int64_t number, const gp_rewrite *rewrite)
{
    gp_block *block = &parser->block;
    if (rewrite->lane_count > 1)
        gp_block_end(block);
    g_auto(GStrv) titles =
        rewrite->lane_count > 1 ? split_title(block->titles->str, rewrite->lane_count) : NULL;
    parser->is_rewriting = true;
    parser->following = rewrite->is_marks ? GP_FOLLOWS_AS_MARKS : GP_FOLLOWS_AS_WORD;
    for (unsigned i = 0; rewrite->output && i < rewrite->output->len; i++) {
        const gp_rewritten_line *line = &g_array_index(rewrite->output, gp_rewritten_line, i);
        bool starts_lane = i == 0 || line->lane != line[-1].lane;
        if (starts_lane && i > 0)
            gp_block_end(block);
        if (starts_lane && titles)
            g_string_assign(block->titles, titles[line->lane]);
        read_line(parser, number + line->source, line->text);
    }
    parser->is_rewriting = false;
    parser->following = GP_FOLLOWS_AS_WORD;
    char excerpt[GP_EXCERPT_SIZE];
    if (rewrite->side_text)
        gp_reading_notice(parser->reading, GP_NOTICE_TEXT, number,
                          "text beside a grid, such as '%s', is passed over",
                          gp_excerpt(rewrite->side_text, strlen(rewrite->side_text), excerpt));
}

/* Returns whether the line starts a form that has been read, with any more lines of it. */
static bool read_drawn(text_parser *parser, int64_t number, const char *line, const gp_cells *cells)
{
    static gp_rewriter *const rewriters[] = {
        gp_rewrite_frames, gp_rewrite_lanes,   gp_rewrite_sheet_lanes, gp_rewrite_blanks,
        gp_rewrite_latex,  gp_rewrite_letters, gp_rewrite_solo_save};
    gp_decoder *decoder = &parser->reading->decoder;
    if (!line[strspn(line, ".0123456789")] && cells->count >= SIDE) /* the usual row */
        return false;
    g_auto(gp_rewrite) rewrite;
    gp_rewrite_init(&rewrite, line, decoder->text);
    rewrite.is_between_grids = gp_block_is_between_grids(&parser->block);
    int lines = 0;
    for (int i = 0; i < GP_LENGTH(rewriters) && lines == 0; i++)
        lines = rewriters[i](&rewrite, cells);
    if (lines == 0)
        return false;
    gp_table_end(&parser->table);
    if (rewrite.refusal) {
        begin_record(parser, number);
        gp_reading_reject(parser->reading, number, "%s", rewrite.refusal);
    } else {
        read_rewritten(parser, number, &rewrite);
    }
    for (size_t length; --lines > 0;)
        gp_decoder_line(decoder, &length);
    return true;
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
    } else if (gp_table_holds(&parser->table, line)) {
        read_row(parser, number, line);
    } else if (gp_cells_are_row(cells) && !gp_prose_is_date(line) && !gp_prose_is_move(line) &&
               (cells->count >= SMALLEST_ROW || !reading->is_program)) {
        gp_table_end(&parser->table);
        gp_prose_settle(&parser->prose, GP_NEIGHBOUR_GRID);
        gp_block_add(&parser->block, number, cells);
    } else if (gp_cells_are_grid(cells) && !gp_is_certain_header(line)) {
        begin_record(parser, number);
        gp_finding *finding = gp_reading_add(reading, number);
        /* Uneven pieces may add up to a grid by chance, as when a rating follows a broken one. */
        if (cells->is_regular || !gp_shape_of_cells(cells->count))
            gp_read_symbols(reading, finding, cells, reading->options.shape, "");
        else
            gp_finding_fail(finding, GP_FAULT_UNREADABLE,
                            "the cells are in uneven groups: write them without spaces");
        gp_fold(reading, GP_FOLLOWS_AS_WORD);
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
    gp_cells cells;
    bool has_blanks = gp_cells_parse_blanks(&cells, line, strlen(line)) &&
                      gp_block_is_between_grids(&parser->block);
    words[0] = (gp_word){line, GP_CLASSIC_CELLS, .cells = GP_CLASSIC_CELLS};
    int count = has_blanks ? 1 : gp_words_find(start, words);
    /* A short word may be one row of a 16x16, or a third of a classic puzzle. */
    bool is_short = count == 0 || words[0].length <= GP_CLASSIC_CELLS / 3;
    if (is_short) {
        gp_cells_parse(&cells, start, gp_uncommented_length(start));
        bool is_alone = count == 1 && cells.count == words[0].cells && gp_cells_are_row(&cells);
        if ((is_alone && !parser->table.header) ||
            (count > 1 && cells.is_regular && cells.count == GP_CLASSIC_CELLS))
            count = 0;
    }
    if (count == 0) {
        if (parser->is_rewriting || gp_table_holds(&parser->table, start) ||
            !read_drawn(parser, number, line, &cells))
            read_wordless(parser, number, start, &cells);
    } else if (parser->table.header && !has_blanks) {
        read_row(parser, number, start);
    } else {
        begin_record(parser, number);
        gp_table_read_words(&parser->table, number, has_blanks ? line : start, words, count,
                            parser->following);
    }
}

static void *open_text(gp_reading *reading)
{
    text_parser *parser = g_new(text_parser, 1);
    *parser = (text_parser){reading, .prose = {.reading = reading}, .scratch = g_string_new(NULL)};
    gp_block_init(&parser->block, reading);
    gp_table_init(&parser->table, reading);
    return parser;
}

static bool open_literal(text_parser *parser)
{
    gp_decoder *decoder = &parser->reading->decoder;
    const gp_header *header = parser->table.header;
    bool is_in_table = header && (header->is_certain || parser->prose.above == GP_NEIGHBOUR_RECORD);
    const char *opening =
        is_in_table || parser->skips_section ? NULL : gp_literal_opening(decoder->text);
    if (!opening)
        return false;
    gp_block_end(&parser->block);
    gp_prose_settle(&parser->prose, GP_NEIGHBOUR_GRID);
    gp_table_end(&parser->table);
    parser->literal = gp_literal_open(parser->reading, opening);
    return true;
}

static bool step_text(void *state)
{
    text_parser *parser = state;
    gp_decoder *decoder = &parser->reading->decoder;
    if (parser->literal) {
        if (!gp_literal_step(parser->literal))
            g_clear_pointer(&parser->literal, gp_literal_free);
        return true;
    }
    if (read_bare_classic(parser))
        return true;
    while (decoder->length < LOOK_AHEAD && gp_decoder_fill(decoder))
        continue;
    size_t blank_lines = *decoder->text == '\n' ? strspn(decoder->text, "\n") : 0;
    if (blank_lines > 2) /* which say no more than two do */
        gp_decoder_take(decoder, blank_lines - 2);
    if (open_literal(parser))
        return true;
    int64_t number = decoder->line;
    size_t length;
    char *line = gp_decoder_line(decoder, &length);
    if (line) {
        read_line(parser, number, gp_ascii_simplify(line, parser->scratch));
    } else {
        gp_block_end(&parser->block);
        gp_prose_settle(&parser->prose, GP_NEIGHBOUR_NONE);
    }
    return line != NULL;
}

static void close_text(void *state)
{
    text_parser *parser = state;
    gp_block_clear(&parser->block);
    gp_table_clear(&parser->table);
    g_clear_pointer(&parser->literal, gp_literal_free);
    g_string_free(parser->scratch, true);
    g_free(parser);
}

const gp_parser gp_text_parser = {.open = open_text, .step = step_text, .close = close_text};
