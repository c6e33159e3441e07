/* A section of puzzles that have been printed before, such as last year's. */
#pragma once

#include "publish/order.h"

/* Gives an order the printed puzzles that `query` finds and that fit its target, as they were
 * printed and by their first dates: the first `order->count`, or with 0 all. `query` has words such
 * as publication=courier, edition=NAME, since=DATE and until=DATE. It passes over the solution keys
 * in the set `taken`, and adds a g_strdup() of each that it takes. */
bool gp_order_collect(gp_order *order, gp_catalogue *catalogue, const char *query,
                      GHashTable *taken, gp_error *error);
