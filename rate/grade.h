/* Grades, and the two measures behind them. Ratings are tenths and minutes are hundredths. */
#pragma once

#include "grid/puzzle.h"
#include "rate/technique.h"

typedef enum {
    GP_GRADE_BEGINNER,
    GP_GRADE_EASY,
    GP_GRADE_MEDIUM,
    GP_GRADE_HARD,
    GP_GRADE_EXPERT,
    GP_GRADE_EXTREME,
    GP_GRADE_BEYOND,
    GP_GRADE_COUNT,
} gp_grade;

enum { GP_UNMEASURED = -1 };

typedef struct gp_difficulty {
    int rating;           /* GP_UNMEASURED past the ladder's end */
    gp_technique hardest; /* has meaning only with a rating */
    int steps;
    uint16_t uses[GP_TECHNIQUE_COUNT];
    int minutes; /* GP_UNMEASURED for every shape but classic */
    gp_grade grade;
    bool on_grade;
} gp_difficulty;

gp_techniques gp_techniques_used(const gp_difficulty *difficulty);

/* A row of the grade table. Ranges are inclusive, and INT_MAX where they have no end. */
typedef struct gp_grade_row {
    const char *name;
    int least_rating, most_rating;
    int least_minutes, most_minutes;
    int least_clues, least_of_each_digit, least_in_each_box;
} gp_grade_row;

extern const gp_grade_row gp_grades[GP_GRADE_COUNT];

/* The first row that a rating fits under. GP_UNMEASURED is beyond. */
gp_grade gp_grade_of_rating(int rating);

/* Whether the givens keep the grade's rules about clues, which only classic puzzles have. */
bool gp_grade_allows_clues(gp_grade grade, const gp_puzzle *puzzle);

/* Sets `grade` and `on_grade` from the rating and, for a classic puzzle, the minutes. */
void gp_grade_assign(gp_difficulty *difficulty, const gp_puzzle *puzzle);

/* A gp_name_at. */
const char *gp_grade_name(int grade);

/* The `clue_level` of a classic puzzle. */
const char *gp_clue_level_name(int clues);
