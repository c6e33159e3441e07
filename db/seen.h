/* Whether a puzzle has been met before, in any guise, and where. */
#pragma once

#include "db/difference.h"
#include "db/edition.h"

/* From the closest to the furthest. */
typedef enum {
    GP_MATCH_TYPED,    /* the same, cell for cell */
    GP_MATCH_DISGUISE, /* turned, shuffled or relabelled */
    GP_MATCH_NEAR,     /* a clue or two away from a printed grid */
    GP_MATCH_SOLUTION, /* another puzzle with an equivalent solution */
} gp_match;

/* One place where a match was found. Owns `edition`. */
typedef struct gp_sighting {
    gp_match match;
    char id[GP_ID_SIZE];
    char *edition; /* NULL for a stored puzzle that has never been printed */
    char slot[GP_SLOT_NAME_SIZE];
    char date[GP_DATE_SIZE];
    int number;
    bool withdrawn;
    int difference_count; /* for a near match */
    gp_difference differences[GP_MAX_DIFFERENCES];
} gp_sighting;

/* A GArray of gp_sighting: printings first, the closest first, then by date. `record` knows its
 * count and, if it is unique, its keys; one that is not unique can only be a near match. */
GArray *gp_catalogue_sightings(gp_catalogue *catalogue, const gp_record *record, gp_error *error);
