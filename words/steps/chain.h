/* A chain's branches in words. */
#pragma once

#include "words/steps/names.h"

/* A sentence or two of a step's reasoning. */
typedef struct gp_passage {
    char *text;
    gp_branch told; /* the statements of a chain that it tells, if any */
} gp_passage;

/* Appends gp_passages: what each branch supposes, and then its statements with their causes, up to
 * `most_links` in a sentence. */
void gp_chain_tell(const gp_telling *telling, int most_links, GArray *passages);

static inline bool gp_statements_agree(const gp_statement *a, const gp_statement *b)
{
    return a->candidate.cell == b->candidate.cell && a->candidate.digit == b->candidate.digit &&
           a->on == b->on;
}
