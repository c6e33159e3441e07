#include "publish/choose.h"

#include "base/rng.h"
#include "db/hold.h"
#include "gen/generate.h"
#include "publish/progression.h"
#include "publish/stand_ins.h"

#include <stdlib.h>
#include <string.h>

/* A choice is made among more puzzles than it needs, so that their minutes can be spread. */
enum { SPARE_PUZZLES = 4, STOCK_FACTOR = 3 };

typedef struct {
    const gp_publisher *publisher;
    GHashTable *solutions, *puzzles; /* the keys and ids chosen so far */
    GArray *chosen;
    GArray *candidates; /* for the order in hand */
    GHashTable *candidate_solutions;
    int total;
    const gp_order *order; /* the one in hand */
} chooser;

static GHashTable *new_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static gp_record *record_at(const GArray *records, int index)
{
    return &g_array_index(records, gp_record, index);
}

static void remember(chooser *c, const gp_record *record)
{
    g_hash_table_add(c->solutions, g_strdup(record->keys.solution_key));
    g_hash_table_add(c->puzzles, g_strdup(record->keys.id));
}

static void accept(chooser *c, const gp_record *record)
{
    remember(c, record);
    g_array_append_vals(c->chosen, record, 1);
}

/* Where solutions are reused, one edition still has each only once, while that is easy to find. */
static bool has_room_for_distinct(const chooser *c)
{
    enum { MOST_DISTINCT = 250 }; /* of the 288 that a 4x4 has */
    unsigned count = c->candidates->len;
    for (int i = 0; i < (int)c->chosen->len; i++)
        count += record_at(c->chosen, i)->puzzle.shape == c->order->target.shape;
    return count < MOST_DISTINCT;
}

static bool look_up(void *context, const gp_keys *keys, gp_repeat *repeat, gp_error *error)
{
    const chooser *c = context;
    gp_catalogue *catalogue = c->publisher->catalogue;
    gp_standing solution, puzzle = GP_STANDING_NEW;
    if (!gp_catalogue_solution_standing(catalogue, keys->solution_key, &solution, error) ||
        (*keys->id && !gp_catalogue_puzzle_standing(catalogue, keys->id, &puzzle, error)))
        return false;
    bool is_ours = g_hash_table_contains(c->candidate_solutions, keys->solution_key);
    if (puzzle == GP_STANDING_PUBLISHED || g_hash_table_contains(c->puzzles, keys->id) ||
        (is_ours && c->order->reuses_solutions && has_room_for_distinct(c)))
        *repeat = GP_REPEAT_PUZZLE;
    else if (solution == GP_STANDING_PUBLISHED || is_ours)
        *repeat = GP_REPEAT_SOLUTION;
    return true;
}

static bool take(void *context, gp_record *record, gp_error *error)
{
    (void)error;
    chooser *c = context;
    g_array_append_vals(c->candidates, record, 1);
    g_hash_table_add(c->candidate_solutions, g_strdup(record->keys.solution_key));
    return true;
}

/* Spare candidates make way, so that the count shown never goes down. */
static void show_progress(void *context, const char *activity, uint64_t done, uint64_t total)
{
    const chooser *c = context;
    (void)activity;
    uint64_t rest = c->total - c->chosen->len;
    gp_progress_advance(c->publisher->progress, "Making puzzles",
                        c->chosen->len + done * MIN(total, rest) / MAX(total, 1), c->total);
}

static void pass_notice(void *context, const char *message)
{
    gp_progress_notice(((const chooser *)context)->publisher->progress, "%s", message);
}

static gp_target steer(const chooser *c, const gp_order *order)
{
    gp_target target = order->target;
    if (!gp_target_is_classic(&target))
        return target;
    if (gp_range_is_open(target.clues) && !order->pattern_name)
        target.clues.least = order->least_clues;
    int above = order->above_minutes;
    if (order->harder_than_previous && c->chosen->len)
        above = MAX(above, record_at(c->chosen, (int)c->chosen->len - 1)->difficulty.minutes);
    /* A bound that the target cannot meet gives way, as after a swap for a far harder puzzle. */
    if (above > 0 && above < gp_order_minutes(&target).most)
        target.minutes.least = MAX(target.minutes.least, above + 1);
    if (order->below_minutes > gp_order_minutes(&target).least)
        target.minutes.most = MIN(target.minutes.most, order->below_minutes - 1);
    return target;
}

static bool generate(chooser *c, const gp_order *order, const gp_target *target, int missing,
                     uint64_t seed, gp_error *error)
{
    /* Other shapes have no minutes to spread, and some have no solutions to spare. A puzzle that
     * has to lie between two others leaves no choice, and may be slow to find. */
    bool is_hemmed_in = order->above_minutes > 0 && order->below_minutes > 0;
    int spare = gp_target_is_classic(target) && !order->pattern_name && !is_hemmed_in
                    ? MAX(missing / 2, SPARE_PUZZLES)
                    : 0;
    gp_progress progress = {show_progress, pass_notice, c,
                            .cancelled =
                                c->publisher->progress ? c->publisher->progress->cancelled : NULL};
    gp_generation generation = {
        .target = *target,
        .count = missing + spare,
        .seed = seed,
        .threads = c->publisher->threads,
        .effort = c->publisher->effort,
        .pattern = order->pattern_name ? &order->pattern : NULL,
        .allow_repeats = c->publisher->allow_repeats,
        .reuses_solutions = order->reuses_solutions,
        .facts = GP_FACT_ALL,
        .look_up = look_up,
        .take = take,
        .context = c,
        .progress = &progress,
    };
    /* Nothing chooses by itself a puzzle that needs a guess. */
    int top = gp_grades[GP_GRADE_EXTREME].most_rating;
    if (target->grade == GP_ANY && target->rating.least <= top)
        generation.target.rating.most = MIN(target->rating.most, top);
    gp_error cause;
    if (gp_generate(&generation, &cause) || (int)c->candidates->len >= missing)
        return true;
    char text[GP_TARGET_TEXT_SIZE];
    gp_target_write(&order->target, text);
    *error = cause;
    return gp_fail_within(error, "%s", text);
}

static int compare_difficulty(const void *left, const void *right)
{
    const gp_record *first = left, *second = right;
    const gp_difficulty *a = &first->difficulty, *b = &second->difficulty;
    if (a->minutes != b->minutes)
        return a->minutes - b->minutes;
    if (a->rating != b->rating)
        return a->rating - b->rating;
    return a->steps != b->steps ? a->steps - b->steps : strcmp(first->keys.id, second->keys.id);
}

/* Takes `count` of the sorted candidates, each the nearest to its mark on an even scale. The scale
 * leaves out the slowest few, which lie far apart. */
static void accept_evenly(chooser *c, int count)
{
    int available = (int)c->candidates->len, next = 0;
    int last = available - 1 - MIN(available - count, available / 10);
    int low = record_at(c->candidates, 0)->difficulty.minutes;
    int high = record_at(c->candidates, last)->difficulty.minutes;
    for (int i = 0; i < count; i++, next++) {
        int64_t mark = low + (int64_t)(high - low) * i / (count - 1);
        while (next < last - (count - 1 - i) &&
               record_at(c->candidates, next)->difficulty.minutes +
                       record_at(c->candidates, next + 1)->difficulty.minutes <
                   2 * mark)
            next++;
        accept(c, record_at(c->candidates, next));
    }
}

static bool fill(chooser *c, const gp_order *order, uint64_t seed, gp_error *error)
{
    const gp_publisher *publisher = c->publisher;
    if (publisher->stand_ins)
        return gp_stand_ins_fill(publisher->stand_ins, order, publisher->threads,
                                 publisher->progress, c->chosen, error);
    c->order = order;
    gp_target target = steer(c, order);
    g_autoptr(GArray) candidates = c->candidates = g_array_new(FALSE, FALSE, sizeof(gp_record));
    g_autoptr(GHashTable) solutions = c->candidate_solutions = new_set();
    GHashTableIter chosen;
    g_hash_table_iter_init(&chosen, c->solutions);
    for (void *key; g_hash_table_iter_next(&chosen, &key, NULL);)
        g_hash_table_add(solutions, g_strdup(key));

    gp_draw draw = {.target = &target, .seed = seed, .count = order->count, .taken = solutions};
    if (gp_target_is_classic(&target))
        draw.count = order->count * STOCK_FACTOR + SPARE_PUZZLES;
    if (!order->pattern_name &&
        !gp_catalogue_draw(c->publisher->catalogue, &draw, candidates, error))
        return false;

    int first = (int)c->chosen->len, missing = order->count;
    if ((int)candidates->len < order->count) {
        for (int i = 0; i < (int)candidates->len; i++, missing--)
            accept(c, record_at(candidates, i));
        g_array_set_size(candidates, 0);
        if (!generate(c, order, &target, missing, seed, error))
            return false;
    }
    g_array_sort(candidates, compare_difficulty);
    if (missing > 1)
        accept_evenly(c, missing);
    else
        accept(c, record_at(candidates, (int)(candidates->len - 1) / (order->harder_to_come + 2)));
    qsort(record_at(c->chosen, first), order->count, sizeof(gp_record), compare_difficulty);
    return true;
}

static bool fill_in_steps(chooser *c, const gp_order *order, uint64_t seed, gp_error *error)
{
    gp_order steps[GP_MOST_ORDER_STEPS];
    int first = (int)c->chosen->len, count = gp_order_steps(order, steps);
    bool is_filled = true;
    for (int i = 0; i < count && is_filled; i++)
        is_filled = fill(c, &steps[i], seed + i, error);
    c->order = NULL;
    if (is_filled)
        gp_order_arrange(order, record_at(c->chosen, first));
    return is_filled;
}

static bool claim_given(chooser *c, const gp_record *record, gp_error *error)
{
    gp_standing standing;
    if (!gp_catalogue_solution_standing(c->publisher->catalogue, record->keys.solution_key,
                                        &standing, error))
        return false;
    if (!c->publisher->allow_repeats && standing == GP_STANDING_PUBLISHED) {
        char text[GP_TEXT_SIZE];
        gp_puzzle_write(&record->puzzle, text);
        return gp_fail_as(
            error, GP_ERROR_CONFLICT,
            "the solution of the given puzzle %s has been published: '" GP_ACTION(
                "seen") " %s' "
                        "says where, and " GP_OPTION("allow-repeats") " prints it again",
            record->keys.id, text);
    }
    if (!c->publisher->allow_repeats &&
        g_hash_table_contains(c->solutions, record->keys.solution_key))
        return gp_fail(error,
                       "the given puzzle %s has the solution of one before it: leave it out, or "
                       "add " GP_OPTION("allow-repeats"),
                       record->keys.id);
    remember(c, record);
    return true;
}

static bool choose_all(chooser *c, const gp_order *orders, int order_count, uint64_t salt,
                       gp_error *error)
{
    const GPtrArray *proofs = c->publisher->proofs;
    for (unsigned i = 0; proofs && i < proofs->len; i++) {
        const gp_edition *proof = proofs->pdata[i];
        for (int slot = 0; slot < (int)proof->slots->len; slot++)
            remember(c, &gp_edition_slot(proof, slot)->record);
    }
    /* Given puzzles come first, so that no earlier order takes one of them from stock. */
    for (const gp_order *order = orders; order < orders + order_count; order++) {
        c->total += order->count;
        for (int i = 0; order->given && i < order->count; i++) {
            if (order->first_dates)
                remember(c, record_at(order->given, i));
            else if (!claim_given(c, record_at(order->given, i), error))
                return false;
        }
    }
    if (!gp_holds_read(c->publisher->catalogue, c->solutions, error))
        return false;
    const GPtrArray *held = c->publisher->held;
    for (unsigned i = 0; held && i < held->len; i++)
        g_hash_table_add(c->solutions, g_strdup(held->pdata[i]));
    gp_rng seeds = gp_rng_make(c->publisher->seed, salt);
    for (const gp_order *order = orders; order < orders + order_count; order++) {
        if (order->given)
            g_array_append_vals(c->chosen, order->given->data, order->count);
        else if (order->count && !fill_in_steps(c, order, gp_rng_next(&seeds), error))
            return false;
    }
    return true;
}

GArray *gp_choose(const gp_publisher *publisher, const gp_order *orders, int order_count,
                  uint64_t salt, gp_error *error)
{
    g_autoptr(GHashTable) solutions = new_set();
    g_autoptr(GHashTable) puzzles = new_set();
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(gp_record));
    chooser c = {
        .publisher = publisher, .solutions = solutions, .puzzles = puzzles, .chosen = chosen};
    return choose_all(&c, orders, order_count, salt, error) ? g_steal_pointer(&chosen) : NULL;
}
