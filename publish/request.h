/* What an edition was asked to hold, as text that a later run can be compared with: a line for each
 * slot, with its name, a space and its target. */
#pragma once

#include "db/edition.h"
#include "publish/order.h"

/* Sets the draft's `request` and its slots' targets, first numbering slots if it has none. */
void gp_request_record(gp_edition *draft, const gp_order *orders, int order_count);

/* Whether the draft asks for what `made` holds. It may leave out slots that have been withdrawn.
 * The error says what differs. */
bool gp_request_compare(const gp_edition *made, const gp_edition *draft, gp_error *error);

/* An order for one puzzle to replace the slot's. The slot must outlive it. */
bool gp_request_another(const gp_slot *slot, gp_order *order, gp_error *error);

/* Puts another puzzle in the slot, which is then no reprint of an earlier one. */
void gp_request_replace(gp_slot *slot, const gp_record *record);

/* When the puzzle of a slot that reprints one was first printed; otherwise "". */
const char *gp_request_first_date(const gp_slot *slot);
