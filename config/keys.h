/* Finding a name in a kind's table of keys, and reading a value of a key's type. */
#pragma once

#include "config/template.h"

/* Walks all of a kind's groups. NULL past the end. */
const gp_key *gp_key_at(const gp_template_kind *kind, int index);

/* NULL if no key matches. */
const gp_key *gp_key_find(const gp_template_kind *kind, const char *name);

/* Returns false with an error that gives the nearest name that would match. */
bool gp_key_fail_unknown(const gp_template_kind *kind, const char *name, gp_error *error);

/* The part of the key's name before its last dot. Free with g_free(). */
char *gp_key_section(const gp_key *key);

/* NULL unless `name` matches; else what the pattern's '*' stood for, or "". Free with g_free(). */
char *gp_pattern_match(const char *pattern, const char *name);

/* Checks text that is not empty. A number, a boolean or a choice's index is put in `number`. */
bool gp_key_read(const gp_key *key, const char *text, double *number, gp_error *error);
