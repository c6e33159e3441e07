/* Filling a phrase's placeholders from a step. Only those that it holds are worked out. */
#pragma once

#include "words/steps/names.h"

/* Free the result with g_free(). */
char *gp_facts_fill(const gp_telling *telling, const char *phrase);
