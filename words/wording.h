/* Everything that readers see in words, in one language.
 *
 * The built-in phrases are in templates/wording/LANGUAGE/TOPIC.ini. The line "easy = Easy" under
 * [grade] in common.ini is the phrase "common.grade.easy", and one before any section is
 * "TOPIC.key". English has every phrase, and stands in for any that another language lacks. A
 * region's folder, such as en-US, holds only what differs from its language's.
 *
 * A phrase may hold placeholders such as {number}. A user's phrase may hold those of the English
 * one, and any more that English lists under the same key with ".also" added. */
#pragma once

#include "config/template.h"
#include "grid/shape.h"
#include "rate/grade.h"

/* Never changes once it is loaded, so threads can share it. */
typedef struct gp_wording gp_wording;

/* What gp_wording_keys fill. */
typedef struct gp_wording_settings {
    const char *language;
    const char *file;   /* of the user's phrases */
    GPtrArray *phrases; /* single ones, as gp_setting */
    enum { GP_VOICE_ADULT, GP_VOICE_CHILD } voice;
} gp_wording_settings;

extern const gp_key gp_wording_keys[];

/* From a template whose kind has gp_wording_keys. */
gp_wording *gp_wording_load(const gp_template *template, gp_error *error);
/* The built-in phrases alone. */
gp_wording *gp_wording_new(const char *language, gp_error *error);
void gp_wording_free(gp_wording *wording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_wording, gp_wording_free)

/* A gp_name_at over the built-in languages. */
const char *gp_language_name_at(int index);

/* Such as "de". */
const char *gp_wording_language(const gp_wording *wording);

/* A phrase as it stands, which must exist. It lives as long as the wording. */
const char *gp_wording_text(const gp_wording *wording, const char *name);
bool gp_wording_has(const gp_wording *wording, const char *name);

/* The names that start with `prefix`, such as "player.", sorted. Free with g_strfreev(). */
char **gp_wording_names(const gp_wording *wording, const char *prefix);

/* Every phrase, as a file for text.wording. Free it with g_free(). */
char *gp_wording_show(const gp_wording *wording);

/* A phrase with its placeholders filled in from pairs of strings, ended by NULL:
 * gp_wording_fill(wording, "week.number", "number", "12", NULL). Values are never read for
 * placeholders themselves. Free the result with g_free(). */
char *gp_wording_fill(const gp_wording *wording, const char *name, ...) G_GNUC_NULL_TERMINATED;

/* The same for any text, such as a URL pattern. `pairs` is ended by NULL. Braces that name none of
 * them stay as they are. */
char *gp_placeholders_fill(const char *pattern, const char *const *pairs);
/* Fails, naming the nearest, if `pattern` has a placeholder that `names` lacks. */
bool gp_placeholders_check(const char *pattern, const char *const *names, gp_error *error);

const char *gp_wording_grade(const gp_wording *wording, gp_grade grade);
/* Such as "Killer Sudoku". */
const char *gp_wording_shape(const gp_wording *wording, const gp_shape *shape);
/* A technique as a reader calls it, such as "X-wing". */
const char *gp_wording_technique(const gp_wording *wording, gp_technique technique);

typedef enum {
    GP_DATE_FULL,  /* Monday 6 December 2027 */
    GP_DATE_LONG,  /* 6 December 2027 */
    GP_DATE_SHORT, /* Mon 6 Dec */
} gp_date_form;

/* These are freed with g_free(). */
char *gp_wording_date(const gp_wording *wording, const GDate *date, gp_date_form form);
/* "a, b and c", from items ended by NULL. */
char *gp_wording_list(const gp_wording *wording, const char *const *items);
/* "a, b or c". */
char *gp_wording_choices(const gp_wording *wording, const char *const *items);
/* With exactly `decimals` places and the language's decimal mark. */
char *gp_wording_number(const gp_wording *wording, double number, int decimals);
