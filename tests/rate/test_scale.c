/* Scales on made-up measures: fitting them, and narrowing targets to their levels. */
#include "base/memory.h"
#include "base/rng.h"
#include "rate/scale_fit.h"
#include "tests/support/testing.h"

#include <stdio.h>

enum { SAMPLES = 1483, NOISE_PERCENT = 8 };

/* Minutes and rating rise together and clues fall, but each has some spread of its own. */
static gp_measures random_measures(gp_rng *rng)
{
    static const int ratings[] = {12, 12, 15, 15, 17, 20, 23, 26, 28, 30, 34, 40, 42, 45};
    int hardness = gp_rng_below(rng, 100);
    return (gp_measures){{
        [GP_BY_MINUTES] = 150 + hardness * hardness / 5 + gp_rng_below(rng, 100 + 10 * hardness),
        [GP_BY_RATING] = ratings[hardness / 12 + gp_rng_below(rng, 6)],
        [GP_BY_CLUES] = 36 - hardness / 8 + gp_rng_below(rng, 8),
    }};
}

static int easy_in_every_way(const int *of)
{
    return of[GP_BY_MINUTES] <= 600 && of[GP_BY_RATING] <= 15    ? 0
           : of[GP_BY_MINUTES] <= 1800 && of[GP_BY_RATING] <= 30 ? 1
                                                                 : 2;
}

static int easy_in_any_way(const int *of)
{
    return of[GP_BY_MINUTES] <= 400 || of[GP_BY_CLUES] >= 37     ? 0
           : of[GP_BY_MINUTES] <= 1200 || of[GP_BY_RATING] <= 23 ? 1
                                                                 : 2;
}

static int five_by_minutes(const int *of)
{
    return of[GP_BY_MINUTES] >= 2000 ? 4 : of[GP_BY_MINUTES] / 500;
}

static void a_hidden_rule_is_found_through_noise(void **state)
{
    (void)state;
    static const struct {
        int (*rule)(const int *measures);
        int levels;
    } cases[] = {{easy_in_every_way, 3}, {easy_in_any_way, 3}, {five_by_minutes, 5}};
    static gp_labelled samples[SAMPLES];
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_rng rng = gp_rng_make(1, i);
        int levels = cases[i].levels;
        /* The names come in an order that tells nothing. */
        gp_scale scale = {.count = levels};
        for (int label = 0; label < levels; label++)
            snprintf(scale.levels[(label + 2) % levels].name, GP_LEVEL_NAME_SIZE, "%d", label);
        for (int k = 0; k < SAMPLES; k++) {
            samples[k].measures = random_measures(&rng);
            int slip =
                gp_rng_below(&rng, 100) < NOISE_PERCENT ? 1 + gp_rng_below(&rng, levels - 1) : 0;
            samples[k].label = (cases[i].rule(samples[k].measures.of) + slip + 2) % levels;
        }
        int agreed = gp_scale_fit(&scale, samples, SAMPLES, false);
        assert_in_range(agreed, SAMPLES * 89 / 100, SAMPLES * 94 / 100);
        int right = 0;
        for (int k = 0; k < SAMPLES; k++) {
            gp_measures unseen = random_measures(&rng);
            const gp_scale_level *level = &scale.levels[gp_scale_place(&scale, unseen)];
            assert_int_equal(level->marks, level->name[0] - '0' + 1);
            right += level->name[0] - '0' == cases[i].rule(unseen.of);
        }
        assert_in_range(right, SAMPLES * 98 / 100, SAMPLES);
    }
}

static void labels_that_mean_nothing_agree_by_chance(void **state)
{
    (void)state;
    gp_labelled samples[200];
    gp_rng rng = gp_rng_make(2, 0);
    for (int k = 0; k < GP_LENGTH(samples); k++)
        samples[k] = (gp_labelled){random_measures(&rng), k % 4};
    gp_scale scale = {.count = 4};
    assert_in_range(gp_scale_fit(&scale, samples, GP_LENGTH(samples), false), 25, 65);
}

static gp_range random_range(gp_rng *rng, int a, int b)
{
    int kind = gp_rng_below(rng, 4);
    return (gp_range){kind & 1 ? (a < b ? a : b) : 0, kind & 2 ? (a < b ? b : a) : INT_MAX};
}

static void a_narrowed_target_holds_only_its_level(void **state)
{
    (void)state;
    gp_rng rng = gp_rng_make(3, 0);
    int checked = 0;
    for (int round = 0; round < 500; round++) {
        gp_scale scale = {.count = 2 + gp_rng_below(&rng, 4)};
        for (int i = 0; i < scale.count; i++) {
            gp_measures a = random_measures(&rng), b = random_measures(&rng);
            for (int measure = 0; measure < GP_MEASURE_COUNT; measure++)
                scale.levels[i].ranges[measure] = random_range(&rng, a.of[measure], b.of[measure]);
        }
        int asked = gp_rng_below(&rng, scale.count);
        gp_target target = gp_target_any();
        if (!gp_scale_narrow(&scale, &scale.levels[asked], &target, &(gp_error){0}))
            continue;
        gp_scale_level narrowed = {.ranges = {target.minutes, target.rating, target.clues}};
        for (int k = 0; k < 100; k++) {
            gp_measures measures = random_measures(&rng);
            checked += gp_level_holds(&narrowed, measures);
            assert_true(!gp_level_holds(&narrowed, measures) ||
                        gp_scale_place(&scale, measures) == asked);
        }
    }
    assert_true(checked > 2000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hidden_rule_is_found_through_noise),
        cmocka_unit_test(labels_that_mean_nothing_agree_by_chance),
        cmocka_unit_test(a_narrowed_target_holds_only_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
