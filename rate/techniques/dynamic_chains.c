/* Forcing chains of every form, in which a link may rest on candidates that the chain has
 * removed. */
#include "rate/chains/forcing.h"
#include "rate/finder.h"

bool gp_find_dynamic_chains(const gp_hunt *hunt)
{
    gp_forcing_rules rules = {
        .kinds = GP_ALL_LINKS,
        .mode = GP_TRACE_DYNAMIC,
        .least_candidates = 2,
        .forms = (1U << GP_FORCING_FORMS) - 1,
    };
    for (int form = 0; form < GP_FORCING_FORMS; form++)
        rules.techniques[form] = GP_TECHNIQUE_DYNAMIC_FORCING_CHAIN;
    return gp_forcing_find(hunt, &rules);
}
