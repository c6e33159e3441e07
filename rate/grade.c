#include "rate/grade.h"

#include "base/memory.h"
#include "grid/rules.h"

#include <limits.h>

const gp_grade_row gp_grades[GP_GRADE_COUNT] = {
    [GP_GRADE_BEGINNER] = {"beginner", 0, 12, 0, 299, 36, 3, 2},
    [GP_GRADE_EASY] = {"easy", 0, 15, 300, 699, 0, 0, 2},
    [GP_GRADE_MEDIUM] = {"medium", 17, 26, 700, 1399, 0, 0, 0},
    [GP_GRADE_HARD] = {"hard", 28, 40, 1400, INT_MAX, 0, 0, 0},
    [GP_GRADE_EXPERT] = {"expert", 42, 70, 1700, INT_MAX, 0, 0, 0},
    [GP_GRADE_EXTREME] = {"extreme", 71, 90, 2100, INT_MAX, 0, 0, 0},
    [GP_GRADE_BEYOND] = {"beyond", 91, INT_MAX, 0, INT_MAX, 0, 0, 0},
};

static const struct {
    int least_clues;
    const char *name;
} CLUE_LEVELS[] = {
    {50, "extremely-easy"}, {36, "easy"}, {32, "medium"}, {28, "hard"}, {0, "very-hard"},
};

gp_grade gp_grade_of_rating(int rating)
{
    if (rating == GP_UNMEASURED)
        return GP_GRADE_BEYOND;
    gp_grade grade = GP_GRADE_BEGINNER;
    while (rating > gp_grades[grade].most_rating)
        grade++;
    return grade;
}

bool gp_grade_allows_clues(gp_grade grade, const gp_puzzle *puzzle)
{
    const gp_grade_row *row = &gp_grades[grade];
    if (puzzle->shape != GP_CLASSIC || !row->least_in_each_box)
        return true;
    const gp_rules *rules = gp_rules_of_shape(GP_CLASSIC);
    int of_digit[GP_MAX_DIGITS + 1] = {0}, in_box[GP_MAX_DIGITS] = {0};
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        of_digit[puzzle->digits[cell]]++;
        in_box[rules->cells[cell].houses[0]] += puzzle->digits[cell] != 0;
    }
    for (int i = 0; i < rules->digits; i++) {
        if (of_digit[i + 1] < row->least_of_each_digit || in_box[i] < row->least_in_each_box)
            return false;
    }
    return GP_CLASSIC_CELLS - of_digit[0] >= row->least_clues;
}

void gp_grade_assign(gp_difficulty *difficulty, const gp_puzzle *puzzle)
{
    gp_grade grade = gp_grade_of_rating(difficulty->rating);
    bool on_grade = grade != GP_GRADE_BEYOND;
    if (on_grade && puzzle->shape == GP_CLASSIC) {
        /* The first row whose minutes have no end, hard, is as far as they lift a grade. */
        while (difficulty->minutes > gp_grades[grade].most_minutes)
            grade++;
        on_grade = difficulty->rating >= gp_grades[grade].least_rating &&
                   difficulty->minutes >= gp_grades[grade].least_minutes &&
                   gp_grade_allows_clues(grade, puzzle);
    }
    difficulty->grade = grade;
    difficulty->on_grade = on_grade;
}

const char *gp_grade_name(int grade)
{
    return grade < GP_GRADE_COUNT ? gp_grades[grade].name : NULL;
}

const char *gp_clue_level_name(int clues)
{
    int level = 0;
    while (level < GP_LENGTH(CLUE_LEVELS) - 1 && clues < CLUE_LEVELS[level].least_clues)
        level++;
    return CLUE_LEVELS[level].name;
}

gp_techniques gp_techniques_used(const gp_difficulty *difficulty)
{
    gp_techniques used = 0;
    for (int technique = 0; technique < GP_TECHNIQUE_COUNT; technique++)
        used |= difficulty->uses[technique] ? GP_TECHNIQUE_BIT(technique) : 0;
    return used;
}
