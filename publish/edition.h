/* Making a new edition, or the same one again. */
#pragma once

#include "publish/change.h"
#include "publish/maker.h"
#include "publish/name.h"
#include "publish/order.h"

/* Makes the edition that `draft` describes. The caller sets its name, kind and settings. It gets a
 * slot for each puzzle of the orders, numbered from 1.
 *
 * If the name is taken by an edition with the same orders, that one keeps its puzzles and takes the
 * draft's settings. If the orders differ, the error says how. */
bool gp_edition_publish(const gp_publisher *publisher, gp_edition *draft, const gp_order *orders,
                        int order_count, gp_error *error);

/* The two halves of that, for a change of the caller's own. */

/* Adds the draft of `wanted`, whose request is recorded, or of the edition that has its name
 * already. Only that one has a serial number. */
gp_edition *gp_edition_draft(gp_revision *revision, const gp_edition *wanted, gp_error *error);

/* Puts the puzzles of the orders in the slots of a new draft, in turn. */
bool gp_edition_fill(const gp_revision *revision, gp_edition *draft, const gp_order *orders,
                     int order_count, gp_error *error);
