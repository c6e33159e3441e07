#include "rate/record.h"

#include "rate/ladder.h"
#include "rate/minutes.h"

#include <string.h>

void gp_record_init(gp_record *record, const gp_puzzle *puzzle)
{
    record->known = 0;
    record->count = (gp_count){0};
    gp_puzzle_copy(&record->puzzle, puzzle);
    record->keys.id[0] = record->keys.solution_key[0] = record->keys.puzzle_key[0] = '\0';
    record->difficulty = (gp_difficulty){.rating = GP_UNMEASURED, .minutes = GP_UNMEASURED};
}

static unsigned with_foundations(unsigned facts, unsigned known)
{
    facts &= ~known;
    if (facts & GP_FACT_GRADE)
        facts |= (GP_FACT_RATING | GP_FACT_MINUTES) & ~known;
    if (facts & (GP_FACT_RATING | GP_FACT_MINUTES))
        facts |= GP_FACT_KEYS & ~known;
    if (facts & GP_FACT_KEYS)
        facts |= GP_FACT_SOLUTION;
    return (facts | GP_FACT_COUNT) & ~known;
}

static void learn_solution(gp_record *record)
{
    gp_count count = gp_solve(&record->puzzle, 2, record->solution);
    /* A count that is known may have been taken to a higher limit. */
    if (!(record->known & GP_FACT_COUNT))
        record->count = count;
    record->known |= GP_FACT_COUNT | GP_FACT_SOLUTION;
}

static gp_puzzle key_form(const gp_record *record)
{
    gp_puzzle puzzle;
    gp_error error;
    const char *key = record->keys.puzzle_key;
    /* A key is a puzzle's word, unless it comes from a damaged catalogue. */
    if (!gp_puzzle_read(&puzzle, key, strlen(key), record->puzzle.shape, &error) ||
        puzzle.shape != record->puzzle.shape)
        return record->puzzle;
    return puzzle;
}

static bool learn_rating(gp_record *record, int ceiling)
{
    gp_puzzle puzzle = key_form(record);
    if (!gp_ladder_rate(&puzzle, ceiling, &record->difficulty) && ceiling != GP_NO_CEILING)
        return false;
    record->known |= GP_FACT_RATING;
    return true;
}

/* False for keys that do not go together, from a damaged catalogue again. */
static bool read_key_solution(const gp_record *record, const gp_puzzle *form, uint8_t *solution)
{
    const gp_cell *cells = gp_rules_of_shape(GP_CLASSIC)->cells;
    gp_digits held[GP_MAX_HOUSES] = {0}, repeated = 0;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        int digit = record->keys.solution_key[cell] - '0', given = form->digits[cell];
        if (digit < 1 || digit > GP_CLASSIC->digits || given * (given - digit) != 0)
            return false;
        solution[cell] = digit;
        for (int slot = 0; slot < cells[cell].house_count; slot++) {
            repeated |= held[cells[cell].houses[slot]] & gp_digit_bit(digit);
            held[cells[cell].houses[slot]] |= gp_digit_bit(digit);
        }
    }
    return !repeated && gp_puzzle_clues(form) == gp_puzzle_clues(&record->puzzle);
}

static int measure_minutes(const gp_record *record)
{
    if (record->puzzle.shape != GP_CLASSIC)
        return GP_UNMEASURED;
    gp_puzzle puzzle = key_form(record);
    uint8_t solution[GP_CLASSIC_CELLS];
    if (!read_key_solution(record, &puzzle, solution)) {
        puzzle = record->puzzle;
        gp_solve(&puzzle, 2, solution);
    }
    return gp_effort_minutes(gp_effort_measure(&puzzle, solution, GP_EFFORT_RUNS));
}

bool gp_record_learn(gp_record *record, unsigned facts)
{
    facts = with_foundations(facts, record->known);
    if (record->known & GP_FACT_COUNT && record->count.status != GP_STATUS_UNIQUE)
        return false;
    if (facts & (GP_FACT_COUNT | GP_FACT_SOLUTION))
        learn_solution(record);
    if (record->count.status != GP_STATUS_UNIQUE)
        return false;
    if (facts & GP_FACT_KEYS)
        gp_keys_compute(&record->puzzle, record->solution, &record->keys, NULL);
    if (facts & GP_FACT_RATING)
        learn_rating(record, GP_NO_CEILING);
    if (facts & GP_FACT_MINUTES)
        record->difficulty.minutes = measure_minutes(record);
    if (facts & GP_FACT_GRADE)
        gp_grade_assign(&record->difficulty, &record->puzzle);
    record->known |= facts;
    return true;
}

bool gp_record_rate_within(gp_record *record, int ceiling)
{
    if (!gp_record_learn(record, GP_FACT_KEYS))
        return false;
    if (!(record->known & GP_FACT_RATING) && !learn_rating(record, ceiling))
        return false;
    return record->difficulty.rating != GP_UNMEASURED && record->difficulty.rating <= ceiling;
}
