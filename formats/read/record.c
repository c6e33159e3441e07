#include "formats/read/record.h"

#include "formats/read/combine.h"
#include "formats/read/field.h"
#include "formats/read/fold.h"
#include "formats/read/issue.h"
#include "formats/read/kin.h"
#include "formats/read/rule_names.h"
#include "formats/read/symbols.h"
#include "formats/read/word.h"

#include <string.h>

enum { SHORTEST_GRID = 16 };

/* Reads one grid of a record, which `part` describes. */
static void add_grid(gp_reading *reading, int64_t line, gp_record_part part, const gp_shape *shape)
{
    gp_finding *finding = gp_reading_add(reading, line);
    gp_read_word(reading, finding, part.text, part.length, shape);
    finding->part = part;
}

static void find_issue_beside(gp_reading *reading, int first, const char *line)
{
    gp_word words[GP_MAX_WORDS];
    int count = reading->options.history ? gp_words_find(line, words) : 0;
    if (count == 0)
        return;
    g_autoptr(GString) rest = g_string_new(line);
    for (int i = count - 1; i >= 0; i--)
        g_string_erase(rest, words[i].text - line, words[i].length);
    /* A number before a puzzle counts it; one after it is as likely a rating. */
    bool is_numbered = g_ascii_isdigit(line[strspn(line, " \"")]) && words[0].text > line + 1;
    for (int i = first; i < reading->end; i++)
        gp_find_issue(reading, &reading->queue[i], rest->str, is_numbered);
}

void gp_read_loose_record(gp_reading *reading, int64_t number, const char *line,
                          const gp_word *words, int count)
{
    int first = reading->end;
    const gp_shape *shape = reading->options.shape;
    for (int i = 0; i < count; i++)
        add_grid(reading, number,
                 (gp_record_part){.field = i, .text = words[i].text, .length = words[i].length},
                 words[i].is_full && count > 1 ? gp_shape_of_solution(shape) : shape);
    gp_combine(reading, first);
    gp_finding *finding = &reading->queue[first];
    if (reading->end > first + 1 && !strpbrk(line, ",;\t|")) {
        gp_finding_fail(finding, GP_FAULT_UNREADABLE,
                        "more than one puzzle on the line: give each a line of its own, or put "
                        "commas between them");
        gp_reading_drop(reading, first + 1, reading->end - first - 1);
    }
    if (reading->has_pairs && count == 1 && words[0].is_full && words[0].text > line &&
        gp_finding_is_full(finding))
        gp_finding_fail(finding, GP_FAULT_UNREADABLE, "the line has a solution, but no puzzle");
    reading->has_pairs |= finding->has_solution;
    find_issue_beside(reading, first, line);
}

/* A row under its header. */
typedef struct {
    gp_reading *reading;
    int64_t line;
    const gp_header *header;
    char *const *fields;
    int count; /* of those that have names */
    const gp_shape *shape;
} row;

static const char *field_of(const row *r, gp_column_role role)
{
    for (int i = 0; i < r->count; i++)
        if (r->header->roles->data[i] == role && *r->fields[i])
            return r->fields[i];
    return "";
}

/* Columns such as "Givens" and "solutions" may hold counts. */
static bool is_grid_sized(const char *field)
{
    size_t length = strlen(field);
    return length >= SHORTEST_GRID || gp_word_scientific_figures(field, length);
}

/* Returns how many there are. */
static int add_named_grids(const row *r, gp_column_role role)
{
    int count = 0;
    for (int i = 0; i < r->count; i++) {
        if (r->header->roles->data[i] != role || !is_grid_sized(r->fields[i]))
            continue;
        gp_record_part part = {i, role, r->header->names->pdata[i], r->fields[i],
                               .length = gp_uncommented_length(r->fields[i])};
        add_grid(r->reading, r->line, part,
                 role == GP_ROLE_SOLUTION && *field_of(r, GP_ROLE_PUZZLE)
                     ? gp_shape_of_solution(r->shape)
                     : r->shape);
        count++;
    }
    return count;
}

/* Returns how many of them are not full. A long number is more likely a code than a broken grid. */
static int add_other_grids(const row *r, bool has_named)
{
    int puzzles = 0;
    for (int i = 0; i < r->count; i++) {
        gp_column_role role = r->header->roles->data[i];
        gp_word words[GP_MAX_WORDS];
        if (role == GP_ROLE_PUZZLE || role == GP_ROLE_SOLUTION || !is_grid_sized(r->fields[i]) ||
            !gp_words_find(r->fields[i], words))
            continue;
        bool is_code =
            words->cells * 10 < GP_CLASSIC_CELLS * 7 && !memchr(words->text, '.', words->length);
        const char *name = r->header->names->pdata[i];
        gp_record_part part = {i,           GP_ROLE_NONE,  *name ? name : NULL,
                               words->text, words->length, .is_optional = has_named || is_code};
        add_grid(r->reading, r->line, part,
                 words->is_full ? gp_shape_of_solution(r->shape) : r->shape);
        puzzles += !words->is_full;
    }
    return puzzles;
}

static void take_other_fields(const row *r, gp_finding *finding)
{
    for (int i = 0; i < r->count && !finding->fault; i++) {
        gp_column_role role = r->header->roles->data[i];
        const char *name = r->header->names->pdata[i], *text = r->fields[i];
        gp_word words[GP_MAX_WORDS];
        if (role == GP_ROLE_RULES && !strchr("[{", *text))
            gp_take_rule_words(finding, text);
        else if ((role == GP_ROLE_CAGES || role == GP_ROLE_NONE) && gp_text_says_yes(text) &&
                 gp_is_rule_name(name) && (role || !gp_words_find(text, words)))
            gp_take_rule_name(finding, name);
        gp_take_field(r->reading, finding, name, role, text);
    }
}

static bool add_grids(const row *r)
{
    gp_reading *reading = r->reading;
    int first = reading->end, named = add_named_grids(r, GP_ROLE_PUZZLE);
    int puzzles = named + add_other_grids(r, named > 0);
    add_named_grids(r, GP_ROLE_SOLUTION);
    if (puzzles > 0 || (reading->end > first && !(r->header->present & 1U << GP_ROLE_PUZZLE)))
        return true;
    gp_reading_drop(reading, first, reading->end - first);
    char excerpt[GP_EXCERPT_SIZE];
    const char *text = field_of(r, GP_ROLE_PUZZLE);
    if (*text)
        return gp_reading_reject(reading, r->line,
                                 "the puzzle's column holds '%s', which is too short",
                                 gp_excerpt(text, strlen(text), excerpt));
    return gp_reading_reject(reading, r->line, "the row has no puzzle");
}

void gp_read_headed_record(gp_reading *reading, int64_t number, const char *line,
                           const gp_header *header, const GPtrArray *fields)
{
    row r = {reading, number, header, (char *const *)fields->pdata,
             .count = (int)MIN(fields->len, header->roles->len)};
    const char *name = field_of(&r, GP_ROLE_SHAPE);
    gp_error error;
    r.shape = *name ? gp_shape_find(name, &error) : reading->options.shape;
    int first = reading->end;
    if (*name && !r.shape)
        gp_reading_reject(reading, number, "%s", error.message);
    if (reading->end > first || !add_grids(&r))
        return;
    gp_combine(reading, first);
    if (reading->end == first)
        gp_reading_reject(reading, number, "the row has no puzzle");
    for (gp_finding *finding = reading->queue + first; finding < reading->queue + reading->end;
         finding++) {
        take_other_fields(&r, finding);
        gp_tag_column(reading, finding);
    }
    if (!header->present)
        find_issue_beside(reading, first, line);
    else if (reading->options.history && !(header->present & 1U << GP_ROLE_DATE))
        gp_reading_notice(reading, GP_NOTICE_NO_DATES, number,
                          "no column is headed 'date', so no dates are recorded");
}

bool gp_read_hodoku_record(gp_reading *reading, int64_t number, const char *line)
{
    enum { CELLS_FIELD = 3 };
    if (line[0] != ':' || !g_ascii_isdigit(line[1]))
        return false;
    g_auto(GStrv) fields = g_strsplit(line, ":", CELLS_FIELD + 2);
    if (g_strv_length(fields) <= CELLS_FIELD)
        return false;
    gp_cells cells = {0};
    for (const char *at = fields[CELLS_FIELD]; *at; at = g_utf8_next_char(at), cells.count++) {
        bool is_entry = at[0] == '+' && g_ascii_isdigit(at[1]);
        cells.has_entries |= is_entry;
        at += is_entry;
        if (cells.count < GP_MAX_CELLS)
            cells.symbols[cells.count] = is_entry ? '.' : g_utf8_get_char(at);
    }
    const gp_shape *shape = reading->options.shape;
    gp_read_symbols(reading, gp_reading_add(reading, number), &cells, shape ? shape : GP_CLASSIC,
                    "");
    return true;
}

bool gp_read_bare_record(gp_reading *reading, int64_t number, const char line[GP_CLASSIC_CELLS])
{
    bool is_full;
    bool is_read = gp_read_bare_word(&gp_reading_add(reading, number)->puzzle, line, &is_full);
    if (!is_read)
        reading->end--;
    else if (is_full)
        gp_fold(reading, GP_FOLLOWS_AS_WORD);
    return is_read;
}
