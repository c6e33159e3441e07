/* Following one digit alone from an assumption leads to a contradiction. */
#include "rate/chains/forcing.h"
#include "rate/finder.h"

bool gp_find_nishio(const gp_hunt *hunt)
{
    static const gp_forcing_rules RULES = {
        .kinds = GP_LINKS_OF_ONE_DIGIT,
        .mode = GP_TRACE_DYNAMIC,
        .least_candidates = 2,
        .forms = 1U << GP_FORCING_CONTRADICTION,
        .techniques[GP_FORCING_CONTRADICTION] = GP_TECHNIQUE_NISHIO,
    };
    return gp_forcing_find(hunt, &RULES);
}
