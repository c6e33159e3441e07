/* A paper's own scale of difficulty: named levels, each with ranges of minutes, rating and clues.
 * A puzzle has the first level whose ranges hold it, and the last level takes the rest. */
#pragma once

#include "rate/target.h"

enum { GP_MOST_LEVELS = 10, GP_LEVEL_NAME_SIZE = 64 };

typedef enum { GP_BY_MINUTES, GP_BY_RATING, GP_BY_CLUES, GP_MEASURE_COUNT } gp_measure;

/* A gp_name_at. */
const char *gp_measure_name(int measure);
/* The digits after the point, in a range's text. */
int gp_measure_decimals(gp_measure measure);

/* INT_MAX stands for a puzzle that is too hard to measure. */
typedef struct gp_measures {
    int of[GP_MEASURE_COUNT];
} gp_measures;

/* Of a record that knows GP_FACT_GRADE. */
gp_measures gp_measures_of(const gp_record *record);

typedef struct gp_scale_level {
    char name[GP_LEVEL_NAME_SIZE];
    char title[GP_LEVEL_NAME_SIZE];    /* to print in place of the name, or "" */
    int marks;                         /* such as stars */
    gp_range ranges[GP_MEASURE_COUNT]; /* the last level's only say what to make for it */
} gp_scale_level;

/* A plain value. All zero is no scale. */
typedef struct gp_scale {
    int count;
    gp_scale_level levels[GP_MOST_LEVELS];
} gp_scale;

/* Other shapes have no minutes, and clues that do not compare. So they have levels only on a scale
 * that goes by rating alone. */
bool gp_scale_goes_by_rating(const gp_scale *scale);

bool gp_level_holds(const gp_scale_level *level, gp_measures values);

/* The index of the level of these measures, on a scale that has levels. */
int gp_scale_place(const gp_scale *scale, gp_measures values);

/* Of a record that knows GP_FACT_GRADE; NULL if its shape has no levels. */
const gp_scale_level *gp_scale_level_of(const gp_scale *scale, const gp_record *record);

int gp_scale_most_marks(const gp_scale *scale);

/* Whatever the case, and with hyphens for spaces. NULL with a usage error that lists the levels. */
const gp_scale_level *gp_scale_find(const gp_scale *scale, const char *name, gp_error *error);

/* Narrows a target to ranges in which every puzzle has that level. Where the level's ranges reach
 * round an earlier level's, the target keeps to one side: by minutes if it can. */
bool gp_scale_narrow(const gp_scale *scale, const gp_scale_level *level, gp_target *target,
                     gp_error *error);

/* As gp_target_parse(), but level=NAME sets `*level`, and so does a level's name where a grade's
 * may stand. It then hides a grade of that name. The caller narrows the target once it is whole. */
bool gp_scale_parse(const gp_scale *scale, const char *text, gp_target *target,
                    const gp_scale_level **level, gp_error *error);
