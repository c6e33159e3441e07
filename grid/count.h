/* What a search for solutions comes to. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    GP_STATUS_NONE,
    GP_STATUS_UNIQUE,
    GP_STATUS_MULTIPLE,
    GP_STATUS_UNKNOWN, /* a grid above 16x16 used up its budget, or the search was cancelled */
} gp_status;

typedef struct gp_count {
    gp_status status;
    uint64_t solutions; /* up to the limit */
} gp_count;

/* Receives the digits of one solution, valid during the call. Returns false to stop the search. */
typedef bool gp_visit(const uint8_t *solution, void *context);
