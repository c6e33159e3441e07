/* Levels are taken from the easiest up, each with limits on how hard it may be; or from the hardest
 * down, with limits on how easy. The first suits a paper whose easy puzzles must be easy in every
 * way, and the second one for which any way will do. Each limit in turn is moved to where it labels
 * the most samples rightly, until none moves. A limit that earns too little is then dropped, since
 * it would only fit the noise. */
#include "rate/scale_fit.h"

#include "base/memory.h"
#include "base/rng.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROUNDS = 12, USUAL_PERCENT = 95 };

static const gp_range open_range = {0, INT_MAX};

/* A sample's value in one measure. */
typedef struct ranked {
    int value, sample;
} ranked;

typedef struct fitter {
    const gp_labelled *samples; /* labelled from the easiest up */
    int count;
    ranked *by[GP_MEASURE_COUNT]; /* from the least value up */
    unsigned usable;              /* a bit for each measure */
    int worth;                    /* the samples that a limit must earn */
    bool descends;                /* the scale's first level is the hardest */
    gp_scale scale;
} fitter;

static int label_at(const fitter *f, int place)
{
    return f->descends ? f->scale.count - 1 - place : place;
}

static int count_right(const fitter *f, const gp_labelled *samples, int count)
{
    int right = 0;
    for (int i = 0; i < count; i++)
        right += label_at(f, gp_scale_place(&f->scale, samples[i].measures)) == samples[i].label;
    return right;
}

static int count_limits(const gp_scale_level *level)
{
    int limits = 0;
    for (int measure = 0; measure < GP_MEASURE_COUNT; measure++)
        limits += !gp_range_is_open(level->ranges[measure]);
    return limits;
}

static int score(const fitter *f)
{
    int limits = 0;
    for (int place = 0; place < f->scale.count; place++)
        limits += count_limits(&f->scale.levels[place]);
    return count_right(f, f->samples, f->count) - f->worth * limits;
}

/* What is won if the level at `place` holds the sample, rather than passing it on. */
static int gain_of(const fitter *f, int place, const gp_labelled *sample)
{
    const gp_scale *scale = &f->scale;
    if (gp_scale_place(scale, sample->measures) != place)
        return 0;
    int next = place + 1;
    while (next < scale->count - 1 && !gp_level_holds(&scale->levels[next], sample->measures))
        next++;
    return (label_at(f, place) == sample->label) - (label_at(f, next) == sample->label);
}

/* Sets one limit as well as it can be with the others as they are. Returns whether it moved. */
static bool move_limit(fitter *f, int place, gp_measure measure)
{
    gp_scale_level *level = &f->scale.levels[place];
    gp_range *range = &level->ranges[measure], before = *range;
    *range = open_range;
    bool is_upper = (measure == GP_BY_CLUES) == f->descends;
    const ranked *first = f->by[measure] + (is_upper ? 0 : f->count - 1);
    int step = is_upper ? 1 : -1, gain = 0, best = INT_MIN, inside = 0, outside = 0;
    for (int i = 0; i < f->count; i++) {
        const ranked *at = first + i * step;
        gain += gain_of(f, place, &f->samples[at->sample]);
        if (i + 1 == f->count || at[step].value == at->value || gain < best)
            continue;
        inside = gain > best ? at->value : inside;
        outside = at[step].value;
        best = gain;
    }
    if (best > gain || (best > INT_MIN && count_limits(level) == 0)) {
        /* Half way through the values that do equally well. */
        int low = is_upper ? inside : outside, high = is_upper ? outside : inside;
        int last_below = high == INT_MAX ? low : low + (high - 1 - low) / 2;
        *range = is_upper ? (gp_range){0, last_below} : (gp_range){last_below + 1, INT_MAX};
    }
    return range->least != before.least || range->most != before.most;
}

/* Moves the limits in these measures; with `only_present`, adds none. */
static void settle(fitter *f, unsigned measures, bool only_present)
{
    bool has_moved = true;
    for (int round = 0; has_moved && round < MOST_ROUNDS; round++) {
        has_moved = false;
        for (int place = 0; place < f->scale.count - 1; place++)
            for (int measure = 0; measure < GP_MEASURE_COUNT; measure++)
                if (measures >> measure & 1 &&
                    !(only_present && gp_range_is_open(f->scale.levels[place].ranges[measure])))
                    has_moved |= move_limit(f, place, measure);
    }
}

static void drop_idle_limits(fitter *f)
{
    for (int measure = GP_MEASURE_COUNT - 1; measure >= 0; measure--) {
        for (int place = 0; place < f->scale.count - 1; place++) {
            const gp_scale_level *level = &f->scale.levels[place];
            if (gp_range_is_open(level->ranges[measure]) || count_limits(level) == 1)
                continue;
            fitter without = *f;
            without.scale.levels[place].ranges[measure] = open_range;
            settle(&without, f->usable, true);
            if (score(&without) >= score(f))
                *f = without;
        }
    }
}

static int compare_ranked(const void *left, const void *right)
{
    const ranked *a = left, *b = right;
    return (a->value > b->value) - (a->value < b->value);
}

/* A fitter with the best scale of `levels` levels, and no rankings. */
static fitter fit(const gp_labelled *samples, int count, int levels, unsigned usable)
{
    fitter blank = {samples, count, .usable = usable, .worth = 1 + (int)(sqrt(count) / 10),
                    .scale.count = levels};
    for (int measure = 0; measure < GP_MEASURE_COUNT; measure++) {
        blank.by[measure] = gp_reallocate(NULL, count, sizeof(ranked));
        for (int i = 0; i < count; i++)
            blank.by[measure][i] = (ranked){samples[i].measures.of[measure], i};
        qsort(blank.by[measure], count, sizeof(ranked), compare_ranked);
        for (int place = 0; place < levels; place++)
            blank.scale.levels[place].ranges[measure] = open_range;
    }
    fitter best = blank;
    int best_score = INT_MIN;
    for (int start = 0; start < 2 * GP_MEASURE_COUNT; start++) {
        fitter f = blank;
        f.descends = start >= GP_MEASURE_COUNT;
        unsigned first_measure = usable & 1U << start % GP_MEASURE_COUNT;
        if (!first_measure)
            continue;
        settle(&f, first_measure, false);
        settle(&f, usable, false);
        drop_idle_limits(&f);
        /* From the easiest up reads better, so the other order has to earn its place too. */
        int own_score = score(&f) - (f.descends ? f.worth : 0);
        best = own_score > best_score ? f : best;
        best_score = own_score > best_score ? own_score : best_score;
    }
    for (int measure = 0; measure < GP_MEASURE_COUNT; measure++) {
        free(blank.by[measure]);
        best.by[measure] = NULL;
    }
    return best;
}

/* The value that `percent` of a label's samples do not exceed. */
static int percentile(const gp_labelled *samples, int count, int label, gp_measure measure,
                      int percent)
{
    ranked *own = gp_reallocate(NULL, count, sizeof *own);
    int found = 0;
    for (int i = 0; i < count; i++)
        if (samples[i].label == label)
            own[found++] = (ranked){samples[i].measures.of[measure], i};
    qsort(own, found, sizeof *own, compare_ranked);
    int value = found > 0 ? own[(int64_t)(found - 1) * percent / 100].value : 0;
    free(own);
    return value;
}

static void relabel(gp_scale *scale, gp_labelled *samples, int count, const int *new_labels)
{
    gp_scale old = *scale;
    for (int label = 0; label < scale->count; label++)
        scale->levels[new_labels[label]] = old.levels[label];
    for (int i = 0; i < count; i++)
        samples[i].label = new_labels[samples[i].label];
}

static void sort_from_easiest(gp_scale *scale, gp_labelled *samples, int count, gp_measure measure)
{
    int64_t middles[GP_MOST_LEVELS] = {0};
    int places[GP_MOST_LEVELS] = {0};
    for (int label = 0; label < scale->count; label++)
        for (int percent = 10; percent < 100; percent += 20)
            middles[label] += percentile(samples, count, label, measure, percent);
    for (int label = 0; label < scale->count; label++)
        for (int other = 0; other < scale->count; other++)
            places[label] += middles[other] < middles[label] ||
                             (middles[other] == middles[label] && other < label);
    relabel(scale, samples, count, places);
}

static int cross_validate(const gp_labelled *samples, int count, int levels, unsigned usable)
{
    /* Twice over, so that the samples outside any fold are one run. */
    gp_labelled *shuffled = gp_reallocate(NULL, 2 * (size_t)count, sizeof *samples);
    memcpy(shuffled, samples, count * sizeof *samples);
    gp_rng rng = gp_rng_make(0, 0);
    gp_rng_shuffle(&rng, shuffled, count, sizeof *samples);
    memcpy(shuffled + count, shuffled, count * sizeof *samples);
    int right = 0;
    for (int fold = 0; fold < GP_FOLDS; fold++) {
        int first = count * fold / GP_FOLDS, end = count * (fold + 1) / GP_FOLDS;
        fitter f = fit(shuffled + end, count - (end - first), levels, usable);
        right += count_right(&f, shuffled + first, end - first);
    }
    free(shuffled);
    return right;
}

/* The last level takes all the rest, but what is made for it should be like the paper's own. */
static void limit_last(gp_scale *scale, const gp_labelled *samples, int count, unsigned usable,
                       bool is_hardest)
{
    int last = scale->count - 1;
    for (gp_measure measure = GP_BY_MINUTES; measure <= GP_BY_RATING; measure++) {
        if (!(usable >> measure & 1))
            continue;
        gp_scale limited = *scale;
        int usual = percentile(samples, count, last, measure,
                               is_hardest ? USUAL_PERCENT : 100 - USUAL_PERCENT);
        limited.levels[last].ranges[measure] =
            is_hardest ? (gp_range){0, usual} : (gp_range){usual, INT_MAX};
        gp_target target = gp_target_any();
        gp_error none_left;
        if (usual < INT_MAX &&
            gp_scale_narrow(&limited, &limited.levels[last], &target, &none_left))
            *scale = limited;
    }
}

int gp_scale_fit(gp_scale *scale, gp_labelled *samples, int count, bool by_rating_alone)
{
    unsigned usable = by_rating_alone ? 1U << GP_BY_RATING : (1U << GP_MEASURE_COUNT) - 1;
    sort_from_easiest(scale, samples, count, by_rating_alone ? GP_BY_RATING : GP_BY_MINUTES);
    int right = cross_validate(samples, count, scale->count, usable);
    fitter f = fit(samples, count, scale->count, usable);
    int places[GP_MOST_LEVELS] = {0};
    for (int label = 0; label < scale->count; label++) {
        places[label] = label_at(&f, label);
        gp_scale_level *level = &scale->levels[label];
        level->marks = label + 1;
        memcpy(level->ranges, f.scale.levels[places[label]].ranges, sizeof level->ranges);
    }
    relabel(scale, samples, count, places);
    limit_last(scale, samples, count, usable, !f.descends);
    return right;
}
