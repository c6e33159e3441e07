#include "gen/gap.h"

#include "base/bits.h"
#include "gen/prospect.h"
#include "rate/ladder.h"
#include "rate/minutes.h"

#include <glib.h>
#include <stdlib.h>

/* Weights of faults. */
enum {
    WRONG_CLUES = 1000000, /* outweighs all else, since nothing else is then measured */
    PER_CLUE = 200,
    SIFTED_OUT = 200, /* stands in for the faults that later tests would have found */
    PER_SHORTFALL = 5,
    WRONG_RATING = 150,
    PER_TENTH = 10,
    TOO_HARD = 250, /* by how much is not known, since rating stops at the ceiling */
    PER_MISSING_TECHNIQUE = 300,
    LARGEST_MINUTES_GAP = 100000,
};

/* Costs of tests. Up to the wings every technique is quick; past them, each tenth costs more. */
enum { ESTIMATE_WORK = 5, MINUTES_WORK = 15, RATING_WORK = 3, QUICK_CEILING = 44 };

/* How far outside the goal an estimate of the minutes may be, in thousandths. */
enum { ESTIMATE_MARGIN = 40 };

static int rating_work(int rating)
{
    int hardest = gp_grades[GP_GRADE_EXTREME].most_rating;
    return RATING_WORK + CLAMP(rating, QUICK_CEILING, hardest) - QUICK_CEILING;
}

static void add(gp_gap *gap, int size, bool wants_clues)
{
    if (gap->size == 0)
        gap->wants_clues = wants_clues;
    gap->size += size;
}

static void measure_clues(const gp_goal *goal, const gp_puzzle *puzzle, gp_gap *gap)
{
    int clues = gp_puzzle_clues(puzzle);
    int off = MAX(goal->clues.least - clues, clues - goal->clues.most);
    if (off > 0)
        add(gap, WRONG_CLUES + off * PER_CLUE, clues < goal->clues.least);
    else if (goal->target.grade != GP_ANY && !gp_grade_allows_clues(goal->target.grade, puzzle))
        add(gap, WRONG_CLUES, true);
}

static void add_rating(const gp_goal *goal, int rating, gp_gap *gap)
{
    if (rating < goal->rating.least)
        add(gap, WRONG_RATING + (goal->rating.least - rating) * PER_TENTH, false);
}

static void sift(const gp_goal *goal, const gp_aim *aim, const gp_record *record, gp_gap *gap)
{
    gp_prospect prospect = gp_prospect_of(goal, aim, record);
    add_rating(goal, prospect.rating.most, gap);
    if (prospect.rating.least > aim->ceiling)
        add(gap, TOO_HARD, true);
    gap->to_ease = prospect.to_ease;
    if (gap->size > 0 || prospect.is_poor)
        add(gap, SIFTED_OUT + prospect.shortfall * PER_SHORTFALL, false);
}

/* Looks only as far as the quick techniques and the required ones get. That passes over a puzzle
 * that takes the technique after a long chain, which would be a poor one for showing it. */
static void look_for_techniques(const gp_goal *goal, const gp_puzzle *puzzle, gp_gap *gap)
{
    int ceiling = MAX(QUICK_CEILING, goal->required_rating);
    gp_difficulty difficulty;
    gp_ladder_rate(puzzle, ceiling, &difficulty);
    gap->work += rating_work(ceiling);
    GP_FOR_BITS (technique, goal->target.requires)
        if (!difficulty.uses[technique])
            add(gap, PER_MISSING_TECHNIQUE, false);
}

/* How far `minutes` are from `from`, in thousandths of it. */
static int thousandths(int minutes, int from)
{
    int64_t off = (int64_t)abs(minutes - from) * 1000 / MAX(from, 1);
    return (int)MIN(off, LARGEST_MINUTES_GAP);
}

static void estimate_minutes(const gp_goal *goal, const gp_aim *aim, const gp_record *record,
                             gp_gap *gap)
{
    gap->work += ESTIMATE_WORK;
    int minutes = gp_effort_minutes(gp_sieve_effort(record->puzzle.digits, record->solution));
    int off_aim = thousandths(minutes, aim->minutes);
    int off_goal = thousandths(minutes, CLAMP(minutes, goal->minutes.least, goal->minutes.most));
    /* In a range without an end, the slow puzzles are the scarce ones. */
    if (goal->minutes.most == INT_MAX && minutes > aim->minutes)
        return;
    if (off_aim > aim->tolerance || off_goal > ESTIMATE_MARGIN)
        add(gap, off_aim, minutes > aim->minutes);
}

static void measure_rating(const gp_goal *goal, const gp_aim *aim, gp_record *record, gp_gap *gap)
{
    bool is_rated = gp_record_rate_within(record, aim->ceiling);
    gap->work += rating_work(is_rated ? record->difficulty.rating : aim->ceiling);
    if (is_rated)
        add_rating(goal, record->difficulty.rating, gap);
    else if (goal->target.grade != GP_GRADE_BEYOND)
        add(gap, TOO_HARD, true);
}

/* For a puzzle whose rating is proved not to be too high, the ladder need only get stuck below the
 * goal. Its exact rating is then left for whoever asks for it. */
static void measure_least_rating(const gp_goal *goal, gp_record *record, gp_gap *gap)
{
    gap->work += rating_work(goal->rating.least);
    if (gp_record_rate_within(record, goal->rating.least - 1))
        add_rating(goal, record->difficulty.rating, gap);
}

static void measure_minutes(const gp_goal *goal, const gp_aim *aim, gp_record *record, gp_gap *gap)
{
    gap->work += MINUTES_WORK;
    gp_record_learn(record, GP_FACT_MINUTES);
    int minutes = record->difficulty.minutes;
    if (!gp_range_holds(goal->minutes, minutes))
        add(gap, 1 + thousandths(minutes, aim->minutes), minutes > aim->minutes);
}

static bool takes_any_simple_chain(const gp_goal *goal, const gp_aim *aim)
{
    return goal->rating.least > QUICK_CEILING && !goal->target.requires && !goal->target.teaches &&
           !goal->target.lesson &&
           aim->ceiling >= gp_technique_most_rating(GP_TECHNIQUE_FORCING_CHAIN);
}

/* The real measures, which are those of the puzzle_key form. */
static void confirm(const gp_goal *goal, const gp_aim *aim, gp_record *record, gp_gap *gap)
{
    bool is_bounded =
        takes_any_simple_chain(goal, aim) &&
        gp_sieve_further(record->puzzle.digits, record->solution, GP_SIEVE_CHAINS) == 0;
    if (is_bounded)
        measure_least_rating(goal, record, gap);
    else if (aim->shuns_long_chains)
        add(gap, TOO_HARD, false);
    else
        measure_rating(goal, aim, record, gap);
    if (gap->size == 0 && goal->needs_minutes)
        measure_minutes(goal, aim, record, gap);
    if (gap->size == 0 && !is_bounded && !gp_target_matches(&goal->target, record))
        add(gap, PER_MISSING_TECHNIQUE, false);
}

gp_gap gp_gap_measure(const gp_goal *goal, const gp_aim *aim, gp_record *record, int enough)
{
    gp_gap gap = {0};
    measure_clues(goal, &record->puzzle, &gap);
    if (gap.size > 0 || !goal->needs_rating)
        return gap;
    sift(goal, aim, record, &gap);
    if (gap.size > 0)
        return gap;
    if (goal->target.requires)
        look_for_techniques(goal, &record->puzzle, &gap);
    if (gap.size <= enough && goal->needs_minutes)
        estimate_minutes(goal, aim, record, &gap);
    if (gap.size == 0)
        confirm(goal, aim, record, &gap);
    return gap;
}
