/* Rules that a file names in words, in a key, a column's heading or a field such as "variant".
 * A rule that needs no marks is added to the puzzle. Any other that the puzzle lacks is refused. */
#pragma once

#include "formats/read/reading.h"

/* Whether the name, such as "antiKnight" or "thermos", is a rule's. */
bool gp_is_rule_name(const char *name);

/* These return false if they give the finding a fault. */
bool gp_take_rule_name(gp_finding *finding, const char *name);

/* A few words are taken as names. Whole sentences are too loose for that, and only stop a puzzle
 * that has no rules from passing as a plain one. */
bool gp_take_rule_words(gp_finding *finding, const char *text);
