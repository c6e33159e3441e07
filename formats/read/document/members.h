/* What the other members of an object say about a puzzle in it: its rules, mask, date and tags. */
#pragma once

#include "formats/read/document/tree.h"

/* Whether the member is about rules, and so is no place to look for puzzles. */
bool gp_member_is_rule(const char *key, json_t *value);

/* Adds the member's rule to the finding's puzzle, or gives it a fault. `object` holds the member,
 * and may be NULL. */
void gp_take_member_rule(gp_finding *finding, json_t *object, const char *key, json_t *value);

/* Does that for every member, and fills in what the finding lacks from the rest. */
void gp_take_members(gp_reading *reading, gp_finding *finding, json_t *object);
