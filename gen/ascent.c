#include "gen/ascent.h"

#include <glib.h>

enum {
    /* Where a range is open or very wide, the times that are worth aiming at. */
    QUICKEST_AIM = 150,
    SLOWEST_AIM = 3000,
    PERCENT_ABOVE_LEAST = 12,
    /* Of searches for the extreme grade. Left to itself, a search for its slow puzzles would end
     * on the longest chains more often than chance does, and spend most of its time on them. */
    PERCENT_OPEN_TO_LONG_CHAINS = 35,
    /* How far, in thousandths, a puzzle may be from the aim. Each unit of work adds one. */
    FIRST_TOLERANCE = 80,
    /* For this long, long chains are shunned, and a required technique must also be the hardest
     * unless a rating is given. */
    WORK_WHILE_PARTICULAR = 3500,
    /* A refused step makes the next a little more welcome, which frees a search from a local best
     * and from an estimate that flattered. */
    SLACK = 10,
    DIG_WORK = 1,
};

static int choose_minutes(gp_range range, gp_rng *rng)
{
    int least = MAX(range.least, MIN(QUICKEST_AIM, range.most / 4 * 3));
    int most = least + (int)((int64_t)least * PERCENT_ABOVE_LEAST / 100);
    if (range.most != INT_MAX)
        most = MIN(range.most, MAX(most, SLOWEST_AIM));
    return MAX(1, least + gp_rng_below(rng, most - least + 1));
}

gp_ascent gp_ascent_start(const gp_goal *goal, gp_rng *rng)
{
    gp_ascent ascent = {.goal = goal, .gap = {.size = INT_MAX}, .least_gap = INT_MAX};
    if (goal->needs_minutes)
        ascent.minutes = choose_minutes(goal->minutes, rng);
    if (goal->target.grade == GP_GRADE_EXTREME && gp_range_is_open(goal->target.rating) &&
        !goal->target.requires)
        ascent.shuns_long_chains = gp_rng_below(rng, 100) >= PERCENT_OPEN_TO_LONG_CHAINS;
    return ascent;
}

static gp_aim current_aim(const gp_ascent *ascent)
{
    const gp_goal *goal = ascent->goal;
    gp_aim aim = {
        .minutes = ascent->minutes,
        .tolerance = FIRST_TOLERANCE + ascent->work,
        .ceiling = goal->rating.most,
        .shuns_long_chains = ascent->shuns_long_chains && ascent->work < WORK_WHILE_PARTICULAR,
    };
    bool rating_is_free = goal->target.grade == GP_ANY && gp_range_is_open(goal->target.rating);
    if (goal->target.requires && rating_is_free && ascent->work < WORK_WHILE_PARTICULAR)
        aim.ceiling = MIN(aim.ceiling, goal->required_rating);
    return aim;
}

bool gp_ascent_judge(gp_ascent *ascent, gp_attempt *attempt)
{
    gp_aim aim = current_aim(ascent);
    gp_gap gap = gp_gap_measure(ascent->goal, &aim, &attempt->record, ascent->gap.size);
    ascent->work += DIG_WORK + gap.work;
    ascent->to_ease = gap.to_ease;
    attempt->found = gap.size == 0;
    if (gap.size < ascent->least_gap) {
        ascent->least_gap = gap.size;
        ascent->work_at_least_gap = ascent->work;
    }
    if (gap.size > ascent->gap.size) {
        ascent->gap.size += SLACK;
        return false;
    }
    ascent->gap = gap;
    return true;
}

void gp_ascent_glance(gp_ascent *ascent, gp_attempt *attempt)
{
    gp_aim aim = current_aim(ascent);
    gp_gap gap = gp_gap_measure(ascent->goal, &aim, &attempt->record, 0);
    ascent->work += gap.work;
    attempt->found = gap.size == 0;
}

void gp_ascent_restart(gp_ascent *ascent)
{
    ascent->gap.size = ascent->least_gap = INT_MAX;
}

int gp_ascent_idle_work(const gp_ascent *ascent)
{
    return ascent->work - ascent->work_at_least_gap;
}
