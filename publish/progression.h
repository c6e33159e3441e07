/* How an order's puzzles follow one another, where that is not simply from easiest to hardest. */
#pragma once

#include "publish/order.h"

enum { GP_MOST_ORDER_STEPS = 16 };

/* The orders to fill in place of one, and how many: itself, or if its clues are to fall and its
 * grade leaves room, one for each count of clues. */
int gp_order_steps(const gp_order *order, gp_order steps[GP_MOST_ORDER_STEPS]);

/* Puts the order's puzzles, which come from the easiest to the hardest, where they are printed. */
void gp_order_arrange(const gp_order *order, gp_record *records);
