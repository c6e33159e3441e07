/* The canonical form of a Latin square, whose rows and columns all move freely. */
#pragma once

#include "grid/variant_key/least.h"

/* Offers a few disguises, chosen so that equivalent puzzles offer the same ones. */
void gp_latin_offer(gp_least *least);
