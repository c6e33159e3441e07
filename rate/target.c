#include "rate/target.h"

#include "base/bits.h"
#include "base/names.h"
#include "rate/path.h"
#include "rate/teaching.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

typedef enum {
    GRADE,
    RATING,
    MINUTES,
    CLUES,
    REQUIRES,
    SHAPE,
    SYMMETRY,
    TEACHES,
    KEY_COUNT
} target_key;

static const char *const key_names[KEY_COUNT] = {"grade",    "rating", "minutes",  "clues",
                                                 "requires", "shape",  "symmetry", "teaches"};
static const char any_word[] = "any";
static const char spaces[] = " \t";

gp_target gp_target_any(void)
{
    gp_range open = {0, INT_MAX};
    return (gp_target){
        .grade = GP_ANY, .symmetry = GP_ANY, .rating = open, .minutes = open, .clues = open};
}

const char *gp_target_key(int index)
{
    return index < KEY_COUNT ? key_names[index] : NULL;
}

static bool is_any(const char *value)
{
    return strcasecmp(value, any_word) == 0;
}

static bool set_choice(int *choice, gp_name_at *names, target_key key, const char *value,
                       gp_error *error)
{
    int found = is_any(value) ? GP_ANY : gp_name_find(names, key_names[key], value, error);
    if (found < 0 && !is_any(value))
        return false;
    *choice = found;
    return true;
}

static bool set_range(gp_range *range, int decimals, const char *value, gp_error *error)
{
    return gp_range_read(range, is_any(value) ? "0-" : value, decimals, error);
}

static bool set_requires(gp_target *target, const char *value, gp_error *error)
{
    gp_techniques named = 0;
    if (!is_any(value) && !gp_techniques_parse(value, &named, error))
        return false;
    target->requires = is_any(value) ? 0 : target->requires | (named & ~GP_TECHNIQUES_FOR_TEACHING);
    target->teaches = is_any(value) ? 0 : target->teaches | (named & GP_TECHNIQUES_FOR_TEACHING);
    return true;
}

static bool set_lesson(gp_target *target, const char *value, gp_error *error)
{
    int technique =
        is_any(value) ? GP_ANY : gp_name_find(gp_technique_name, "technique", value, error);
    if (technique < 0 && !is_any(value))
        return false;
    target->lesson = technique < 0 ? 0 : GP_TECHNIQUE_BIT(technique);
    return true;
}

static bool set_shape(gp_target *target, const char *value, gp_error *error)
{
    const gp_shape *shape = is_any(value) ? NULL : gp_shape_find(value, error);
    if (!shape && !is_any(value))
        return false;
    target->shape = shape;
    return true;
}

bool gp_target_set(gp_target *target, const char *key, const char *value, gp_error *error)
{
    switch (gp_name_find(gp_target_key, "target", key, error)) {
    case GRADE:
        return set_choice(&target->grade, gp_grade_name, GRADE, value, error);
    case RATING:
        return set_range(&target->rating, GP_RATING_DECIMALS, value, error);
    case MINUTES:
        return set_range(&target->minutes, GP_MINUTES_DECIMALS, value, error);
    case CLUES:
        return set_range(&target->clues, 0, value, error);
    case REQUIRES:
        return set_requires(target, value, error);
    case SHAPE:
        return set_shape(target, value, error);
    case SYMMETRY:
        return set_choice(&target->symmetry, gp_symmetry_name, SYMMETRY, value, error);
    case TEACHES:
        return set_lesson(target, value, error);
    default:
        return false;
    }
}

static const char *grade_or_shape_name(int index)
{
    return index < GP_GRADE_COUNT ? gp_grade_name(index) : gp_shape_name_at(index - GP_GRADE_COUNT);
}

static bool parse_word(gp_target *target, char *word, gp_error *error)
{
    char *equals = strchr(word, '=');
    if (equals) {
        *equals = '\0';
        return gp_target_set(target, word, equals + 1, error);
    }
    char *slash = strchr(word, '/');
    if (slash) {
        *slash = '\0';
        return set_shape(target, word, error) && gp_target_set(target, "grade", slash + 1, error);
    }
    gp_error not_a_shape;
    if (is_any(word) || set_shape(target, word, &not_a_shape))
        return true;
    int grade = gp_name_find(grade_or_shape_name, "grade or shape", word, error);
    if (grade >= 0)
        target->grade = grade;
    return grade >= 0;
}

bool gp_target_parse(gp_target *target, const char *text, gp_error *error)
{
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        char word[GP_TARGET_TEXT_SIZE];
        size_t length = strcspn(text, spaces);
        if (length >= sizeof word)
            return gp_fail_usage(error, "a word of the target is over the limit of %zu bytes",
                                 sizeof word - 1);
        memcpy(word, text, length);
        word[length] = '\0';
        if (!parse_word(target, word, error))
            return false;
        text += length;
    }
    return true;
}

static void GP_PRINTF(2, 3) append(char text[GP_TARGET_TEXT_SIZE], const char *format, ...)
{
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + length, GP_TARGET_TEXT_SIZE - length, format, arguments);
    va_end(arguments);
}

static void append_key(char text[GP_TARGET_TEXT_SIZE], target_key key, const char *value)
{
    append(text, "%s%s=%s", *text ? " " : "", key_names[key], value);
}

static void append_range(char text[GP_TARGET_TEXT_SIZE], target_key key, gp_range range,
                         int decimals)
{
    char value[GP_RANGE_TEXT_SIZE];
    if (!gp_range_is_open(range))
        append_key(text, key, gp_range_write(range, decimals, value));
}

void gp_target_write(const gp_target *target, char text[GP_TARGET_TEXT_SIZE])
{
    *text = '\0';
    if (target->shape)
        append(text, "%s", target->shape->name);
    if (target->grade != GP_ANY)
        append(text, "%s%s", *text ? "/" : "", gp_grade_name(target->grade));
    append_range(text, RATING, target->rating, GP_RATING_DECIMALS);
    append_range(text, MINUTES, target->minutes, GP_MINUTES_DECIMALS);
    append_range(text, CLUES, target->clues, 0);
    gp_techniques named = target->requires | target->teaches;
    GP_FOR_BITS (technique, named) {
        if (technique == gp_bits_first(named))
            append_key(text, REQUIRES, gp_technique_name(technique));
        else
            append(text, ",%s", gp_technique_name(technique));
    }
    if (target->symmetry != GP_ANY)
        append_key(text, SYMMETRY, gp_symmetry_name(target->symmetry));
    if (target->lesson)
        append_key(text, TEACHES, gp_technique_name(gp_bits_first(target->lesson)));
    if (!*text)
        append(text, "%s", any_word);
}

static bool looks_right(const gp_target *target, const gp_puzzle *puzzle)
{
    return (!target->shape || target->shape == puzzle->shape) &&
           gp_range_holds(target->clues, gp_puzzle_clues(puzzle)) &&
           (target->symmetry == GP_ANY || gp_puzzle_symmetries(puzzle) >> target->symmetry & 1);
}

/* GP_UNMEASURED lies outside every range, so a puzzle without the measure matches none. */
static bool measure_fits(gp_range range, gp_record *record, gp_fact fact, const int *measure)
{
    return gp_range_is_open(range) ||
           (gp_record_learn(record, fact) && gp_range_holds(range, *measure));
}

static bool uses_all(gp_techniques techniques, gp_record *record)
{
    GP_FOR_BITS (technique, techniques)
        if (!gp_record_learn(record, GP_FACT_RATING) || !record->difficulty.uses[technique])
            return false;
    return true;
}

/* `beyond` has no ranges to lie inside. */
static bool is_on_grade(int grade, gp_record *record)
{
    return gp_record_learn(record, GP_FACT_GRADE) && (int)record->difficulty.grade == grade &&
           (record->difficulty.on_grade || grade == GP_GRADE_BEYOND);
}

static bool is_taught_so(const gp_target *target, gp_record *record)
{
    gp_techniques wanted = target->teaches | target->lesson;
    if (!wanted)
        return true;
    gp_techniques used = gp_path_teaches(record);
    return !(wanted & ~used) &&
           !(target->lesson && used & gp_teaching_after(gp_bits_first(target->lesson)));
}

bool gp_target_matches(const gp_target *target, gp_record *record)
{
    return looks_right(target, &record->puzzle) &&
           measure_fits(target->rating, record, GP_FACT_RATING, &record->difficulty.rating) &&
           uses_all(target->requires, record) &&
           measure_fits(target->minutes, record, GP_FACT_MINUTES, &record->difficulty.minutes) &&
           (target->grade == GP_ANY || is_on_grade(target->grade, record)) &&
           is_taught_so(target, record);
}
