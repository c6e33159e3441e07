/* What each shape can reach, and the reasons for refusing the rest. */
#include "base/bits.h"
#include "base/memory.h"
#include "gen/variant/aim.h"
#include "gen/variant/variant.h"
#include "grid/general/search.h"

#include <stdio.h>
#include <string.h>

enum { GRADE_LIST_SIZE = 128, GUESSES_FOR_A_GRID = 50000 };

/* Times the usual effort, where all marks are shown. */
enum { EFFORT_FOR_ONE_RULE = 20, EFFORT_FOR_SEVERAL = 100 };

typedef struct reach {
    const char *shape;
    gp_grade easiest, hardest;
    int fewest_clues;
} reach;

/* A shape that is not here reaches every grade, and needs all but one of its digits given. Up to
 * 8x8, no puzzle has fewer clues than these; above that, none that a search will find. */
static const reach reaches[] = {
    {"4x4", GP_GRADE_BEGINNER, GP_GRADE_BEGINNER, 4}, /* scanning solves every one of them */
    {"6x6", GP_GRADE_BEGINNER, GP_GRADE_EXTREME, 8},
    {"8x8", GP_GRADE_BEGINNER, GP_GRADE_BEYOND, 14},
    {"12x12", GP_GRADE_BEGINNER, GP_GRADE_BEYOND, 36},
    {"16x16", GP_GRADE_BEGINNER, GP_GRADE_BEYOND, 80},
    {"25x25", GP_GRADE_BEGINNER, GP_GRADE_EXTREME, 240}, /* only the ladder can prove one unique */
    {"latin-4", GP_GRADE_EASY, GP_GRADE_EASY, 4},
    {"latin-5", GP_GRADE_EASY, GP_GRADE_EASY, 6},
    {"samurai", GP_GRADE_BEGINNER, GP_GRADE_BEYOND, 75},
};

static reach reach_of(const gp_shape *shape)
{
    for (int i = 0; i < GP_LENGTH(reaches); i++)
        if (strcmp(reaches[i].shape, shape->name) == 0)
            return reaches[i];
    /* A beginner only scans boxes, and would never use a mark. */
    bool has_marks = gp_shape_needs_numbers(shape);
    return (reach){
        shape->name, has_marks || gp_shape_is_latin(shape) ? GP_GRADE_EASY : GP_GRADE_BEGINNER,
        shape->digits == 4 ? GP_GRADE_MEDIUM : GP_GRADE_BEYOND, has_marks ? 0 : shape->digits - 1};
}

unsigned gp_variant_grades(const gp_shape *shape)
{
    reach range = reach_of(shape);
    return (2U << range.hardest) - (1U << range.easiest);
}

static const char *list_grades(const gp_shape *shape, char list[GRADE_LIST_SIZE])
{
    int length = 0;
    unsigned grades = gp_variant_grades(shape) & ~(1U << GP_GRADE_BEYOND);
    GP_FOR_BITS (grade, grades) {
        const char *joint = !length ? "" : grades >> grade == 1 ? " or " : ", ";
        length +=
            snprintf(list + length, GRADE_LIST_SIZE - length, "%s%s", joint, gp_grade_name(grade));
    }
    return list;
}

static bool check_techniques(const gp_target *target, gp_error *error)
{
    gp_techniques foreign =
        (target->requires & ~gp_techniques_of_shape(target->shape)) |
        ((target->teaches | target->lesson) & ~gp_techniques_sound_for(target->shape));
    if (foreign)
        return gp_fail_usage(
            error,
            "no %s puzzle requires %s, since rating one never takes that step; ask "
            "for another technique or shape",
            target->shape->name, gp_technique_name(gp_bits_first(foreign)));
    return true;
}

static bool has_a_step_rated(const gp_shape *shape, gp_range rating)
{
    GP_FOR_BITS (technique, gp_techniques_of_shape(shape))
        if (gp_technique_least_rating(technique) <= rating.most &&
            gp_technique_most_rating(technique) >= rating.least)
            return true;
    return rating.most == INT_MAX;
}

static bool check_rating(const gp_target *target, gp_error *error)
{
    const gp_shape *shape = target->shape;
    gp_range rating = gp_aim_of(target).rating;
    char text[GP_RANGE_TEXT_SIZE], grades[GRADE_LIST_SIZE];
    if (target->grade != GP_ANY && !(gp_variant_grades(shape) >> target->grade & 1))
        return gp_fail_usage(error, "%s puzzles do not reach the grade %s; ask for %s", shape->name,
                             gp_grade_name(target->grade), list_grades(shape, grades));
    if (rating.least > rating.most)
        return gp_fail_usage(
            error,
            "no puzzle meets this target, since its grade, rating and techniques "
            "need a rating of at least %d.%d and at most %d.%d; drop or change one",
            rating.least / 10, rating.least % 10, rating.most / 10, rating.most % 10);
    gp_range_write(rating, GP_RATING_DECIMALS, text);
    reach range = reach_of(shape);
    if (gp_grade_of_rating(rating.least) > range.hardest ||
        gp_grade_of_rating(rating.most) < range.easiest)
        return gp_fail_usage(error, "%s puzzles do not reach the rating %s; ask for the grade %s",
                             shape->name, text, list_grades(shape, grades));
    if (!has_a_step_rated(shape, rating))
        return gp_fail_usage(error,
                             "no %s puzzle has rating %s, since no technique is rated there; "
                             "widen the range",
                             shape->name, text);
    return true;
}

static bool check_clues(const gp_target *target, gp_error *error)
{
    const gp_shape *shape = target->shape;
    int fewest = reach_of(shape).fewest_clues;
    if (target->clues.most < fewest)
        return gp_fail_usage(error,
                             "a %s puzzle cannot be made with fewer than %d clues; ask for more",
                             shape->name, fewest);
    if (target->clues.least >= shape->cells)
        return gp_fail_usage(error, "%s puzzles have at most %d clues; ask for fewer", shape->name,
                             shape->cells - 1);
    /* Each count is a number of whole orbits. */
    bool counts[GP_MAX_CELLS + GP_MAX_ORBIT + 1] = {true};
    gp_symmetry symmetry = gp_aim_of(target).symmetry;
    for (int cell = 0; cell < shape->cells; cell++) {
        uint16_t orbit[GP_MAX_ORBIT];
        int size = gp_symmetry_orbit(shape, symmetry, cell, orbit);
        for (int count = shape->cells; count >= 0 && orbit[0] == cell; count--)
            counts[count + size] |= counts[count];
    }
    for (int count = target->clues.least; count < shape->cells; count++)
        if (counts[count] && count <= target->clues.most)
            return true;
    char text[GP_RANGE_TEXT_SIZE];
    return gp_fail_usage(error,
                         "no %s puzzle with %s symmetry has clues %s, since they come in "
                         "matching sets; widen the range, or ask for the symmetry none",
                         shape->name, gp_symmetry_name(symmetry),
                         gp_range_write(target->clues, 0, text));
}

static bool check_symmetry(const gp_target *target, gp_error *error)
{
    gp_puzzle empty;
    gp_puzzle_init(&empty, target->shape);
    gp_symmetry symmetry = gp_aim_of(target).symmetry;
    return gp_puzzle_symmetries(&empty) >> symmetry & 1 ||
           gp_fail_usage(
               error, "the outline of a %s has no %s symmetry; ask for rotate180, diagonal or none",
               target->shape->name, gp_symmetry_name(symmetry));
}

/* Houses and peers can rule each other out. Marks cannot, since they are drawn from a full grid. */
static bool check_grid_exists(const gp_shape *shape, gp_error *error)
{
    bool is_doubtful = false;
    GP_FOR_KINDS (kind, shape)
        is_doubtful |= kind->site == GP_SITE_NONE;
    if (!is_doubtful || gp_shape_has_regions(shape))
        return true;
    gp_puzzle first_row;
    gp_puzzle_init(&first_row, shape);
    for (int digit = 1; digit <= shape->digits; digit++)
        first_row.digits[digit - 1] = digit;
    gp_engine *engine = gp_engine_new(gp_rules_of_shape(shape));
    gp_search_end end = GP_SEARCH_EXHAUSTED;
    if (gp_engine_load(engine, &first_row, GP_LOGIC_ALL))
        end = gp_search_run(engine, &(gp_search){.budget = GUESSES_FOR_A_GRID});
    gp_engine_free(engine);
    return end == GP_SEARCH_STOPPED ||
           gp_fail_usage(
               error,
               "%s that keeps all the rules of %s; drop one of them, or ask for another size",
               end == GP_SEARCH_EXHAUSTED ? "there is no grid" : "no grid could be found",
               shape->name);
}

bool gp_variant_check_target(const gp_target *target, gp_error *error)
{
    if (!gp_range_is_open(target->minutes))
        return gp_fail_usage(error,
                             "minutes are measured for classic puzzles only, not for %s; ask "
                             "for a grade or a rating",
                             target->shape->name);
    return check_techniques(target, error) && check_rating(target, error) &&
           check_symmetry(target, error) && check_clues(target, error) &&
           check_grid_exists(target->shape, error);
}

int64_t gp_variant_effort(const gp_shape *shape, int64_t classic_effort)
{
    int64_t area = shape->cells * shape->cells;
    /* The solution alone decides such marks, and few solutions leave room for a hard puzzle. */
    GP_FOR_KINDS (kind, shape)
        if (kind->has_blanks)
            return (shape->kinds[1] ? EFFORT_FOR_SEVERAL : EFFORT_FOR_ONE_RULE) * classic_effort;
    return (classic_effort * GP_CLASSIC_CELLS * GP_CLASSIC_CELLS + area - 1) / area;
}
