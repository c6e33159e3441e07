/* Puzzles and targets as a user types them. Text that is neither fails the test. */
#pragma once

#include "rate/target.h"

gp_puzzle typed_puzzle(const char *word);

/* From words such as "killer/hard clues=0". */
gp_target typed_target(const char *text);
