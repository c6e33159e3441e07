/* A climb keeps its solution. Each step puts back a few clues and takes others away, so the puzzle
 * stays unique throughout, and some of what made it hard or easy carries over. That is the quickest
 * way to all but the rarest puzzles; for those, a climb that is stuck goes on by changing
 * digits. */
#include "gen/climb.h"

#include "base/memory.h"
#include "gen/fit.h"
#include "gen/stride.h"

#include <glib.h>
#include <stdlib.h>

/* Quick puzzles take about QUICK_SCALE / (clues - QUICK_CLUES) hundredths of a minute. Slower ones
 * need every clue gone that can go. */
enum { QUICK_CLUES = 24, QUICK_SCALE = 3200, QUICK_MINUTES = 550 };

/* From here on, a search prefers scattered clues; see gen/stride.h. */
enum { SCATTERED_MINUTES = 800, SCATTERED_RATING = 71 };

/* A puzzle that is solved by filling last cells alone has about this many clues. */
enum { LAST_CELL_CLUES = 62 };

enum {
    PATIENCE = 1500,
    /* The fewest orbits that a step puts back. Long strides find a common puzzle sooner, and short
     * ones keep more of a rare one. */
    LONG_STRIDE = 4,
    SHORT_STRIDE = 2,
    STRIDE_SPREAD = 3,
    WORK_AT_LONG_STRIDE = 400,
    EASING_ODDS = 5, /* one step in so many only adds clues, if more are wanted */
    /* A long climb tries several steps from one place at a time, to keep the lanes full. */
    WORK_PER_STEP_AT_ONCE = 40,
    MOST_STEPS_AT_ONCE = 32,
};

typedef struct {
    const gp_goal *goal;
    gp_orbits orbits;
} terrain;

typedef struct {
    gp_attempt *attempt;
    gp_ascent ascent;
    uint8_t digits[GP_CLASSIC_CELLS]; /* where it stands */
    int clues;
    bool has_spare_clues; /* its puzzle is to be easier than one from which no more can go */
    int steps;            /* under way */
} climber;

/* 0 where as few as possible will do. */
static int likely_clues(const gp_goal *goal, climber *c)
{
    int minutes = c->ascent.minutes;
    if (minutes && minutes < QUICK_MINUTES)
        return QUICK_CLUES + QUICK_SCALE / minutes;
    if (goal->rating.most < GP_BOX_SINGLE_RATING)
        return LAST_CELL_CLUES;
    gp_range asked = goal->target.clues;
    if (!goal->needs_rating && asked.least && asked.most != INT_MAX)
        return goal->clues.least +
               gp_rng_below(&c->attempt->rng, goal->clues.most - goal->clues.least + 1);
    return 0;
}

static gp_stride stride_of(const terrain *t, climber *c)
{
    bool scatters =
        c->ascent.minutes >= SCATTERED_MINUTES || t->goal->rating.least >= SCATTERED_RATING;
    return (gp_stride){&t->orbits, c->attempt->grid, &c->attempt->rng, scatters};
}

static void first_step(const terrain *t, climber *c, gp_dig_job *job)
{
    const gp_goal *goal = t->goal;
    gp_stride stride = stride_of(t, c);
    gp_stride_first(&stride, job);
    int clues = likely_clues(goal, c);
    c->has_spare_clues = clues && goal->needs_rating;
    job->min_clues = CLAMP(clues, goal->clues.least, goal->clues.most);
    c->steps = 1;
}

static void next_step(const terrain *t, climber *c, gp_dig_job *job)
{
    gp_rng *rng = &c->attempt->rng;
    gp_range clues = t->goal->clues;
    gp_stride stride = stride_of(t, c);
    bool wants_clues = c->ascent.gap.wants_clues;
    if (wants_clues && c->clues < clues.most && gp_rng_below(rng, EASING_ODDS) == 0) {
        gp_stride_next(&stride, c->digits, 1, job);
        job->order_count = 0;
        job->min_clues = 0;
        return;
    }
    int least = c->ascent.work < WORK_AT_LONG_STRIDE ? LONG_STRIDE : SHORT_STRIDE;
    gp_stride_next(&stride, c->digits, least + gp_rng_below(rng, STRIDE_SPREAD), job);
    int usual_orbit = t->orbits.at[1].size;
    int fewest = wants_clues ? c->clues : c->clues - usual_orbit;
    job->min_clues = c->has_spare_clues ? CLAMP(fewest, clues.least, clues.most) : clues.least;
}

/* A puzzle stays unique with another orbit of clues, so trying each of those needs no dig. Only an
 * orbit with a cell that singles leave empty can make a difference. */
static void try_easing(const terrain *t, climber *c, const gp_dig_job *job, gp_area stall)
{
    int start = gp_rng_below(&c->attempt->rng, t->orbits.count);
    for (int turn = 0; turn < t->orbits.count && !c->attempt->found; turn++) {
        const gp_orbit *o = &t->orbits.at[(start + turn) % t->orbits.count];
        if (gp_area_is_empty(gp_area_of_cells(o->cells, o->size) & stall))
            continue;
        uint8_t digits[GP_CLASSIC_CELLS];
        memcpy(digits, job->digits, sizeof digits);
        for (int i = 0; i < o->size; i++)
            digits[o->cells[i]] = job->solution[o->cells[i]];
        gp_attempt_set_puzzle(c->attempt, digits, job->solution);
        gp_ascent_glance(&c->ascent, c->attempt);
    }
}

static void judge_step(const terrain *t, climber *c, const gp_dig_job *job)
{
    if (memcmp(c->digits, job->digits, sizeof c->digits) == 0) {
        c->ascent.work++;
        return;
    }
    gp_attempt_set_puzzle(c->attempt, job->digits, job->solution);
    if (gp_ascent_judge(&c->ascent, c->attempt)) {
        memcpy(c->digits, job->digits, sizeof c->digits);
        c->clues = gp_puzzle_clues(&c->attempt->record.puzzle);
    }
    if (!gp_area_is_empty(c->ascent.to_ease))
        try_easing(t, c, job, c->ascent.to_ease);
}

/* Takes out random orbits, at the price of uniqueness, until the number of clues is right. */
static bool thin_out(const terrain *t, climber *c)
{
    gp_range clues = t->goal->clues;
    int start = gp_rng_below(&c->attempt->rng, t->orbits.count);
    for (int turn = 0; turn < t->orbits.count && c->clues > clues.most; turn++) {
        const gp_orbit *o = &t->orbits.at[(start + turn) % t->orbits.count];
        if (!c->digits[o->cells[0]] || c->clues - o->size < clues.least)
            continue;
        for (int i = 0; i < o->size; i++)
            c->digits[o->cells[i]] = 0;
        c->clues -= o->size;
    }
    return gp_range_holds(clues, c->clues);
}

/* Returns whether the climb goes on. */
static bool judge_steps(const terrain *t, climber *c, const gp_dig_job *jobs)
{
    for (int step = 0; step < c->steps && !c->attempt->found; step++)
        judge_step(t, c, &jobs[step]);
    if (c->attempt->found)
        return false;
    if (gp_ascent_idle_work(&c->ascent) < PATIENCE)
        return true;
    if (thin_out(t, c))
        gp_fit(&c->ascent, c->digits, c->attempt);
    return false;
}

void gp_climb(const gp_goal *goal, gp_attempt *attempts, int count)
{
    terrain t = {.goal = goal};
    gp_orbits_init(&t.orbits, goal->symmetry);
    climber *climbers = gp_allocate(count, sizeof *climbers);
    gp_dig_job *jobs = gp_reallocate(NULL, (size_t)count * MOST_STEPS_AT_ONCE, sizeof *jobs);
    for (int i = 0; i < count; i++) {
        climbers[i].attempt = &attempts[i];
        climbers[i].ascent = gp_ascent_start(goal, &attempts[i].rng);
        first_step(&t, &climbers[i], &jobs[i]);
    }
    for (int job_count = count; job_count > 0;) {
        gp_dig_many(jobs, job_count, goal->symmetry);
        int going = 0;
        for (int i = 0, job = 0; i < count; job += climbers[i++].steps)
            if (judge_steps(&t, &climbers[i], &jobs[job]))
                climbers[going++] = climbers[i];
        count = going;
        job_count = 0;
        for (climber *c = climbers; c < climbers + count; c++) {
            c->steps = MIN(MOST_STEPS_AT_ONCE, 1 + c->ascent.work / WORK_PER_STEP_AT_ONCE);
            for (int step = 0; step < c->steps; step++)
                next_step(&t, c, &jobs[job_count++]);
        }
    }
    free(jobs);
    free(climbers);
}
