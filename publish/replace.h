/* Another puzzle for one slot of a draft. */
#pragma once

#include "publish/change.h"

/* Puts `with` in the slot. With NULL it chooses a puzzle like the old one, which keeps the slot's
 * feature or section rising. */
bool gp_slot_replace(const gp_revision *revision, const gp_edition *edition, gp_slot *slot,
                     const gp_record *with, gp_error *error);
