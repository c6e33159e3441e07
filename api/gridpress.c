#include "api/gridpress.h"

#include "base/pool.h"
#include "base/version.h"
#include "gen/generate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)GRIDPRESS_TEXT_SIZE == GP_TEXT_SIZE && (int)GRIDPRESS_ID_SIZE == GP_ID_SIZE,
               "the public sizes are the private ones");

enum { MOST_THREADS = 1024 };

static const struct {
    gridpress_status status;
    const char *fault;
} statuses[] = {
    [GP_STATUS_NONE] = {GRIDPRESS_NO_SOLUTION, "the puzzle has no solution"},
    [GP_STATUS_UNIQUE] = {GRIDPRESS_UNIQUE, NULL},
    [GP_STATUS_MULTIPLE] = {GRIDPRESS_MULTIPLE, "the puzzle has several solutions"},
    [GP_STATUS_UNKNOWN] = {GRIDPRESS_UNKNOWN, "the puzzle is too open to prove unique"},
};

static gridpress_result fail(gridpress_error *error, gridpress_result result, const char *message)
{
    char *spelt = gp_mentions_spell(message, &(gp_spelling){"", ""});
    if (error)
        snprintf(error->message, sizeof error->message, "%s", spelt);
    free(spelt);
    return result;
}

const char *gridpress_version(void)
{
    return GP_VERSION;
}

/* Space around the word is let through, since lines that are read from files end in some. */
static gridpress_result read_puzzle(const char *text, gp_puzzle *puzzle, gridpress_error *error)
{
    static const char spaces[] = " \t\r\n";
    text += strspn(text, spaces);
    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1]))
        length--;
    gp_error cause;
    if (!gp_puzzle_read(puzzle, text, length, NULL, &cause))
        return fail(error, GRIDPRESS_BAD_ARGUMENT, cause.message);
    return GRIDPRESS_OK;
}

static gridpress_result learn(const char *text, unsigned facts, gp_record *record,
                              gridpress_error *error)
{
    gp_puzzle puzzle;
    gridpress_result result = read_puzzle(text, &puzzle, error);
    if (result != GRIDPRESS_OK)
        return result;
    gp_record_init(record, &puzzle);
    if (!gp_record_learn(record, facts))
        return fail(error, GRIDPRESS_NOT_UNIQUE, statuses[record->count.status].fault);
    return GRIDPRESS_OK;
}

static void write_solution(const gp_puzzle *puzzle, const uint8_t *solution,
                           char text[GP_TEXT_SIZE])
{
    gp_puzzle solved = gp_puzzle_with_digits(puzzle, solution);
    gp_puzzle_write(&solved, text);
}

gridpress_result gridpress_check(const char *puzzle, uint64_t limit, gridpress_verdict *verdict,
                                 gridpress_error *error)
{
    if (limit == 0)
        return fail(error, GRIDPRESS_BAD_ARGUMENT, "the limit must be 1 or more");
    gp_puzzle read;
    gridpress_result result = read_puzzle(puzzle, &read, error);
    if (result != GRIDPRESS_OK)
        return result;
    uint8_t solution[GP_MAX_CELLS];
    gp_count count = gp_solve(&read, limit, solution);
    *verdict =
        (gridpress_verdict){.status = statuses[count.status].status, .solutions = count.solutions};
    if (count.status == GP_STATUS_UNIQUE)
        write_solution(&read, solution, verdict->solution);
    return GRIDPRESS_OK;
}

gridpress_result gridpress_rate(const char *puzzle, gridpress_difficulty *difficulty,
                                gridpress_error *error)
{
    gp_record record;
    gridpress_result result =
        learn(puzzle, GP_FACT_RATING | GP_FACT_MINUTES | GP_FACT_GRADE, &record, error);
    if (result != GRIDPRESS_OK)
        return result;
    const gp_difficulty *found = &record.difficulty;
    bool is_rated = found->rating != GP_UNMEASURED;
    *difficulty = (gridpress_difficulty){
        .grade = gp_grade_name(found->grade),
        .on_grade = found->on_grade,
        .rating = is_rated ? found->rating / 10.0 : -1,
        .minutes = found->minutes != GP_UNMEASURED ? found->minutes / 100.0 : -1,
        .hardest = is_rated ? gp_technique_name(found->hardest) : gp_grade_name(GP_GRADE_BEYOND),
    };
    return GRIDPRESS_OK;
}

gridpress_result gridpress_identify(const char *puzzle, gridpress_keys *keys,
                                    gridpress_error *error)
{
    gp_record record;
    gridpress_result result = learn(puzzle, GP_FACT_KEYS, &record, error);
    if (result != GRIDPRESS_OK)
        return result;
    snprintf(keys->id, sizeof keys->id, "%s", record.keys.id);
    snprintf(keys->puzzle_key, sizeof keys->puzzle_key, "%s", record.keys.puzzle_key);
    snprintf(keys->solution_key, sizeof keys->solution_key, "%s", record.keys.solution_key);
    return GRIDPRESS_OK;
}

typedef struct {
    gridpress_receiver *receive;
    void *context;
    bool stopped;
} delivery;

static bool deliver(void *context, gp_record *record, gp_error *error)
{
    delivery *d = context;
    char puzzle[GP_TEXT_SIZE];
    char solution[GP_TEXT_SIZE];
    gp_puzzle_write(&record->puzzle, puzzle);
    write_solution(&record->puzzle, record->solution, solution);
    d->stopped = !d->receive(puzzle, solution, d->context);
    return !d->stopped || gp_fail(error, "the receiver ended the run");
}

gridpress_result gridpress_generate(const gridpress_request *request, gridpress_receiver *receive,
                                    void *context, gridpress_error *error)
{
    if (request->threads < 0 || request->threads > MOST_THREADS)
        return fail(error, GRIDPRESS_BAD_ARGUMENT, "threads must be from 0 to 1024");
    delivery d = {receive, context, false};
    gp_generation generation = {
        .target = gp_target_any(),
        .count = request->count ? request->count : 1,
        .seed = request->seed,
        .threads = request->threads ? request->threads : gp_pool_processors(),
        .effort = request->effort,
        .take = deliver,
        .context = &d,
    };
    gp_error cause;
    bool done =
        gp_target_parse(&generation.target, request->target ? request->target : "", &cause) &&
        gp_generate(&generation, &cause);
    if (done || d.stopped)
        return GRIDPRESS_OK;
    return fail(error, cause.kind == GP_ERROR_USAGE ? GRIDPRESS_BAD_ARGUMENT : GRIDPRESS_EXHAUSTED,
                cause.message);
}
