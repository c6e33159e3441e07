#include "rate/path.h"

#include "rate/ladder.h"
#include "rate/step_map.h"
#include "rate/teaching.h"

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

typedef struct walk {
    gp_path *path;
    const gp_path_request *request;
    gp_board *board;
    gp_step_list kept;
} walk;

static void take(walk *self, const gp_step *step)
{
    gp_ladder_tally(&self->path->difficulty, step);
    gp_board_apply(self->board, step);
    self->path->filled += step->placement.digit != 0;
}

static void climb(walk *self, gp_techniques techniques)
{
    gp_step step;
    while (!(self->request->one_cell && self->path->filled) &&
           gp_ladder_next(self->board, techniques, &step)) {
        take(self, &step);
        if (!self->request->totals_only)
            gp_step_list_add(&self->kept, &step);
    }
}

/* An easier step can spoil a pattern that the ladder needed. Rather than go above the ceiling, it
 * then takes nothing and returns false. */
static bool teach(walk *self, gp_techniques techniques, int ceiling)
{
    gp_step_list steps = {0};
    bool is_taken =
        gp_teaching_find(self->board, techniques, ceiling, self->request->one_cell, &steps) ||
        ceiling == GP_NO_CEILING;
    for (int i = 0; i < steps.count && is_taken; i++)
        take(self, &steps.at[i]);
    if (is_taken && !self->request->totals_only)
        self->kept = steps;
    else
        free(steps.at);
    return is_taken;
}

/* The top of the grade that the rating gives, unless the caller has chosen the techniques. */
static int teaching_ceiling(gp_record *record, const gp_path_request *request)
{
    if (request->techniques || !gp_record_learn(record, GP_FACT_RATING))
        return GP_NO_CEILING;
    return gp_grades[gp_grade_of_rating(record->difficulty.rating)].most_rating;
}

void gp_path_find(gp_path *path, gp_record *record, const gp_path_request *request)
{
    const gp_shape *shape = record->puzzle.shape;
    gp_techniques allowed = request->techniques ? request->techniques : ~(gp_techniques)0;
    gp_transform to_key = gp_transform_identity(shape);
    if (gp_record_learn(record, GP_FACT_SOLUTION)) {
        gp_keys_compute(&record->puzzle, record->solution, &record->keys, &to_key);
        record->known |= GP_FACT_KEYS;
    } else {
        allowed &= ~GP_TECHNIQUES_ASSUMING_UNIQUENESS;
    }

    gp_puzzle position = with_entries(&record->puzzle, request->entries);
    gp_puzzle disguised = gp_transform_apply(&to_key, &position);
    gp_board *board = gp_board_new(&disguised);
    const gp_rules *rules = gp_rules_acquire(&record->puzzle);
    walk self = {path, request, .board = board};
    gp_step_map map;
    gp_step_map_init(&map, &to_key, board->rules, rules);
    gp_rules_release(rules);

    *path =
        (gp_path){.is_for_teaching = request->is_for_teaching, .difficulty.minutes = GP_UNMEASURED};
    gp_ladder_begin_tally(&path->difficulty);
    int candidates = gp_board_candidate_count(board);
    if (!request->is_for_teaching ||
        !teach(&self, request->techniques ? allowed : allowed & gp_teaching_techniques(shape),
               teaching_ceiling(record, request)))
        climb(&self, request->techniques ? allowed : allowed & gp_techniques_of_shape(shape));
    path->steps = self.kept.at;
    path->step_count = self.kept.count;
    for (int i = 0; i < path->step_count; i++)
        gp_step_map_apply(&map, &path->steps[i]);
    path->solved = board->empty_count == 0;
    path->erased = candidates - gp_board_candidate_count(board) - path->filled;
    for (int cell = 0; cell < shape->cells; cell++)
        path->digits[map.cell[cell]] = map.digit[board->digits[cell]];
    gp_board_free(board);
}

void gp_path_clear(gp_path *path)
{
    free(path->steps);
    *path = (gp_path){0};
}

gp_board *gp_path_board_before(const gp_path *path, const gp_puzzle *puzzle, int step)
{
    gp_board *board = gp_board_new(puzzle);
    for (int i = 0; i < step; i++)
        gp_board_apply(board, &path->steps[i]);
    return board;
}

gp_techniques gp_path_teaches(gp_record *record)
{
    gp_path path;
    gp_path_find(&path, record, &(gp_path_request){.totals_only = true, .is_for_teaching = true});
    return path.solved ? gp_techniques_used(&path.difficulty) : 0;
}

int gp_path_run_of_singles(const gp_path *path, int first)
{
    int end = first;
    while (path->is_for_teaching && end < path->step_count &&
           gp_step_is(&path->steps[end], GP_FAMILY_SINGLE))
        end++;
    return end - first > 1 ? end - first : 0;
}
