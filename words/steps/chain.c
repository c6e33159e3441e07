#include "words/steps/chain.h"

static char *tell_link(const gp_telling *telling, const gp_statement *statement)
{
    g_autofree char *claim = gp_name_claim(telling, statement);
    if (telling->step->technique == GP_TECHNIQUE_XY_CHAIN)
        return g_steal_pointer(&claim);
    if (statement->cause == GP_CAUSE_CELL) {
        /* That a cell holding one digit holds no other needs no saying. */
        return statement->on ? gp_wording_fill(telling->wording, "steps.chain.last_candidate",
                                               "claim", claim, NULL)
                             : g_steal_pointer(&claim);
    }
    const gp_kind *parting = NULL;
    if (statement->cause == GP_CAUSE_PEER)
        parting =
            gp_rules_parting(telling->board->rules, statement->candidate.cell,
                             telling->step->chains.statements[statement->parent].candidate.cell);
    if (parting && parting->parts) {
        g_autofree char *phrase = g_strconcat("kinds.apart.", parting->name, NULL);
        return gp_wording_fill(telling->wording, phrase, "claim", claim, NULL);
    }
    g_autofree char *house = statement->cause == GP_CAUSE_PEER
                                 ? gp_name_cage(telling, statement->candidate.cell)
                                 : gp_name_house(telling, statement->house);
    return gp_wording_fill(telling->wording,
                           statement->on ? "steps.chain.last_place" : "steps.chain.taken", "claim",
                           claim, "house", house, NULL);
}

static bool is_in_branch(const gp_chains *chains, const gp_branch *branch,
                         const gp_statement *statement)
{
    for (int i = 0; i < branch->count; i++)
        if (gp_statements_agree(&chains->statements[branch->first + i], statement))
            return true;
    return false;
}

/* `earlier` is a branch from the same assumption, whose statements are not told again; or NULL. */
static void tell_branch(const gp_telling *telling, const gp_branch *branch,
                        const gp_branch *earlier, int most_links, GArray *passages)
{
    const gp_chains *chains = &telling->step->chains;
    if (!earlier) {
        g_autofree char *claim = gp_name_claim(telling, &chains->statements[branch->first]);
        char *text = gp_wording_fill(telling->wording, "steps.chain.suppose", "claim", claim, NULL);
        g_array_append_vals(passages, &(gp_passage){text, {branch->first, 1}}, 1);
    }
    const char *phrase = earlier && earlier->count > 1 ? "steps.chain.further" : "steps.chain.then";
    for (int next = branch->first + 1, end = branch->first + branch->count; next < end;) {
        g_autoptr(GString) links = g_string_new(NULL);
        int first = next;
        for (int told = 0; next < end && told < most_links; next++) {
            const gp_statement *statement = &chains->statements[next];
            /* In cells with two candidates, what each is says what it is not. */
            bool goes_without_saying =
                telling->step->technique == GP_TECHNIQUE_XY_CHAIN && !statement->on;
            if (goes_without_saying || (earlier && is_in_branch(chains, earlier, statement)))
                continue;
            first = told++ ? first : next;
            gp_telling_add(telling, links, "steps.between_clauses", tell_link(telling, statement));
        }
        if (links->len == 0)
            return;
        char *text = gp_wording_fill(telling->wording, phrase, "links", links->str, NULL);
        g_array_append_vals(passages, &(gp_passage){text, {first, next - first}}, 1);
        phrase = "steps.chain.then";
    }
}

void gp_chain_tell(const gp_telling *telling, int most_links, GArray *passages)
{
    const gp_chains *chains = gp_step_chains(telling->step);
    for (int i = 0; i < chains->branch_count; i++) {
        const gp_branch *branch = &chains->branches[i];
        bool goes_on = i > 0 && gp_statements_agree(&chains->statements[branch[-1].first],
                                                    &chains->statements[branch->first]);
        tell_branch(telling, branch, goes_on ? branch - 1 : NULL, most_links, passages);
    }
}
