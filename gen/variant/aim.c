#include "gen/variant/aim.h"

#include "base/bits.h"
#include "gen/variant/judge.h"
#include "grid/general/search.h"
#include "rate/ladder.h"

#include <string.h>

enum {
    /* Where the ladder must stand in for a search and no rating is asked for, it stops at the end
     * of `hard`: chains would take minutes to free a few more clues. */
    LADDER_ONLY_GRADE = GP_GRADE_HARD,
    DISTANCE_OF_CLUE = 4,
    DISTANCE_OF_TECHNIQUE = 8,
    DISTANCE_OF_IDLE_KIND = 100,
    DISTANCE_OF_TOO_EASY = 500,
    DISTANCE_OF_OVERSHOOT = 1000,
};

static void narrow(gp_range *range, int least, int most)
{
    range->least = least > range->least ? least : range->least;
    range->most = most < range->most ? most : range->most;
}

/* A shaded house helps the reader even where the givens would do without it. So does any rule in a
 * grid that is asked to be a third full. */
static bool needs_every_kind(const gp_target *target)
{
    const gp_shape *shape = target->shape;
    if (!shape->kinds[0] || 3 * target->clues.least > shape->cells)
        return false;
    return shape->kinds[1] || !(shape->kinds[0]->is_shaded || gp_shape_has_regions(shape));
}

gp_variant_aim gp_aim_of(const gp_target *target)
{
    gp_variant_aim aim = {
        .target = target,
        .symmetry = target->symmetry == GP_ANY ? GP_SYMMETRY_ROTATE180 : target->symmetry,
        .rating = target->rating,
        .needs_every_kind = needs_every_kind(target),
    };
    int hardest = gp_grades[GP_GRADE_EXTREME].most_rating;
    if (target->grade == GP_GRADE_BEYOND)
        narrow(&aim.rating, hardest + 1, INT_MAX);
    else if (target->grade != GP_ANY)
        narrow(&aim.rating, target->grade ? gp_grades[target->grade - 1].most_rating + 1 : 0,
               gp_grades[target->grade].most_rating);
    if (target->teaches)
        narrow(&aim.rating, gp_grades[GP_GRADE_HARD].most_rating + 1, INT_MAX);
    int last_needed = 0;
    GP_FOR_BITS (technique, target->requires) {
        narrow(&aim.rating, gp_technique_least_rating(technique), INT_MAX);
        if (gp_technique_most_rating(technique) > last_needed)
            last_needed = gp_technique_most_rating(technique);
    }
    aim.needs_rating = !gp_range_is_open(aim.rating);
    /* A technique is met most often in puzzles that need nothing harder. */
    if (aim.rating.most == INT_MAX && last_needed >= aim.rating.least && last_needed)
        aim.rating.most = last_needed;
    if (aim.needs_rating && aim.rating.least <= hardest && target->rating.most == INT_MAX)
        narrow(&aim.rating, 0, hardest);
    if (!aim.needs_rating && gp_search_needs_budget(target->shape))
        aim.rating.most = gp_grades[LADDER_ONLY_GRADE].most_rating;
    return aim;
}

bool gp_aim_turns_half(const gp_variant_aim *aim)
{
    return aim->symmetry >= GP_SYMMETRY_ROTATE180;
}

static int distance_in_rating(const gp_variant_aim *aim, const gp_difficulty *difficulty)
{
    int rating = difficulty->rating == GP_UNMEASURED ? INT_MAX : difficulty->rating;
    if (rating > aim->rating.most)
        return DISTANCE_OF_OVERSHOOT;
    int distance = rating < aim->rating.least ? aim->rating.least - rating : 0;
    GP_FOR_BITS (technique, aim->target->requires)
        distance += difficulty->uses[technique] ? 0 : DISTANCE_OF_TECHNIQUE;
    return distance;
}

static int count_idle_kinds(const gp_puzzle *puzzle)
{
    int idle = 0;
    GP_FOR_KINDS (kind, puzzle->shape) {
        /* Without its regions a grid has other houses, and the solution is none of its own. */
        if (kind->site == GP_SITE_REGIONS)
            continue;
        gp_puzzle without = gp_marks_keep(puzzle, gp_shape_without(puzzle->shape, kind));
        bool is_bare = !gp_shape_needs_numbers(without.shape) &&
                       gp_puzzle_clues(puzzle) < puzzle->shape->digits - 1;
        idle += !is_bare && gp_solve(&without, 2, NULL).status == GP_STATUS_UNIQUE;
    }
    return idle;
}

int gp_aim_distance(const gp_variant_aim *aim, gp_engine *engine, const gp_puzzle *puzzle,
                    const uint8_t *solution, gp_record *record)
{
    gp_record_init(record, puzzle);
    memcpy(record->solution, solution, puzzle->shape->cells);
    record->count = (gp_count){GP_STATUS_UNIQUE, 1};
    record->known = GP_FACT_COUNT | GP_FACT_SOLUTION;

    int excess = gp_puzzle_clues(puzzle) - aim->target->clues.most;
    int distance = excess > 0 ? DISTANCE_OF_CLUE * excess : 0;
    if (aim->needs_rating) {
        /* Most misses are too easy, which costs far less to see than a rating does. */
        gp_judge judge;
        gp_judge_init(&judge, engine, solution, aim->rating.least - 1);
        if (gp_judge_finds_easy(&judge, puzzle))
            return distance + DISTANCE_OF_TOO_EASY;
        gp_record_learn(record, GP_FACT_RATING);
        distance += distance_in_rating(aim, &record->difficulty);
    }
    if (!distance && aim->needs_every_kind)
        distance = DISTANCE_OF_IDLE_KIND * count_idle_kinds(puzzle);
    return distance ? distance : !gp_target_matches(aim->target, record);
}
