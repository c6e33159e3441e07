#include "rate/scale.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define LEVEL_KEY "level="

static const struct {
    const char *name;
    int decimals;
    gp_range possible; /* for puzzles that can be made */
} measures[GP_MEASURE_COUNT] = {
    [GP_BY_MINUTES] = {"minutes", GP_MINUTES_DECIMALS, {100, INT_MAX}},
    [GP_BY_RATING] = {"rating", GP_RATING_DECIMALS, {12, INT_MAX}},
    [GP_BY_CLUES] = {"clues", 0, {0, INT_MAX}},
};

const char *gp_measure_name(int measure)
{
    return measure < GP_MEASURE_COUNT ? measures[measure].name : NULL;
}

int gp_measure_decimals(gp_measure measure)
{
    return measures[measure].decimals;
}

gp_measures gp_measures_of(const gp_record *record)
{
    const gp_difficulty *difficulty = &record->difficulty;
    return (gp_measures){{
        [GP_BY_MINUTES] = difficulty->minutes == GP_UNMEASURED ? INT_MAX : difficulty->minutes,
        [GP_BY_RATING] = difficulty->rating == GP_UNMEASURED ? INT_MAX : difficulty->rating,
        [GP_BY_CLUES] = gp_puzzle_clues(&record->puzzle),
    }};
}

bool gp_scale_goes_by_rating(const gp_scale *scale)
{
    for (int i = 0; i < scale->count; i++) {
        const gp_range *ranges = scale->levels[i].ranges;
        if (!gp_range_is_open(ranges[GP_BY_MINUTES]) || !gp_range_is_open(ranges[GP_BY_CLUES]))
            return false;
    }
    return true;
}

/* NULL is classic. */
static bool covers(const gp_scale *scale, const gp_shape *shape)
{
    return scale->count > 0 && (!shape || shape == GP_CLASSIC || gp_scale_goes_by_rating(scale));
}

bool gp_level_holds(const gp_scale_level *level, gp_measures values)
{
    for (int measure = 0; measure < GP_MEASURE_COUNT; measure++)
        if (!gp_range_holds(level->ranges[measure], values.of[measure]))
            return false;
    return true;
}

int gp_scale_place(const gp_scale *scale, gp_measures values)
{
    int index = 0;
    while (index < scale->count - 1 && !gp_level_holds(&scale->levels[index], values))
        index++;
    return index;
}

const gp_scale_level *gp_scale_level_of(const gp_scale *scale, const gp_record *record)
{
    if (!covers(scale, record->puzzle.shape))
        return NULL;
    return &scale->levels[gp_scale_place(scale, gp_measures_of(record))];
}

int gp_scale_most_marks(const gp_scale *scale)
{
    int most = 0;
    for (int i = 0; i < scale->count; i++)
        most = scale->levels[i].marks > most ? scale->levels[i].marks : most;
    return most;
}

static int folded(char letter)
{
    return letter == ' ' ? '-' : tolower((unsigned char)letter);
}

static const gp_scale_level *level_named(const gp_scale *scale, const char *name)
{
    for (const gp_scale_level *level = scale->levels; level < scale->levels + scale->count;
         level++) {
        size_t same = 0;
        while (name[same] && folded(name[same]) == folded(level->name[same]))
            same++;
        if (!name[same] && !level->name[same])
            return level;
    }
    return NULL;
}

const gp_scale_level *gp_scale_find(const gp_scale *scale, const char *name, gp_error *error)
{
    const gp_scale_level *level = level_named(scale, name);
    if (level)
        return level;
    char names[GP_MOST_LEVELS * (GP_LEVEL_NAME_SIZE + 2)] = "";
    for (int i = 0, end = 0; i < scale->count; i++)
        end +=
            snprintf(names + end, sizeof names - end, "%s%s", i ? ", " : "", scale->levels[i].name);
    if (scale->count == 0)
        gp_error_set(error, GP_ERROR_USAGE, "there is no scale to find the level '%s' in", name);
    else
        gp_error_set(error, GP_ERROR_USAGE, "unknown level '%s': the scale has %s", name, names);
    return NULL;
}

static gp_range common(gp_range a, gp_range b)
{
    return (gp_range){a.least > b.least ? a.least : b.least, a.most < b.most ? a.most : b.most};
}

static bool is_empty(gp_range range)
{
    return range.least > range.most;
}

/* Cuts the ranges down to one side of `other`'s. False if `other` holds all of them. */
static bool step_aside(gp_range *const ranges[], const gp_scale_level *other)
{
    for (int measure = 0; measure < GP_MEASURE_COUNT; measure++)
        if (is_empty(common(*ranges[measure], other->ranges[measure])))
            return true;
    /* A sliver of minutes is slow to hit, so it is taken only if nothing else will do. */
    for (int takes_slivers = 0; takes_slivers < 2; takes_slivers++) {
        for (int measure = 0; measure < GP_MEASURE_COUNT; measure++) {
            gp_range taken = other->ranges[measure];
            gp_range sides[] = {{taken.most == INT_MAX ? INT_MAX : taken.most + 1,
                                 taken.most == INT_MAX ? 0 : INT_MAX},
                                {0, taken.least - 1}};
            for (int i = 0; i < 2; i++) {
                gp_range side = common(sides[i], *ranges[measure]);
                bool is_sliver = measure == GP_BY_MINUTES && side.most / 11 < side.least / 10;
                if (is_empty(common(side, measures[measure].possible)) || is_sliver > takes_slivers)
                    continue;
                *ranges[measure] = side;
                return true;
            }
        }
    }
    return false;
}

bool gp_scale_narrow(const gp_scale *scale, const gp_scale_level *level, gp_target *target,
                     gp_error *error)
{
    if (!covers(scale, target->shape))
        return gp_fail_usage(error,
                             "the scale goes by minutes or clues, so only classic puzzles have the "
                             "level '%s': ask for a %s puzzle by its grade",
                             level->name, target->shape->name);
    gp_range *const ranges[] = {[GP_BY_MINUTES] = &target->minutes,
                                [GP_BY_RATING] = &target->rating,
                                [GP_BY_CLUES] = &target->clues};
    for (int measure = 0; measure < GP_MEASURE_COUNT; measure++) {
        char text[GP_RANGE_TEXT_SIZE];
        *ranges[measure] = common(*ranges[measure], level->ranges[measure]);
        if (is_empty(*ranges[measure]))
            return gp_fail_usage(
                error, "the level '%s' means %s %s: change the range or the level", level->name,
                measures[measure].name,
                gp_range_write(level->ranges[measure], measures[measure].decimals, text));
    }
    for (const gp_scale_level *earlier = scale->levels; earlier < level; earlier++)
        if (!step_aside(ranges, earlier))
            return gp_fail_usage(error,
                                 "no such puzzle has the level '%s', since '%s' takes it first",
                                 level->name, earlier->name);
    return true;
}

static bool parse_word(const gp_scale *scale, char *word, gp_target *target,
                       const gp_scale_level **level, gp_error *error)
{
    if (strncasecmp(word, LEVEL_KEY, strlen(LEVEL_KEY)) == 0) {
        *level = gp_scale_find(scale, word + strlen(LEVEL_KEY), error);
        return *level;
    }
    char *slash = strchr(word, '=') ? NULL : strchr(word, '/');
    if (slash) {
        *slash = '\0';
        if (!gp_target_set(target, "shape", word, error))
            return false;
        word = slash + 1;
    }
    const gp_scale_level *named = level_named(scale, word);
    gp_target graded = *target;
    gp_error cause;
    bool is_read = slash ? gp_target_set(&graded, "grade", word, &cause)
                         : gp_target_parse(&graded, word, &cause);
    if (named && (!is_read || covers(scale, target->shape))) {
        *level = named;
        return true;
    }
    *target = graded;
    if (is_read)
        return true;
    if (scale->count == 0 || strchr(word, '=')) {
        *error = cause;
        return false;
    }
    gp_error no_level;
    gp_scale_find(scale, word, &no_level);
    return gp_fail_usage(error, "%s; and %s", no_level.message, cause.message);
}

bool gp_scale_parse(const gp_scale *scale, const char *text, gp_target *target,
                    const gp_scale_level **level, gp_error *error)
{
    static const char spaces[] = " \t";
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        char word[GP_TARGET_TEXT_SIZE];
        size_t length = strcspn(text, spaces);
        if (length >= sizeof word)
            return gp_target_parse(target, text, error); /* which names the limit */
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        if (!parse_word(scale, word, target, level, error))
            return false;
        text += length;
    }
    return true;
}
