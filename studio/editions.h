/* Editions that have been made, for Books and Calendar alike: their puzzles, their files, and
 * changes to them. */
#pragma once

#include "service/editions.h"
#include "studio/request.h"

extern const studio_route studio_edition_routes[];

/* From the arguments `formats` and `seed`. `out` is STUDIO_OUT, or NULL for wherever an edition
 * is. The name of each edition that it writes is added to the array `written`. */
bool studio_publisher(const studio_request *request, const char *out, json_t *written,
                      gp_publisher *publisher, gp_error *error);

/* The editions that pass `filter`. */
json_t *studio_editions_json(const studio_request *request, const gp_edition_filter *filter,
                             gp_error *error);
