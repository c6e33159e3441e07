/* Eppstein: if a cycle of the bilocation graph has one digit twice in a row at just one cell, that
 * cell holds the digit. */
#include "rate/chains/graph_rule.h"
#include "rate/finder.h"

bool gp_find_repetitive_cycle(const gp_hunt *hunt)
{
    return gp_graph_rule_find_repetition(hunt, GP_BILOCATION_LINKS, GP_TECHNIQUE_REPETITIVE_CYCLE);
}
