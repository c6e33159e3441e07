/* A chain's branches in words. */
#pragma once

#include "words/steps/names.h"

/* Adds sentences to `text`: what each branch supposes, and each statement with its cause. */
void gp_chain_tell(const gp_telling *telling, GString *text);

static inline bool gp_statements_agree(const gp_statement *a, const gp_statement *b)
{
    return a->candidate.cell == b->candidate.cell && a->candidate.digit == b->candidate.digit &&
           a->on == b->on;
}
