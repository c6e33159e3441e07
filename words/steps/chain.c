#include "words/steps/chain.h"

static char *tell_link(const gp_telling *telling, const gp_statement *statement)
{
    g_autofree char *claim = gp_name_claim(telling, statement);
    if (statement->cause == GP_CAUSE_CELL) {
        /* That a cell holding one digit holds no other needs no saying. */
        return statement->on ? gp_wording_fill(telling->wording, "steps.chain.last_candidate",
                                               "claim", claim, NULL)
                             : g_steal_pointer(&claim);
    }
    g_autofree char *house = statement->cause == GP_CAUSE_CAGE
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
                        const gp_branch *earlier, GString *text)
{
    const gp_statement *statements = &telling->step->chains.statements[branch->first];
    if (!earlier) {
        g_autofree char *claim = gp_name_claim(telling, statements);
        gp_telling_add(
            telling, text, "steps.between_sentences",
            gp_wording_fill(telling->wording, "steps.chain.suppose", "claim", claim, NULL));
    }
    g_autoptr(GString) links = g_string_new(NULL);
    for (int i = 1; i < branch->count; i++)
        if (!earlier || !is_in_branch(&telling->step->chains, earlier, &statements[i]))
            gp_telling_add(telling, links, "steps.between_clauses",
                           tell_link(telling, &statements[i]));
    if (links->len == 0)
        return;
    const char *phrase = earlier && earlier->count > 1 ? "steps.chain.further" : "steps.chain.then";
    gp_telling_add(telling, text, "steps.between_sentences",
                   gp_wording_fill(telling->wording, phrase, "links", links->str, NULL));
}

void gp_chain_tell(const gp_telling *telling, GString *text)
{
    const gp_chains *chains = gp_step_chains(telling->step);
    for (int i = 0; i < chains->branch_count; i++) {
        const gp_branch *branch = &chains->branches[i];
        bool goes_on = i > 0 && gp_statements_agree(&chains->statements[branch[-1].first],
                                                    &chains->statements[branch->first]);
        tell_branch(telling, branch, goes_on ? branch - 1 : NULL, text);
    }
}
