/* Matching names against rows, and reading a value of a row's type. */
#pragma once

#include "config/key.h"

/* Returns false with an error that gives the nearest name that would match. */
bool gp_key_fail_unknown(const gp_template_kind *kind, const char *name, gp_error *error);
bool gp_section_fail_unknown(const gp_template_kind *kind, const char *section, gp_error *error);

/* The part of the key's name before its last dot. Free with g_free(). */
char *gp_key_section(const gp_key *key);

/* Whether the row stands for any key of its section, as "dates.*" does. */
bool gp_key_is_open(const gp_key *key);

/* NULL unless `name` matches; else what the pattern's '*' stood for, or "". Free with g_free(). */
char *gp_pattern_match(const char *pattern, const char *name);

/* Checks text that is not empty. A number, a boolean or a choice's index is put in `number`. */
bool gp_key_read(const gp_key *key, const char *text, double *number, gp_error *error);

/* Checks any text, and puts its value in `field` unless that is NULL. A text field then points at
 * `text`. On failure the field is as it was. */
bool gp_key_fill(const gp_key *key, const char *text, void *field, gp_error *error);
