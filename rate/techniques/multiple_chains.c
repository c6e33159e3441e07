/* Chains from every candidate of a cell, or from every place for a digit in a house, all end in the
 * same statement. Two-candidate cells are left to simple chains. */
#include "rate/chains/forcing.h"
#include "rate/finder.h"

bool gp_find_multiple_chains(const gp_hunt *hunt)
{
    gp_forcing_rules rules = {
        .kinds = GP_ALL_LINKS,
        .mode = GP_TRACE_STATIC,
        .least_candidates = 3,
        .techniques[GP_FORCING_CELL] = GP_TECHNIQUE_CELL_FORCING_CHAIN,
        .techniques[GP_FORCING_REGION] = GP_TECHNIQUE_REGION_FORCING_CHAIN,
    };
    if (hunt->wanted & GP_TECHNIQUE_BIT(GP_TECHNIQUE_CELL_FORCING_CHAIN))
        rules.forms |= 1U << GP_FORCING_CELL;
    if (hunt->wanted & GP_TECHNIQUE_BIT(GP_TECHNIQUE_REGION_FORCING_CHAIN))
        rules.forms |= 1U << GP_FORCING_REGION;
    return gp_forcing_find(hunt, &rules);
}
