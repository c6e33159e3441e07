/* A samurai that a file holds as its five grids. */
#pragma once

#include "formats/read/reading.h"

enum { GP_SAMURAI_GRIDS = 5 };

/* Lays five classic grids out so that their shared boxes agree. False if they cannot be, or are
 * more likely five puzzles. */
bool gp_samurai_of_grids(const uint8_t *const grids[GP_SAMURAI_GRIDS], gp_puzzle *samurai);

/* Joins the waiting findings in fives, for as long as the file has had nothing else. Returns
 * whether some are left that may yet be joined. */
bool gp_join_samurais(gp_reading *reading);
