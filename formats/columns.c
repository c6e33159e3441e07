#include "formats/columns.h"

#include "base/memory.h"
#include "formats/write/append.h"
#include "grid/rules.h"
#include "grid/symmetry.h"

bool gp_value_text(GString *text, const char *value)
{
    if (value)
        gp_append(text, value, strlen(value));
    return value != NULL;
}

bool gp_value_fixed(GString *text, int64_t value, int decimals)
{
    char digits[48];
    char *end = digits + sizeof digits, *start = end;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    for (int place = 0; rest || place <= decimals; place++, rest /= 10) {
        if (place > 0 && place == decimals)
            *--start = '.';
        *--start = '0' + rest % 10;
    }
    if (value < 0)
        *--start = '-';
    for (; start < end; start++)
        g_string_append_c(text, *start);
    return true;
}

bool gp_value_integer(GString *text, int64_t value)
{
    return gp_value_fixed(text, value, 0);
}

bool gp_value_boolean(GString *text, bool value)
{
    return gp_value_text(text, value ? "true" : "false");
}

static bool write_word(GString *text, const gp_puzzle *puzzle)
{
    gp_append_done(text, gp_puzzle_write(puzzle, gp_append_room(text, GP_TEXT_SIZE)));
    return true;
}

static bool write_id(const gp_row *row, GString *text)
{
    return gp_value_text(text, row->record->keys.id);
}

static bool write_shape(const gp_row *row, GString *text)
{
    return gp_value_text(text, row->record->puzzle.shape->name);
}

static bool write_clues(const gp_row *row, GString *text)
{
    return gp_value_integer(text, gp_puzzle_clues(&row->record->puzzle));
}

static bool write_symmetry(const gp_row *row, GString *text)
{
    return gp_value_text(text, gp_symmetry_name(gp_puzzle_symmetry(&row->record->puzzle)));
}

static bool write_puzzle(const gp_row *row, GString *text)
{
    return write_word(text, &row->record->puzzle);
}

static bool write_solution(const gp_row *row, GString *text)
{
    gp_puzzle solved = gp_puzzle_with_digits(&row->record->puzzle, row->record->solution);
    return write_word(text, &solved);
}

static bool write_status(const gp_row *row, GString *text)
{
    return gp_value_text(text, gp_status_name(row->record->count.status));
}

static bool write_solutions(const gp_row *row, GString *text)
{
    const gp_count *count = &row->record->count;
    return count->status != GP_STATUS_UNKNOWN && gp_value_integer(text, count->solutions);
}

static bool write_grade(const gp_row *row, GString *text)
{
    return gp_value_text(text, gp_grade_name(row->record->difficulty.grade));
}

static bool write_on_grade(const gp_row *row, GString *text)
{
    return gp_value_boolean(text, row->record->difficulty.on_grade);
}

static bool write_rating(const gp_row *row, GString *text)
{
    int rating = row->record->difficulty.rating;
    return rating != GP_UNMEASURED && gp_value_fixed(text, rating, 1);
}

static bool write_minutes(const gp_row *row, GString *text)
{
    int minutes = row->record->difficulty.minutes;
    return minutes != GP_UNMEASURED && gp_value_fixed(text, minutes, 2);
}

static bool write_hardest(const gp_row *row, GString *text)
{
    const gp_difficulty *difficulty = &row->record->difficulty;
    if (difficulty->rating == GP_UNMEASURED)
        return gp_value_text(text, gp_grade_name(GP_GRADE_BEYOND));
    return difficulty->steps > 0 && gp_value_text(text, gp_technique_name(difficulty->hardest));
}

/* Starts the next member of a JSON array or object that is open at the end of `text`. */
static void separate(GString *text)
{
    char last = text->str[text->len - 1];
    if (last != '[' && last != '{')
        g_string_append_c(text, ',');
}

static bool write_techniques(const gp_row *row, GString *text)
{
    g_string_append_c(text, '{');
    for (int technique = 0; technique < GP_TECHNIQUE_COUNT; technique++) {
        int uses = row->record->difficulty.uses[technique];
        if (uses > 0) {
            separate(text);
            g_string_append_printf(text, "\"%s\":%d", gp_technique_name(technique), uses);
        }
    }
    return gp_value_text(text, "}");
}

static bool write_clue_level(const gp_row *row, GString *text)
{
    const gp_puzzle *puzzle = &row->record->puzzle;
    return puzzle->shape == GP_CLASSIC &&
           gp_value_text(text, gp_clue_level_name(gp_puzzle_clues(puzzle)));
}

static bool write_solution_key(const gp_row *row, GString *text)
{
    return gp_value_text(text, row->record->keys.solution_key);
}

static bool write_puzzle_key(const gp_row *row, GString *text)
{
    return gp_value_text(text, row->record->keys.puzzle_key);
}

static bool write_edition(const gp_row *row, GString *text)
{
    return gp_value_text(text, row->edition);
}

static bool write_slot(const gp_row *row, GString *text)
{
    return gp_value_text(text, row->slot);
}

static bool write_date(const gp_row *row, GString *text)
{
    return row->date && *row->date && gp_value_text(text, row->date);
}

static bool write_file(const gp_row *row, GString *text)
{
    return row->entry && gp_value_text(text, row->entry->source);
}

static bool write_line(const gp_row *row, GString *text)
{
    return row->entry && row->entry->line > 0 && gp_value_integer(text, row->entry->line);
}

static bool write_digits(GString *text, const uint8_t *digits, int count)
{
    g_string_append_c(text, '[');
    for (int cell = 0; cell < count; cell++) {
        separate(text);
        gp_value_integer(text, digits[cell]);
    }
    return gp_value_text(text, "]");
}

static void write_indexes(GString *text, const uint16_t *cells, int count)
{
    g_string_append_c(text, '[');
    for (int i = 0; i < count; i++) {
        separate(text);
        gp_value_integer(text, cells[i]);
    }
    g_string_append_c(text, ']');
}

static bool write_cells(const gp_row *row, GString *text)
{
    return write_digits(text, row->record->puzzle.digits, row->record->puzzle.shape->cells);
}

static bool write_solution_cells(const gp_row *row, GString *text)
{
    return write_digits(text, row->record->solution, row->record->puzzle.shape->cells);
}

static bool write_houses(const gp_row *row, GString *text)
{
    const gp_rules *rules = gp_rules_acquire(&row->record->puzzle);
    g_string_append_c(text, '[');
    for (int house = 0; house < rules->house_count; house++) {
        separate(text);
        write_indexes(text, rules->houses[house].cells, rules->digits);
    }
    gp_rules_release(rules);
    return gp_value_text(text, "]");
}

static bool write_cages(const gp_row *row, GString *text)
{
    g_string_append_c(text, '[');
    GP_FOR_MARKS (cage, &row->record->puzzle) {
        uint16_t cells[GP_MAX_MARK_CELLS];
        if (cage.kind->reasoning != GP_BY_CAGE_SUMS)
            continue;
        separate(text);
        g_string_append_printf(text, "{\"sum\":%d,\"cells\":", cage.value);
        write_indexes(text, gp_mark_cells(&cage, cells), cage.size);
        g_string_append_c(text, '}');
    }
    return gp_value_text(text, "]");
}

static bool write_marks(const gp_row *row, GString *text)
{
    g_string_append_c(text, '[');
    GP_FOR_MARKS (mark, &row->record->puzzle) {
        uint16_t cells[GP_MAX_MARK_CELLS];
        separate(text);
        g_string_append_printf(text, "{\"kind\":\"%s\",\"type\":\"%s\",\"value\":%d,\"cells\":",
                               mark.kind->name, gp_mark_type_of(&mark)->name, mark.value);
        write_indexes(text, gp_mark_cells(&mark, cells), mark.size);
        g_string_append_c(text, '}');
    }
    return gp_value_text(text, "]");
}

#define ALWAYS(kind_, facts_) .kind = GP_VALUE_##kind_, .facts = (facts_)
#define IF_UNIQUE(kind_, fact) ALWAYS(kind_, GP_FACT_##fact), .needs_unique = true
#define FROM_LEDGER IF_UNIQUE(TEXT, KEYS), .needs_ledger = true

const gp_column gp_columns[] = {
    {"id", IF_UNIQUE(WORD, KEYS), .write = write_id, "The same for every disguise of the puzzle"},
    {"shape", ALWAYS(WORD, 0), .write = write_shape, "The rules, such as classic or killer"},
    {"clues", ALWAYS(LITERAL, 0), .write = write_clues, "How many digits are given"},
    {"symmetry", ALWAYS(WORD, 0), .write = write_symmetry, "The largest that the clues have"},
    {"puzzle", ALWAYS(WORD, 0), .write = write_puzzle, "The puzzle as one word"},
    {"solution", IF_UNIQUE(WORD, SOLUTION), .write = write_solution, "The solution as one word"},
    {"status", ALWAYS(WORD, GP_FACT_COUNT), .write = write_status,
     "unique, multiple, none or unknown"},
    {"solutions", ALWAYS(LITERAL, GP_FACT_COUNT), .write = write_solutions,
     "How many, up to the limit"},
    {"grade", IF_UNIQUE(WORD, GRADE), .write = write_grade, "From beginner to extreme, or beyond"},
    {"on_grade", IF_UNIQUE(LITERAL, GRADE), .write = write_on_grade,
     "Whether the rating and the minutes both fit the grade"},
    {"rating", IF_UNIQUE(LITERAL, RATING), .write = write_rating, "Of the hardest step"},
    {"minutes", IF_UNIQUE(LITERAL, MINUTES), .write = write_minutes,
     "How long a practised player takes"},
    {"hardest", IF_UNIQUE(WORD, RATING), .write = write_hardest, "The hardest technique"},
    {"techniques", IF_UNIQUE(JSON, RATING), .write = write_techniques, "How often each is used"},
    {"clue_level", IF_UNIQUE(WORD, COUNT), .write = write_clue_level,
     "A level by the number of clues alone"},
    {"solution_key", IF_UNIQUE(WORD, KEYS), .write = write_solution_key,
     "Equal for equivalent solutions"},
    {"puzzle_key", IF_UNIQUE(WORD, KEYS), .write = write_puzzle_key,
     "Equal for equivalent puzzles"},
    {"edition", FROM_LEDGER, .write = write_edition, "Where it was first published"},
    {"slot", FROM_LEDGER, .write = write_slot, "Its place in that edition"},
    {"date", FROM_LEDGER, .write = write_date, "When it was first published"},
    {"file", ALWAYS(TEXT, 0), .write = write_file, "The input that it was read from"},
    {"line", ALWAYS(LITERAL, 0), .write = write_line, "Its line in that input"},
    {"cells", ALWAYS(JSON, 0), .write = write_cells, "The givens as numbers, with 0 for empty"},
    {"solution_cells", IF_UNIQUE(JSON, SOLUTION), .write = write_solution_cells,
     "The solution as numbers"},
    {"houses", ALWAYS(JSON, 0), .write = write_houses, "Lists of cell indexes, from 0"},
    {"cages", ALWAYS(JSON, 0), .write = write_cages, "The sum and the cells of each"},
    {"marks", ALWAYS(JSON, 0), .write = write_marks,
     "The kind, type, value and cells of each cage, dot or line"},
    {0},
};

const char *gp_column_name_at(int index)
{
    return index < GP_LENGTH(gp_columns) ? gp_columns[index].name : NULL;
}
