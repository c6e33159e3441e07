/* Private to db/: finding printed grids that differ from a puzzle in a clue or two.
 *
 * A grid's cells are dealt into three parts. Two changes leave at least one part as it was, so an
 * index of the parts' hashes leads to every near match, and to few others. */
#pragma once

#include "db/difference.h"
#include "db/sql.h"

enum { GP_LIKENESS_PARTS = GP_MAX_DIFFERENCES + 1 };

void gp_likeness_hashes(const gp_puzzle *puzzle, int64_t hashes[GP_LIKENESS_PARTS]);

void gp_likeness_add(gp_catalogue *catalogue, const gp_puzzle *puzzle, int64_t appearance);
bool gp_likeness_holds(gp_catalogue *catalogue, const gp_puzzle *puzzle, int64_t appearance);
void gp_likeness_remove(gp_catalogue *catalogue, const gp_puzzle *puzzle, int64_t appearance);

/* Lists where the clues of `typed` differ from those of `printed`, and returns how many do. -1 if
 * that is more than GP_MAX_DIFFERENCES, or if the two have different rules. */
int gp_likeness_compare(const gp_puzzle *printed, const gp_puzzle *typed,
                        gp_difference differences[GP_MAX_DIFFERENCES]);
