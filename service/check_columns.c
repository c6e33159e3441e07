#include "service/check.h"

#include "base/bits.h"

/* What is listed in sentences; the columns for programs hold everything. */
enum { MOST_SHOWN = 40 };

static const gp_diagnosis *diagnosis_of(const gp_row *row)
{
    return ((const gp_checkup *)row->extra)->diagnosis;
}

static void append_cell(GString *text, const gp_row *row, int cell)
{
    char name[GP_CELL_NAME_SIZE];
    g_string_append(text, gp_cell_name(row->record->puzzle.shape, cell, name));
}

static void begin_sentence(GString *text, const char *words)
{
    g_string_append_printf(text, "%s%s", text->len ? "\n" : "", words);
}

/* Starts item `index` of `count` in a sentence. False once there are too many to show. */
static bool begin_item(GString *text, int index, int count)
{
    if (index == MOST_SHOWN)
        g_string_append_printf(text, " and %d more", count - index);
    else if (index < MOST_SHOWN)
        g_string_append(text, index ? ", " : " ");
    return index < MOST_SHOWN;
}

static void describe_fix(GString *text, const gp_row *row, const gp_fix *fix)
{
    static const char *const verbs[] = {"", "change ", "remove ", "change the sum at "};
    g_string_append(text, verbs[fix->action]);
    append_cell(text, row, fix->cell);
    if (fix->action == GP_FIX_SUM)
        g_string_append_printf(text, " to %d", fix->value);
    else if (fix->action != GP_FIX_REMOVE)
        g_string_append_printf(text, "%s%c", fix->action == GP_FIX_ADD ? "=" : " to ",
                               gp_digit_symbol(fix->value));
}

/* A sentence for each run of fixes with the same outcome. */
static void describe_fixes(GString *text, const gp_row *row)
{
    const gp_diagnosis *diagnosis = diagnosis_of(row);
    const gp_fix *end = diagnosis->fixes + diagnosis->fix_count;
    for (const gp_fix *first = diagnosis->fixes, *next; first < end; first = next) {
        bool is_unique = first->status == GP_STATUS_UNIQUE;
        for (next = first; next < end && next->status == first->status; next++)
            if (is_unique && next->symmetry != first->symmetry)
                break;
        begin_sentence(text, is_unique ? "For one solution" : "For several solutions");
        if (is_unique && first->symmetry != GP_SYMMETRY_NONE)
            g_string_append_printf(text, " and %s symmetry", gp_symmetry_name(first->symmetry));
        bool adds = first->action == GP_FIX_ADD;
        g_string_append(text, adds ? ", add" : ",");
        if (next - first > 1)
            g_string_append(text, adds ? " any one of:" : " do one of:");
        for (int i = 0; first + i < next && begin_item(text, i, next - first); i++)
            describe_fix(text, row, first + i);
        g_string_append_c(text, '.');
    }
}

static int list_differing(const gp_row *row, uint16_t cells[GP_MAX_CELLS])
{
    int count = 0;
    for (int cell = 0; cell < row->record->puzzle.shape->cells; cell++)
        if (gp_bits_count(diagnosis_of(row)->digits[cell]) > 1)
            cells[count++] = cell;
    return count;
}

static void describe_several(GString *text, const gp_row *row)
{
    const gp_diagnosis *diagnosis = diagnosis_of(row);
    describe_fixes(text, row);
    if (diagnosis->fix_count == 0 && !diagnosis->is_partial)
        begin_sentence(text, "No single added clue makes it unique.");
    gp_symmetry symmetry = gp_puzzle_symmetry(&row->record->puzzle);
    if (diagnosis->fix_count > 0 && diagnosis->fixes[0].symmetry < symmetry &&
        !gp_shape_needs_numbers(row->record->puzzle.shape)) {
        begin_sentence(text, "Its clues already have ");
        g_string_append_printf(text, "%s symmetry, so one is more likely mistyped than missing.",
                               gp_symmetry_name(symmetry));
    }
    uint16_t cells[GP_MAX_CELLS];
    int count = list_differing(row, cells);
    begin_sentence(text, "The solutions differ in ");
    g_string_append_printf(text, "%d cells:", count);
    for (int i = 0; i < count && begin_item(text, i, count); i++) {
        append_cell(text, row, cells[i]);
        const char *before = " (";
        GP_FOR_BITS (bit, diagnosis->digits[cells[i]]) {
            g_string_append_printf(text, "%s%c", before, gp_digit_symbol(bit + 1));
            before = "/";
        }
        g_string_append_c(text, ')');
    }
    g_string_append_c(text, '.');
}

static void describe_none(GString *text, const gp_row *row)
{
    const gp_diagnosis *diagnosis = diagnosis_of(row);
    _Static_assert((int)MOST_SHOWN <= (int)GP_MAX_LISTED_CLASHES, "only listed ones can be shown");
    if (diagnosis->clash_count > 0) {
        begin_sentence(text, "Givens clash:");
        char phrase[GP_CLASH_TEXT_SIZE];
        for (int i = 0; i < diagnosis->clash_count && begin_item(text, i, diagnosis->clash_count);
             i++)
            g_string_append(
                text, gp_clash_describe(&row->record->puzzle, &diagnosis->clashes[i], phrase));
        g_string_append_c(text, '.');
    }
    describe_fixes(text, row);
    if (diagnosis->fix_count == 0 && !diagnosis->is_partial)
        begin_sentence(text, "No single removed or changed clue gives it a solution.");
}

static void describe_redundant(GString *text, const gp_row *row)
{
    const gp_checkup *checkup = row->extra;
    int count = checkup->redundant_count;
    if (count <= 0) {
        begin_sentence(text, count == 0 ? "No clue is redundant: the puzzle is minimal."
                                        : "The grid is too large to find its redundant clues.");
        return;
    }
    begin_sentence(text, "Redundant clues, of which any one can go:");
    for (int i = 0; i < count; i++) {
        g_string_append(text, i ? ", " : " ");
        append_cell(text, row, checkup->redundant[i]);
    }
    g_string_append_c(text, '.');
}

static bool write_diagnosis(const gp_row *row, GString *text)
{
    const gp_checkup *checkup = row->extra;
    if (checkup->redundant)
        describe_redundant(text, row);
    if (!checkup->diagnosis)
        return text->len > 0;
    if (row->record->count.status == GP_STATUS_MULTIPLE)
        describe_several(text, row);
    else
        describe_none(text, row);
    if (checkup->diagnosis->is_partial)
        begin_sentence(text, "The grid is too large to search to the end, so there may be more.");
    return true;
}

static bool write_names(GString *text, const gp_row *row, const uint16_t *cells, int count)
{
    g_string_append_c(text, '[');
    for (int i = 0; i < count; i++) {
        g_string_append(text, i ? ",\"" : "\"");
        append_cell(text, row, cells[i]);
        g_string_append_c(text, '"');
    }
    return gp_value_text(text, "]");
}

static bool write_clashes(const gp_row *row, GString *text)
{
    const gp_diagnosis *diagnosis = diagnosis_of(row);
    g_string_append_c(text, '[');
    for (int i = 0; diagnosis && i < MIN(diagnosis->clash_count, GP_MAX_LISTED_CLASHES); i++) {
        const gp_clash *clash = &diagnosis->clashes[i];
        g_string_append(text, i ? "," : "");
        write_names(text, row, (uint16_t[]){clash->cell, clash->other}, clash->other < 0 ? 1 : 2);
    }
    return gp_value_text(text, "]");
}

static bool write_fixes(const gp_row *row, GString *text)
{
    static const char *const actions[] = {"add", "change", "remove", "sum"};
    const gp_diagnosis *diagnosis = diagnosis_of(row);
    g_string_append_c(text, '[');
    for (int i = 0; diagnosis && i < diagnosis->fix_count; i++) {
        const gp_fix *fix = &diagnosis->fixes[i];
        g_string_append_printf(text, "%s{\"action\":\"%s\",\"cell\":\"", i ? "," : "",
                               actions[fix->action]);
        append_cell(text, row, fix->cell);
        g_string_append_printf(text, "\",\"value\":%d,\"status\":\"%s\",\"symmetry\":\"%s\"}",
                               fix->value, gp_status_name(fix->status),
                               gp_symmetry_name(fix->symmetry));
    }
    return gp_value_text(text, "]");
}

static bool write_differing(const gp_row *row, GString *text)
{
    uint16_t cells[GP_MAX_CELLS];
    return write_names(text, row, cells, diagnosis_of(row) ? list_differing(row, cells) : 0);
}

static bool write_redundant(const gp_row *row, GString *text)
{
    const gp_checkup *checkup = row->extra;
    return checkup->redundant && checkup->redundant_count >= 0 &&
           write_names(text, row, checkup->redundant, checkup->redundant_count);
}

const gp_column gp_check_columns[] = {
    {"diagnosis", GP_VALUE_NOTE, GP_FACT_COUNT, write_diagnosis,
     .help = "All that was found, in words"},
    {"clashes", GP_VALUE_JSON, GP_FACT_COUNT, write_clashes, .help = "Pairs of givens that clash"},
    {"fixes", GP_VALUE_JSON, GP_FACT_COUNT, write_fixes,
     .help = "Single corrections, the likeliest first"},
    {"differing", GP_VALUE_JSON, GP_FACT_COUNT, write_differing,
     .help = "Cells where the solutions differ"},
    {"redundant", GP_VALUE_JSON, GP_FACT_COUNT, write_redundant,
     .help = "Clues of which any one can go"},
    {0},
};
