#include "gen/novelty.h"

#include "gen/variant/variant.h"

#include <inttypes.h>

typedef struct {
    const gp_generation *generation;
    gp_error *error;
    bool failed;
} census;

static bool is_taken(const char *solution_key, void *context)
{
    census *c = context;
    gp_keys keys = {0};
    g_strlcpy(keys.solution_key, solution_key, sizeof keys.solution_key);
    gp_repeat repeat = GP_REPEAT_NONE;
    c->failed =
        c->failed || !c->generation->look_up(c->generation->context, &keys, &repeat, c->error);
    return repeat != GP_REPEAT_NONE;
}

static gp_repeat most_tolerable(const gp_generation *generation)
{
    return generation->allow_repeats      ? GP_REPEAT_PUZZLE
           : generation->reuses_solutions ? GP_REPEAT_SOLUTION
                                          : GP_REPEAT_NONE;
}

bool gp_novelty_init(gp_novelty *novelty, const gp_generation *generation, gp_error *error)
{
    *novelty = (gp_novelty){
        .generation = generation,
        .solutions_left = generation->count,
        .solutions = g_hash_table_new(NULL, NULL),
        .puzzles = g_hash_table_new(NULL, NULL),
    };
    const gp_shape *shape = generation->target.shape;
    if (!shape || shape == GP_CLASSIC)
        return true;
    census c = {generation, error, false};
    uint64_t left = gp_variant_solutions_left(shape, generation->count,
                                              generation->look_up ? is_taken : NULL, &c);
    novelty->solutions_left = left;
    if (c.failed)
        return false;
    if (left >= generation->count || most_tolerable(generation) > GP_REPEAT_NONE)
        return true;
    return gp_fail_as(
        error, GP_ERROR_EXHAUSTED,
        "%s has run out: it has %" PRIu64 " unused solution%s, and %" PRIu64
        " %s needed; ask for fewer, or let solutions repeat with " GP_OPTION("allow-repeats"),
        shape->name, left, left == 1 ? "" : "s", generation->count,
        generation->count == 1 ? "is" : "are");
}

void gp_novelty_clear(gp_novelty *novelty)
{
    g_hash_table_destroy(novelty->solutions);
    g_hash_table_destroy(novelty->puzzles);
}

static bool add_new(GHashTable *set, const char *key)
{
    return g_hash_table_add(set, GSIZE_TO_POINTER(gp_hash(key, strlen(key))));
}

bool gp_novelty_relax(gp_novelty *novelty)
{
    if (novelty->tolerated == most_tolerable(novelty->generation))
        return false;
    novelty->tolerated++;
    const char *what = novelty->tolerated == GP_REPEAT_SOLUTION ? "solutions" : "puzzles";
    gp_progress_notice(novelty->generation->progress, "new %s have run out, so some repeat", what);
    return true;
}

bool gp_novelty_judge(gp_novelty *novelty, const gp_keys *keys, gp_novelty_verdict *verdict,
                      gp_error *error)
{
    const gp_generation *generation = novelty->generation;
    if (novelty->tolerated == GP_REPEAT_NONE && novelty->solutions_left == 0)
        gp_novelty_relax(novelty);
    *verdict = GP_NOVELTY_WELCOME;
    if (novelty->tolerated == GP_REPEAT_PUZZLE)
        return true;

    bool strict = novelty->tolerated == GP_REPEAT_NONE;
    if (!(strict ? add_new(novelty->solutions, keys->solution_key)
                 : add_new(novelty->puzzles, keys->puzzle_key))) {
        *verdict = GP_NOVELTY_MET_BEFORE;
        return true;
    }
    gp_repeat repeat = GP_REPEAT_NONE;
    if (generation->look_up && !generation->look_up(generation->context, keys, &repeat, error))
        return false;
    if (repeat > novelty->tolerated) {
        *verdict = GP_NOVELTY_CALLER_HAS_IT;
    } else if (strict) {
        novelty->solutions_left--;
        if (most_tolerable(generation) > GP_REPEAT_NONE)
            add_new(novelty->puzzles, keys->puzzle_key);
    }
    return true;
}
