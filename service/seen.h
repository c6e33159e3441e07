/* Whether puzzles are known: in print, in stock, or earlier in the same input. */
#pragma once

#include "db/seen.h"
#include "service/input.h"

/* From the least serious. */
typedef enum {
    GP_SEEN_NEW,
    GP_SEEN_IN_INPUT,
    GP_SEEN_IN_STOCK,
    GP_SEEN_PUBLISHED,
    GP_SEEN_COUNT,
} gp_seen_verdict;

/* An earlier puzzle of the input. */
typedef struct gp_earlier {
    uint64_t hash; /* of its word, its id or its solution_key */
    const char *source;
    int64_t line;
    uint64_t index; /* among all the puzzles read */
} gp_earlier;

/* What is known of one puzzle: the `extra` of its row. */
typedef struct gp_trail {
    const gp_sighting *sightings; /* the closest first */
    unsigned sighting_count;
    const gp_earlier *earlier; /* the first that it repeats, or NULL */
    gp_match earlier_match;
    const gp_spelling *spelling;
} gp_trail;

/* The closest sighting, or NULL. */
static inline const gp_sighting *gp_trail_best(const gp_trail *trail)
{
    return trail->sighting_count ? trail->sightings : NULL;
}

static inline gp_seen_verdict gp_trail_verdict(const gp_trail *trail)
{
    if (trail->sighting_count)
        return trail->sightings->edition ? GP_SEEN_PUBLISHED : GP_SEEN_IN_STOCK;
    return trail->earlier ? GP_SEEN_IN_INPUT : GP_SEEN_NEW;
}

extern const gp_column gp_seen_columns[];

typedef struct gp_seen_request {
    gp_input input;
    bool every_match;  /* a row for each sighting, and not only for the closest */
    bool keeps_broken; /* a puzzle without exactly one solution always gets a row */
    gp_rows rows;
} gp_seen_request;

typedef struct gp_seen_result {
    uint64_t puzzles, solutions; /* looked up, and the different solutions among them */
    uint64_t verdicts[GP_SEEN_COUNT];
    uint64_t rejected; /* unreadable, or broken and near nothing in print */
} gp_seen_result;

bool gp_seen(const gp_call *call, const gp_seen_request *request, gp_seen_result *result,
             gp_error *error);
