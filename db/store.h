/* Private to db/: finding and storing single puzzles within a transaction. */
#pragma once

#include "db/rows.h"

/* The serial number of the stored puzzle that is equivalent to `keys`, or 0. Fails if a different
 * puzzle has their id. */
int64_t gp_store_find(gp_catalogue *catalogue, const gp_keys *keys);

/* Stores a puzzle unless gp_store_find() finds it, and returns its serial number. */
int64_t gp_store_put(gp_catalogue *catalogue, const gp_record *record, const char *source,
                     gp_addition *outcome);

/* Fails if there is no puzzle with that serial number. */
bool gp_store_read(gp_catalogue *catalogue, int64_t serial, gp_record *record);
