/* Finding an edition's puzzles: in stock first, and from the generator where stock is short.
 * Nothing is stored or reserved here. */
#pragma once

#include "publish/order.h"
#include "publish/publisher.h"

/* A GArray of gp_record with the puzzles of each order in turn. No solution among them is
 * published, in one of the run's proofs or there twice, unless the publisher allows repeats, and a
 * held one is taken only if it is given. The same catalogue, publisher and `salt` give the same
 * puzzles. */
GArray *gp_choose(const gp_publisher *publisher, const gp_order *orders, int order_count,
                  uint64_t salt, gp_error *error);
