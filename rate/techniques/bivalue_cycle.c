/* Eppstein: two-candidate cells are joined where they share a house and a digit. On a cycle that
 * never has one digit twice in a row, each edge's digit is at one of its ends and so in no other
 * cell of the house. */
#include "rate/chains/graph_rule.h"
#include "rate/finder.h"

bool gp_find_bivalue_cycle(const gp_hunt *hunt)
{
    return gp_graph_rule_find_cycle(hunt, GP_BIVALUE_LINKS, GP_TECHNIQUE_BIVALUE_CYCLE);
}
