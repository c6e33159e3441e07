#include "gen/goal.h"

#include "base/bits.h"
#include "rate/teaching.h"

enum {
    SIDE = 9,
    FEWEST_CLUES = 17, /* proved by McGuire, Tugemann and Civario */
    MOST_CLUES = GP_CLASSIC_CELLS - 1,
};

static bool overlap(gp_range a, gp_range b)
{
    return a.least <= b.most && b.least <= a.most;
}

static gp_range intersection(gp_range a, gp_range b)
{
    return (gp_range){a.least > b.least ? a.least : b.least, a.most < b.most ? a.most : b.most};
}

static bool narrow(gp_range *asked, gp_range allowed, const char *grade, const char *measure,
                   int decimals, gp_error *error)
{
    char asked_text[GP_RANGE_TEXT_SIZE];
    char allowed_text[GP_RANGE_TEXT_SIZE];
    if (!overlap(*asked, allowed))
        return gp_fail_usage(error,
                             "no %s puzzle has %s %s, since that grade means %s %s; change the "
                             "range or the grade",
                             grade, measure, gp_range_write(*asked, decimals, asked_text), measure,
                             gp_range_write(allowed, decimals, allowed_text));
    *asked = intersection(*asked, allowed);
    return true;
}

static bool narrow_to_grade(gp_goal *goal, gp_error *error)
{
    const gp_grade_row *row = &gp_grades[goal->target.grade];
    gp_range rating = {row->least_rating, row->most_rating};
    gp_range minutes = {row->least_minutes, row->most_minutes};
    gp_range clues = {row->least_clues, INT_MAX};
    if (goal->target.grade == GP_GRADE_BEYOND) {
        rating = (gp_range){gp_grades[GP_GRADE_EXTREME].most_rating + 1, INT_MAX};
        minutes = (gp_range){0, INT_MAX};
    }
    return narrow(&goal->rating, rating, row->name, "rating", GP_RATING_DECIMALS, error) &&
           narrow(&goal->minutes, minutes, row->name, "minutes", GP_MINUTES_DECIMALS, error) &&
           narrow(&goal->clues, clues, row->name, "clues", 0, error);
}

static bool rating_occurs(gp_range rating)
{
    GP_FOR_BITS (technique, gp_techniques_of_shape(GP_CLASSIC)) {
        gp_range steps = {gp_technique_least_rating(technique),
                          gp_technique_most_rating(technique)};
        if (technique != GP_TECHNIQUE_HIDDEN_SINGLE && overlap(rating, steps))
            return true;
    }
    return gp_range_holds(rating, GP_LAST_CELL_RATING) ||
           gp_range_holds(rating, GP_BOX_SINGLE_RATING) ||
           gp_range_holds(rating, GP_LINE_SINGLE_RATING);
}

static bool check_technique(gp_goal *goal, gp_technique technique, gp_error *error)
{
    const char *name = gp_technique_name(technique);
    bool is_taught = goal->target.teaches & GP_TECHNIQUE_BIT(technique);
    if (!is_taught && !(gp_techniques_of_shape(GP_CLASSIC) & GP_TECHNIQUE_BIT(technique)))
        return gp_fail_usage(error,
                             "no classic puzzle requires %s, since rating one never takes that "
                             "step; ask for another technique",
                             name);
    /* Any puzzle that needs more than the basic techniques may be taught with such a one. */
    int least =
        is_taught ? gp_grades[GP_GRADE_EXPERT].least_rating : gp_technique_least_rating(technique);
    int most = goal->rating.most;
    if (least > most) {
        bool by_grade = most < goal->target.rating.most;
        return gp_fail_usage(error,
                             "no %s%spuzzle rated %d.%d or less requires %s, which is rated at "
                             "least %d.%d; raise the %s or drop the technique",
                             by_grade ? gp_grade_name(goal->target.grade) : "", by_grade ? " " : "",
                             most / 10, most % 10, name, least / 10, least % 10,
                             by_grade ? "grade" : "rating");
    }
    goal->rating = intersection(goal->rating, (gp_range){least, INT_MAX});
    if (!is_taught && gp_technique_most_rating(technique) > goal->required_rating)
        goal->required_rating = gp_technique_most_rating(technique);
    return true;
}

static bool check_lesson(gp_goal *goal, gp_technique technique, gp_error *error)
{
    const char *name = gp_technique_name(technique);
    if (!(gp_teaching_techniques(GP_CLASSIC) & goal->target.lesson) ||
        technique == GP_TECHNIQUE_DIRECT_POINTING)
        return gp_fail_usage(error,
                             "no classic puzzle teaches %s, since its teaching path never takes "
                             "that step; ask for another technique",
                             name);
    gp_range ratings = gp_teaching_ratings(technique);
    char text[GP_RANGE_TEXT_SIZE];
    if (!overlap(goal->rating, ratings))
        return gp_fail_usage(error,
                             "a puzzle that teaches %s has rating %s; drop the grade or the rating",
                             name, gp_range_write(ratings, GP_RATING_DECIMALS, text));
    /* A technique is met most often in puzzles of its own grade. */
    if (goal->rating.least == 0 && ratings.most == INT_MAX)
        ratings.most =
            gp_grades[gp_grade_of_rating(gp_technique_most_rating(technique))].most_rating;
    goal->rating = intersection(goal->rating, ratings);
    return true;
}

static bool check_rating(gp_goal *goal, gp_error *error)
{
    if (goal->target.lesson && !check_lesson(goal, gp_bits_first(goal->target.lesson), error))
        return false;
    GP_FOR_BITS (technique, goal->target.requires | goal->target.teaches)
        if (!check_technique(goal, technique, error))
            return false;
    char text[GP_RANGE_TEXT_SIZE];
    if (!rating_occurs(goal->rating))
        return gp_fail_usage(error,
                             "no puzzle has rating %s, since no technique is rated there; widen "
                             "the range",
                             gp_range_write(goal->rating, GP_RATING_DECIMALS, text));
    /* Nothing needs a guess unless that is what was asked for. */
    int hardest = gp_grades[GP_GRADE_EXTREME].most_rating;
    if (goal->rating.most == INT_MAX && goal->rating.least <= hardest)
        goal->rating.most = hardest;
    return true;
}

/* Bit n: some set of whole orbits has n cells. Counts above 63 mirror those below 18. */
static uint64_t clue_counts(gp_symmetry symmetry)
{
    uint64_t counts = 1;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        uint16_t orbit[GP_MAX_ORBIT];
        int size = gp_symmetry_orbit(GP_CLASSIC, symmetry, cell, orbit);
        if (orbit[0] == cell)
            counts |= counts << size;
    }
    return counts;
}

static bool check_clues(gp_goal *goal, gp_error *error)
{
    if (goal->clues.most < FEWEST_CLUES)
        return gp_fail_usage(error,
                             "no puzzle with fewer than %d clues has a unique solution; ask for "
                             "more clues",
                             FEWEST_CLUES);
    if (goal->clues.least > MOST_CLUES)
        return gp_fail_usage(error, "a puzzle has at most %d clues; ask for fewer", MOST_CLUES);
    goal->clues = intersection(goal->clues, (gp_range){FEWEST_CLUES, MOST_CLUES});
    uint64_t counts = clue_counts(goal->symmetry);
    for (int clues = goal->clues.least; clues <= goal->clues.most; clues++)
        if (counts >> (2 * clues < GP_CLASSIC_CELLS ? clues : GP_CLASSIC_CELLS - clues) & 1)
            return true;
    char text[GP_RANGE_TEXT_SIZE];
    return gp_fail_usage(error,
                         "no puzzle with %s symmetry has clues %s, since its clues come in fours "
                         "around the centre; ask for a multiple of four, or one more",
                         gp_symmetry_name(goal->symmetry), gp_range_write(goal->clues, 0, text));
}

/* Two empty lines of one band or stack could change places in any solution. */
static bool check_lines(const gp_pattern *pattern, const char *kind, int line_step, int cell_step,
                        gp_error *error)
{
    int last_empty = -1;
    for (int line = 0; line < SIDE; line++) {
        bool has_clue = false;
        for (int i = 0; i < SIDE; i++)
            has_clue |= pattern->is_clue[line * line_step + i * cell_step];
        if (has_clue)
            continue;
        if (last_empty >= 0 && last_empty / 3 == line / 3)
            return gp_fail_usage(error,
                                 "no puzzle with this pattern has a unique solution, since its "
                                 "empty %ss %d and %d could change places; draw a clue in one",
                                 kind, last_empty + 1, line + 1);
        last_empty = line;
    }
    return true;
}

static bool check_boxes(const gp_pattern *pattern, const gp_grade_row *row, gp_error *error)
{
    int clues[SIDE] = {0};
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        clues[cell / SIDE / 3 * 3 + cell % SIDE / 3] += pattern->is_clue[cell];
    for (int box = 0; box < SIDE; box++)
        if (clues[box] < row->least_in_each_box)
            return gp_fail_usage(error,
                                 "%s puzzles have at least %d clues in every box, but the pattern "
                                 "has %d in box %d; draw more there, or ask for minutes in place "
                                 "of the grade",
                                 row->name, row->least_in_each_box, clues[box], box + 1);
    return true;
}

static bool check_pattern(gp_goal *goal, gp_error *error)
{
    const gp_target *target = &goal->target;
    gp_puzzle outline = gp_pattern_outline(goal->pattern);
    int clues = gp_puzzle_clues(&outline);
    char text[GP_RANGE_TEXT_SIZE];
    if (!gp_range_holds(goal->clues, clues))
        return gp_fail_usage(error,
                             "the pattern has %d clues, but the puzzle needs clues %s; change the "
                             "pattern or the target",
                             clues, gp_range_write(goal->clues, 0, text));
    if (target->symmetry != GP_ANY && !(gp_puzzle_symmetries(&outline) >> target->symmetry & 1))
        return gp_fail_usage(error, "the pattern does not have %s symmetry; ask for none",
                             gp_symmetry_name(target->symmetry));
    goal->clues = (gp_range){clues, clues};
    return check_lines(goal->pattern, "row", SIDE, 1, error) &&
           check_lines(goal->pattern, "column", 1, SIDE, error) &&
           (target->grade == GP_ANY ||
            check_boxes(goal->pattern, &gp_grades[target->grade], error));
}

bool gp_goal_init(gp_goal *goal, const gp_target *target, const gp_pattern *pattern,
                  gp_error *error)
{
    *goal = (gp_goal){
        .target = *target,
        .pattern = pattern,
        .symmetry = target->symmetry == GP_ANY ? GP_SYMMETRY_ROTATE180 : target->symmetry,
        .rating = target->rating,
        .minutes = target->minutes,
        .clues = target->clues,
    };
    if (pattern)
        goal->symmetry = GP_SYMMETRY_NONE;
    if (target->grade != GP_ANY && !narrow_to_grade(goal, error))
        return false;
    goal->needs_minutes = !gp_range_is_open(goal->minutes);
    goal->needs_rating = goal->needs_minutes || target->requires || target->teaches ||
                         target->lesson || !gp_range_is_open(goal->rating);
    return check_rating(goal, error) && check_clues(goal, error) &&
           (!pattern || check_pattern(goal, error));
}
