/* Eppstein: cells are joined where they are a digit's only two places in a house. On a cycle that
 * never has one digit twice in a row, each cell holds the digit of one of its two edges. */
#include "rate/chains/graph_rule.h"
#include "rate/finder.h"

bool gp_find_bilocation_cycle(const gp_hunt *hunt)
{
    return gp_graph_rule_find_cycle(hunt, GP_BILOCATION_LINKS, GP_TECHNIQUE_BILOCATION_CYCLE);
}
