#include "service/stock.h"

/* A commit waits for the disk, so puzzles are stored many at a time, but slow ones soon enough that
 * an interruption loses little work. */
enum { MOST_PENDING = 2000, LONGEST_WAIT = 2 * G_USEC_PER_SEC };

typedef struct {
    gp_catalogue *catalogue;
    const gp_generation *asked;
    GArray *pending; /* of gp_record */
    gint64 last_commit;
    uint64_t passed_on, stored;
} stocking;

static bool look_up(void *context, const gp_keys *keys, gp_repeat *repeat, gp_error *error)
{
    const stocking *s = context;
    gp_standing standing;
    if (!gp_catalogue_solution_standing(s->catalogue, keys->solution_key, &standing, error))
        return false;
    if (standing == GP_STANDING_NEW)
        return true;
    *repeat = GP_REPEAT_SOLUTION;
    if (!s->asked->allow_repeats || !*keys->id)
        return true;
    if (!gp_catalogue_puzzle_standing(s->catalogue, keys->id, &standing, error))
        return false;
    if (standing != GP_STANDING_NEW)
        *repeat = GP_REPEAT_PUZZLE;
    return true;
}

static bool commit(stocking *s, gp_error *error)
{
    int count = (int)s->pending->len;
    gp_record *records = &g_array_index(s->pending, gp_record, 0);
    bool allow_repeats = s->asked->allow_repeats;
    gp_addition outcomes[MOST_PENDING];
    bool ok = !count || gp_catalogue_add(s->catalogue, records, count, "gen", !allow_repeats,
                                         outcomes, error);
    for (int i = 0; ok && i < count; i++)
        s->stored += outcomes[i] == GP_ADDED || outcomes[i] == GP_ADDED_KNOWN_SOLUTION;
    for (int i = 0; ok && i < count; i++) {
        if (outcomes[i] != GP_ADDED && !allow_repeats)
            continue;
        ok = s->asked->take(s->asked->context, &records[i], error);
        s->passed_on++;
    }
    g_array_set_size(s->pending, 0);
    s->last_commit = g_get_monotonic_time();
    return ok;
}

static bool hold(void *context, gp_record *record, gp_error *error)
{
    stocking *s = context;
    g_array_append_vals(s->pending, record, 1);
    bool is_due =
        s->pending->len == MOST_PENDING || g_get_monotonic_time() - s->last_commit >= LONGEST_WAIT;
    return !is_due || commit(s, error);
}

bool gp_stock(gp_catalogue *catalogue, const gp_generation *generation, uint64_t *stored,
              gp_error *error)
{
    g_autoptr(GArray) pending = g_array_sized_new(false, false, sizeof(gp_record), 1);
    stocking s = {.catalogue = catalogue,
                  .asked = generation,
                  .pending = pending,
                  .last_commit = g_get_monotonic_time()};
    gp_generation round = *generation;
    round.facts = GP_FACT_ALL;
    round.look_up = look_up;
    round.take = hold;
    round.context = &s;
    bool ok = true;
    /* Another round makes up for any solution that a rival process stored first. */
    while (ok && s.passed_on < generation->count) {
        round.count = generation->count - s.passed_on;
        ok = gp_generate(&round, error);
        ok = commit(&s, error) && ok;
        round.seed = gp_mix(round.seed + 1);
    }
    *stored = s.stored;
    return ok;
}
