#include "formats/entry.h"

#include "grid/clash.h"

#include <inttypes.h>
#include <string.h>

/* A spreadsheet keeps this many digits of a number, and makes the rest zeros. */
enum { SPREADSHEET_DIGITS = 15 };

const char *gp_fault_name(gp_fault fault)
{
    static const char *const names[GP_FAULT_COUNT] = {
        [GP_FAULT_NONE] = "without fault",
        [GP_FAULT_UNREADABLE] = "unreadable",
        [GP_FAULT_DOUBTFUL] = "read with doubt",
        [GP_FAULT_SPREADSHEET] = "damaged by a spreadsheet",
        [GP_FAULT_DATE] = "with a bad or ambiguous date or number",
        [GP_FAULT_CLASH] = "with givens that clash",
        [GP_FAULT_NO_SOLUTION] = "with no solution",
        [GP_FAULT_SEVERAL_SOLUTIONS] = "with several solutions",
        [GP_FAULT_UNDECIDED] = "too hard to prove unique",
        [GP_FAULT_WRONG_SOLUTION] = "with a wrong supplied solution",
    };
    return names[fault];
}

void gp_entry_init(gp_entry *entry, const char *source, int64_t line)
{
    entry->source = source;
    entry->line = line;
    entry->date[0] = '\0';
    entry->number = GP_NO_NUMBER;
    entry->has_solution = entry->has_tags = false;
    entry->record.known = 0;
}

bool gp_entry_blame(const gp_entry *entry, gp_error *error)
{
    if (entry->line > 0)
        return gp_fail_within(error, "%s:%" PRId64, entry->source, entry->line);
    return gp_fail_within(error, "%s", entry->source);
}

static bool looks_rounded(const gp_puzzle *puzzle)
{
    int first = -1, last = -1;
    for (int cell = 0; cell < puzzle->shape->cells; cell++) {
        if (puzzle->digits[cell]) {
            first = first < 0 ? cell : first;
            last = cell;
        }
    }
    return puzzle->shape == GP_CLASSIC && first < last && last - first < SPREADSHEET_DIGITS + 2 &&
           first < SPREADSHEET_DIGITS;
}

static gp_fault find_count_fault(const gp_record *record, gp_error *error)
{
    const gp_puzzle *puzzle = &record->puzzle;
    if (record->count.status == GP_STATUS_UNKNOWN) {
        gp_error_set(error, GP_ERROR_FAILED,
                     "the search used up its budget before it could count the solutions: "
                     "a grid this large needs more clues");
        return GP_FAULT_UNDECIDED;
    }
    if (record->count.status == GP_STATUS_MULTIPLE && looks_rounded(puzzle)) {
        gp_error_set(error, GP_ERROR_FAILED,
                     "several solutions, since all but the first few cells are empty: if a "
                     "spreadsheet rounded the puzzle as a number, format its column as text");
        return GP_FAULT_SPREADSHEET;
    }
    if (record->count.status == GP_STATUS_MULTIPLE) {
        gp_error_set(error, GP_ERROR_FAILED, "several solutions: a clue is missing or mistyped");
        return GP_FAULT_SEVERAL_SOLUTIONS;
    }
    gp_clash clash;
    if (gp_clashes_find(puzzle, &clash, 1) == 0) {
        gp_error_set(error, GP_ERROR_FAILED, "no solution: a clue is wrong");
        return GP_FAULT_NO_SOLUTION;
    }
    char text[GP_CLASH_TEXT_SIZE];
    gp_error_set(error, GP_ERROR_FAILED, "no solution, since givens clash: %s",
                 gp_clash_describe(puzzle, &clash, text));
    return GP_FAULT_CLASH;
}

gp_fault gp_entry_verify(gp_entry *entry, gp_error *error)
{
    gp_record *record = &entry->record;
    if (!(record->known & GP_FACT_COUNT))
        gp_record_learn(record, GP_FACT_COUNT);
    if (record->count.status == GP_STATUS_UNIQUE)
        return gp_entry_verify_solution(entry, error);
    gp_fault fault = find_count_fault(record, error);
    gp_entry_blame(entry, error);
    return fault;
}

static bool check_solution(const gp_puzzle *puzzle, const uint8_t *solution, gp_error *error)
{
    char name[GP_CELL_NAME_SIZE];
    for (int cell = 0; cell < puzzle->shape->cells; cell++) {
        if (!solution[cell])
            return gp_fail(error, "%s is empty", gp_cell_name(puzzle->shape, cell, name));
        if (puzzle->digits[cell] && puzzle->digits[cell] != solution[cell])
            return gp_fail(error, "it has %c at %s, where the puzzle gives %c",
                           gp_digit_symbol(solution[cell]), gp_cell_name(puzzle->shape, cell, name),
                           gp_digit_symbol(puzzle->digits[cell]));
    }
    gp_puzzle solved = gp_puzzle_with_digits(puzzle, solution);
    gp_clash clash;
    char text[GP_CLASH_TEXT_SIZE];
    return gp_clashes_find(&solved, &clash, 1) == 0 ||
           gp_fail(error, "%s", gp_clash_describe(&solved, &clash, text));
}

static bool compare_solution(const gp_record *record, const uint8_t *supplied, gp_error *error)
{
    const gp_shape *shape = record->puzzle.shape;
    char name[GP_CELL_NAME_SIZE];
    for (int cell = 0; cell < shape->cells; cell++)
        if (supplied[cell] != record->solution[cell])
            return gp_fail(error, "it has %c at %s, where the true one has %c",
                           gp_digit_symbol(supplied[cell]), gp_cell_name(shape, cell, name),
                           gp_digit_symbol(record->solution[cell]));
    return true;
}

gp_fault gp_entry_verify_solution(const gp_entry *entry, gp_error *error)
{
    if (!entry->has_solution)
        return GP_FAULT_NONE;
    const gp_record *record = &entry->record;
    bool is_solved = (record->known & GP_FACT_SOLUTION) && record->count.status == GP_STATUS_UNIQUE;
    if (is_solved ? compare_solution(record, entry->solution, error)
                  : check_solution(&record->puzzle, entry->solution, error))
        return GP_FAULT_NONE;
    gp_error_prefix(error, "the supplied solution is wrong");
    gp_entry_blame(entry, error);
    return GP_FAULT_WRONG_SOLUTION;
}
