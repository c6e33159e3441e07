/* A clue in which a typed puzzle differs from a printed one. */
#pragma once

#include <stdbool.h>

enum { GP_MAX_DIFFERENCES = 2 };

typedef struct gp_difference {
    int cell;
    bool is_sum;        /* of the cage that starts at the cell */
    int printed, typed; /* 0 for an empty cell */
} gp_difference;
