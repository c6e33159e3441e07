/* Looking up what a user typed in a table of names, with a helpful error when it is not there. */
#pragma once

#include "base/error.h"
#include "base/memory.h"

/* Walks a table: the name at `index`, or NULL from its end on. Help text, shell completion and
 * errors all read tables through one of these. */
typedef const char *gp_name_at(int index);

/* Defines a static gp_name_at over the names that follow. */
#define GP_NAMES(function, ...)                                \
    static const char *function(int index)                     \
    {                                                          \
        static const char *const names[] = {__VA_ARGS__};      \
        return index < GP_LENGTH(names) ? names[index] : NULL; \
    }

/* The index of `typed`, ignoring ASCII case. Otherwise -1 and a usage error such as
 * "unknown grade 'eazy': did you mean 'easy'?", which lists the names if none is near. */
int gp_name_find(gp_name_at *names, const char *what, const char *typed, gp_error *error);

/* Edits between two names: insertions, deletions, changes and swaps of neighbours. Only the first
 * 64 bytes of each count. */
int gp_name_distance(const char *a, const char *b);
