/* The public functions that need only the engine. */
#include "api/gridpress.h"

#include "api/arguments.h"
#include "base/pool.h"
#include "base/version.h"
#include "gen/generate.h"

#include <stdio.h>

_Static_assert((int)GRIDPRESS_TEXT_SIZE == GP_TEXT_SIZE && (int)GRIDPRESS_ID_SIZE == GP_ID_SIZE,
               "the public sizes are the private ones");

enum { MOST_THREADS = 1024 };

static const gridpress_status statuses[] = {
    [GP_STATUS_NONE] = GRIDPRESS_NO_SOLUTION,
    [GP_STATUS_UNIQUE] = GRIDPRESS_UNIQUE,
    [GP_STATUS_MULTIPLE] = GRIDPRESS_MULTIPLE,
    [GP_STATUS_UNKNOWN] = GRIDPRESS_UNKNOWN,
};

const char *gridpress_shape_name(int index)
{
    return index < 0 ? NULL : gp_shape_name_at(index);
}

const char *gridpress_version(void)
{
    return GP_VERSION;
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
        return gp_api_fail(error, GRIDPRESS_BAD_ARGUMENT, "the limit must be 1 or more");
    gp_puzzle read;
    gridpress_result result = gp_api_read_puzzle(puzzle, &read, error);
    if (result != GRIDPRESS_OK)
        return result;
    uint8_t solution[GP_MAX_CELLS];
    gp_count count = gp_solve(&read, limit, solution);
    *verdict = (gridpress_verdict){.status = statuses[count.status], .solutions = count.solutions};
    if (count.status == GP_STATUS_UNIQUE)
        write_solution(&read, solution, verdict->solution);
    return GRIDPRESS_OK;
}

gridpress_result gridpress_rate(const char *puzzle, gridpress_difficulty *difficulty,
                                gridpress_error *error)
{
    gp_record record;
    gridpress_result result =
        gp_api_learn(puzzle, GP_FACT_RATING | GP_FACT_MINUTES | GP_FACT_GRADE, &record, error);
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
    gridpress_result result = gp_api_learn(puzzle, GP_FACT_KEYS, &record, error);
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
        return gp_api_fail(error, GRIDPRESS_BAD_ARGUMENT, "threads must be from 0 to 1024");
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
    return gp_api_fail(error,
                       cause.kind == GP_ERROR_USAGE ? GRIDPRESS_BAD_ARGUMENT : GRIDPRESS_EXHAUSTED,
                       cause.message);
}
