/* Reprints and clients follow the edition whose puzzles they print. */
#pragma once

#include "db/edition.h"

/* The slot or vacancy of the original that a follower's slot reprints. */
static inline const char *gp_slot_source(const gp_slot *slot)
{
    return *slot->source ? slot->source : slot->name;
}

/* `drafts` are altered copies of stored editions. Appends one for each follower that the
 * alterations reach, and for each of theirs. */
bool gp_followers_draft(gp_catalogue *catalogue, GPtrArray *drafts, gp_error *error);
