/* Finding the valid name that a user most likely meant, among names that no table lists. */
#pragma once

#include "base/error.h"

/* Start from {.typed = TEXT}, offer every valid name, then fail. */
typedef struct gp_nearest {
    const char *typed;
    char name[128]; /* empty until one has been offered */
    int distance;
} gp_nearest;

void gp_nearest_offer(gp_nearest *nearest, const char *name);

/* Returns false with "unknown WHAT 'TYPED': did you mean 'NAME'?". */
bool gp_nearest_fail(const gp_nearest *nearest, const char *what, gp_error *error);
