#include "rate/path.h"

#include "base/memory.h"
#include "rate/ladder.h"
#include "rate/step_map.h"

#include <stdlib.h>

static gp_puzzle with_entries(const gp_puzzle *puzzle, const uint8_t *entries)
{
    gp_puzzle position = *puzzle;
    for (int cell = 0; entries && cell < puzzle->shape->cells; cell++) {
        if (!position.digits[cell])
            position.digits[cell] = entries[cell];
    }
    return position;
}

static void keep_step(gp_path *path, const gp_step *step, const gp_step_map *map)
{
    enum { GROWTH = 64 };
    if (path->step_count % GROWTH == 0)
        path->steps = gp_reallocate(path->steps, path->step_count + GROWTH, sizeof *step);
    gp_step *kept = &path->steps[path->step_count++];
    *kept = *step;
    gp_step_map_apply(map, kept);
}

static void follow(gp_path *path, gp_board *board, gp_techniques techniques,
                   const gp_path_request *request, const gp_step_map *map)
{
    int candidates = gp_board_candidate_count(board);
    gp_step step;
    gp_ladder_begin_tally(&path->difficulty);
    while (!(request->one_cell && path->filled) && gp_ladder_next(board, techniques, &step)) {
        gp_ladder_tally(&path->difficulty, &step);
        gp_board_apply(board, &step);
        path->filled += step.placement.digit != 0;
        if (!request->totals_only)
            keep_step(path, &step, map);
    }
    path->solved = board->empty_count == 0;
    path->erased = candidates - gp_board_candidate_count(board) - path->filled;
    for (int cell = 0; cell < board->rules->cell_count; cell++)
        path->digits[map->cell[cell]] = map->digit[board->digits[cell]];
}

void gp_path_find(gp_path *path, gp_record *record, const gp_path_request *request)
{
    const gp_shape *shape = record->puzzle.shape;
    gp_techniques techniques =
        request->techniques ? request->techniques : gp_techniques_of_shape(shape);
    gp_transform to_key = gp_transform_identity(shape);
    if (gp_record_learn(record, GP_FACT_SOLUTION)) {
        gp_keys_compute(&record->puzzle, record->solution, &record->keys, &to_key);
        record->known |= GP_FACT_KEYS;
    } else {
        techniques &= ~GP_TECHNIQUES_ASSUMING_UNIQUENESS;
    }

    gp_puzzle position = with_entries(&record->puzzle, request->entries);
    gp_puzzle disguised = gp_transform_apply(&to_key, &position);
    gp_board *board = gp_board_new(&disguised);
    const gp_rules *rules = gp_rules_acquire(&record->puzzle);
    gp_step_map map;
    gp_step_map_init(&map, &to_key, board->rules, rules);
    gp_rules_release(rules);

    *path = (gp_path){.difficulty.minutes = GP_UNMEASURED};
    follow(path, board, techniques, request, &map);
    gp_board_free(board);
}

void gp_path_clear(gp_path *path)
{
    free(path->steps);
    *path = (gp_path){0};
}
