#include "words/steps/facts.h"

#include "base/bits.h"
#include "base/memory.h"
#include "grid/sums.h"
#include "rate/step_parts.h"
#include "words/placeholders.h"

#include <string.h>

typedef struct fact {
    const char *name;
    char *(*tell)(const gp_telling *telling, const struct fact *asked);
    gp_role role;
    gp_conjunction join;
} fact;

static char *tell_technique(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    return g_strdup(gp_wording_technique(telling->wording, telling->step->technique));
}

static const gp_statement *last_statement(const gp_step *step)
{
    const gp_chains *chains = &step->chains;
    const gp_branch *branch = &chains->branches[chains->branch_count - 1];
    return &chains->statements[branch->first + branch->count - 1];
}

/* The placement, or where a chain ends. */
static gp_candidate candidate_for(const gp_step *step, const fact *asked)
{
    return asked->role == GP_ROLE_MAIN ? step->placement : last_statement(step)->candidate;
}

static char *tell_cell(const gp_telling *telling, const fact *asked)
{
    return gp_name_cell(telling, candidate_for(telling->step, asked).cell);
}

static char *tell_digit(const gp_telling *telling, const fact *asked)
{
    return gp_name_digit(telling, candidate_for(telling->step, asked).digit);
}

static char *tell_conclusion(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    return gp_name_claim(telling, last_statement(telling->step));
}

static char *tell_cells(const gp_telling *telling, const fact *asked)
{
    gp_cell_list cells = gp_step_cells(telling->step, asked->role);
    return gp_name_cells(telling, &cells, asked->join);
}

static char *tell_digits(const gp_telling *telling, const fact *asked)
{
    const gp_step *step = telling->step;
    gp_digits digits = gp_step_is(step, GP_FAMILY_SINGLE) ? gp_digit_bit(step->placement.digit)
                                                          : gp_step_digits(step, asked->role);
    return gp_name_digits(telling, digits, asked->join);
}

static char *tell_houses(const gp_telling *telling, const fact *asked)
{
    gp_house_list houses = gp_step_houses(telling->step, asked->role);
    return gp_name_houses(telling, &houses);
}

static char *tell_uncovered(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    const gp_step *step = telling->step;
    return gp_name_house(telling, gp_step_is(step, GP_FAMILY_LOCK) ? step->lock.uncovered
                                                                   : step->subset.house);
}

static char *tell_where(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    const gp_step *step = telling->step;
    const gp_rules *rules = telling->board->rules;
    gp_site site = gp_step_is(step, GP_FAMILY_MARKED) ? step->marked.mark.kind->site : GP_SITE_NONE;
    if (site == GP_SITE_CAGES)
        return gp_name_cage(telling, gp_step_start(step));
    if (site == GP_SITE_BORDER)
        return gp_name_house(telling, rules->lines[0][0][0] +
                                          gp_mark_line(rules->shape, &step->marked.mark));
    gp_house_list houses = gp_step_houses(step, GP_ROLE_MAIN);
    if (houses.count > 0)
        return gp_name_houses(telling, &houses);
    return gp_name_house(telling, rules->cells[gp_step_start(step)].houses[0]);
}

static char *tell_start(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    return gp_name_cell(telling, gp_step_start(telling->step));
}

static char *tell_candidates(const gp_telling *telling, const fact *asked)
{
    return gp_name_digits(telling, telling->board->candidates[gp_step_start(telling->step)],
                          asked->join);
}

/* The cells that the branches of a chain start from. */
static char *tell_places(const gp_telling *telling, const fact *asked)
{
    const gp_chains *chains = &telling->step->chains;
    gp_cell_list places = {0};
    for (int i = 0; i < chains->branch_count; i++)
        gp_cell_list_add(&places, chains->statements[chains->branches[i].first].candidate.cell);
    return gp_name_cells(telling, &places, asked->join);
}

/* The cells of a rectangle, loop or grave that have an extra digit. */
static char *tell_roofs(const gp_telling *telling, const fact *asked)
{
    const gp_deadly_pattern *deadly = &telling->step->deadly;
    gp_cell_list roofs = {0};
    for (int i = 0; i < deadly->cells.count; i++)
        if (telling->board->candidates[deadly->cells.at[i]] & deadly->extras)
            gp_cell_list_add(&roofs, deadly->cells.at[i]);
    return gp_name_cells(telling, &roofs, asked->join);
}

static gp_digits pincer_digits(const gp_telling *telling, int pincer)
{
    return telling->board->candidates[telling->step->wing.pincers.at[pincer]];
}

static char *tell_pincer(const gp_telling *telling, const fact *asked)
{
    return gp_name_cell(telling, telling->step->wing.pincers.at[asked->role]);
}

/* The pivot's digit that forces a pincer. */
static char *tell_key(const gp_telling *telling, const fact *asked)
{
    return gp_name_digits(
        telling, pincer_digits(telling, asked->role) & ~pincer_digits(telling, !asked->role),
        asked->join);
}

static char *tell_shared(const gp_telling *telling, const fact *asked)
{
    return gp_name_digits(telling, pincer_digits(telling, 0) & pincer_digits(telling, 1),
                          asked->join);
}

static char *tell_sum(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    const gp_step *step = telling->step;
    if (step->technique == GP_TECHNIQUE_CAGE_REMAINDER)
        return g_strdup_printf("%d", step->placement.digit);
    return g_strdup_printf("%d", gp_step_is(step, GP_FAMILY_MARKED) ? step->marked.mark.value
                                                                    : step->house_sum.sum);
}

static char *tell_highest(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    return gp_name_digit(telling, telling->board->rules->digits);
}

static char *tell_last(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    const gp_cell_list *cells = &telling->step->marked.cells;
    return gp_name_cell(telling, cells->at[cells->count - 1]);
}

/* A line's cells but its first. */
static char *tell_shaft(const gp_telling *telling, const fact *asked)
{
    gp_cell_list cells = telling->step->marked.cells;
    cells.at[0] = cells.at[--cells.count];
    return gp_name_cells(telling, &cells, asked->join);
}

/* What is left in each cell of a mark that loses candidates. */
static char *tell_kept(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    const gp_step *step = telling->step;
    GString *text = g_string_new(NULL);
    for (int i = 0; i < step->marked.cells.count; i++) {
        int cell = step->marked.cells.at[i];
        gp_digits kept = telling->board->candidates[cell];
        for (int n = 0; n < step->removal_count; n++)
            kept &= step->removals[n].cell == cell ? ~gp_digit_bit(step->removals[n].digit) : ~0U;
        if (kept == telling->board->candidates[cell])
            continue;
        g_autofree char *digits = gp_name_digits(telling, kept, GP_ANY_OF);
        g_autofree char *name = gp_name_cell(telling, cell);
        gp_telling_add(telling, text, "steps.between_clauses",
                       gp_wording_fill(telling->wording, "steps.outcome.kept", "digits", digits,
                                       "cell", name, NULL));
    }
    return g_string_free(text, false);
}

static char *tell_total(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    int digits = telling->board->rules->digits;
    return g_strdup_printf("%d", telling->step->house_sum.houses.count * digits * (digits + 1) / 2);
}

/* The sets of digits with which a cage's empty cells can make its sum. */
static char *tell_ways(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    const gp_marked *cage = &telling->step->marked;
    gp_digits candidates[GP_MAX_MARK_CELLS];
    int empty = 0, rest = cage->mark.value;
    for (int i = 0; i < cage->cells.count; i++) {
        int cell = cage->cells.at[i];
        rest -= telling->board->digits[cell];
        if (!telling->board->digits[cell])
            candidates[empty++] = telling->board->candidates[cell];
    }
    const uint16_t *sets;
    int count = gp_sum_combinations(empty, rest, &sets);
    g_autoptr(GPtrArray) ways = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        gp_digits kept[GP_MAX_MARK_CELLS] = {0};
        for (int n = 0; n < empty; n++)
            kept[n] = candidates[n] & sets[i];
        gp_sum_narrow_distinct(kept, empty, rest);
        if (!kept[0])
            continue;
        GString *way = g_string_new(NULL);
        GP_FOR_BITS (bit, sets[i])
            g_string_append_printf(way, "%s%s", way->len ? "+" : "",
                                   gp_symbol_text(telling->symbols, bit + 1).text);
        g_ptr_array_add(ways, g_string_free(way, false));
    }
    g_ptr_array_add(ways, NULL);
    return gp_wording_choices(telling->wording, (const char *const *)ways->pdata);
}

/* Cells that lose the same digits are named together. */
static char *tell_removals(const gp_telling *telling, G_GNUC_UNUSED const fact *asked)
{
    const gp_step *step = telling->step;
    int cell_count = telling->board->rules->cell_count;
    gp_digits lost[GP_MAX_CELLS] = {0};
    for (int i = 0; i < step->removal_count; i++)
        lost[step->removals[i].cell] |= gp_digit_bit(step->removals[i].digit);
    GString *text = g_string_new(NULL);
    for (int first = 0; first < cell_count; first++) {
        gp_digits digits = lost[first];
        if (!digits)
            continue;
        gp_cell_list alike = {0};
        for (int cell = first; cell < cell_count && alike.count < GP_MAX_STEP_CELLS; cell++) {
            if (lost[cell] == digits) {
                gp_cell_list_add(&alike, cell);
                lost[cell] = 0;
            }
        }
        g_autofree char *which = gp_name_digits(telling, digits, GP_ALL_OF);
        g_autofree char *cells = gp_name_cells(telling, &alike, GP_ALL_OF);
        gp_telling_add(telling, text, "steps.between_clauses",
                       gp_wording_fill(telling->wording, "steps.outcome.removal", "digits", which,
                                       "cells", cells, NULL));
    }
    return g_string_free(text, false);
}

/* rate/step_parts.c says which part of each pattern has which role. */
static const fact facts[] = {
    {"technique", tell_technique, GP_ROLE_MAIN, GP_ALL_OF},
    {"cell", tell_cell, GP_ROLE_MAIN, GP_ALL_OF},
    {"digit", tell_digit, GP_ROLE_MAIN, GP_ALL_OF},
    {"removals", tell_removals, GP_ROLE_MAIN, GP_ALL_OF},
    {"where", tell_where, GP_ROLE_MAIN, GP_ALL_OF},
    {"start", tell_start, GP_ROLE_MAIN, GP_ALL_OF},
    {"any_candidate", tell_candidates, GP_ROLE_MAIN, GP_ANY_OF},
    {"cells", tell_cells, GP_ROLE_MAIN, GP_ALL_OF},
    {"any_cell", tell_cells, GP_ROLE_MAIN, GP_ANY_OF},
    {"other_cells", tell_cells, GP_ROLE_SECOND, GP_ALL_OF},
    {"third_cells", tell_cells, GP_ROLE_THIRD, GP_ALL_OF},
    {"any_other_cell", tell_cells, GP_ROLE_SECOND, GP_ANY_OF},
    {"digits", tell_digits, GP_ROLE_MAIN, GP_ALL_OF},
    {"other_digits", tell_digits, GP_ROLE_SECOND, GP_ALL_OF},
    {"any_other_digit", tell_digits, GP_ROLE_SECOND, GP_ANY_OF},
    {"set_digits", tell_digits, GP_ROLE_THIRD, GP_ALL_OF},
    {"houses", tell_houses, GP_ROLE_MAIN, GP_ALL_OF},
    {"other_houses", tell_houses, GP_ROLE_SECOND, GP_ALL_OF},
    {"crossing", tell_houses, GP_ROLE_SECOND, GP_ALL_OF},
    {"uncovered", tell_uncovered, GP_ROLE_MAIN, GP_ALL_OF},
    {"roofs", tell_roofs, GP_ROLE_MAIN, GP_ALL_OF},
    {"any_roof", tell_roofs, GP_ROLE_MAIN, GP_ANY_OF},
    {"first_pincer", tell_pincer, GP_ROLE_MAIN, GP_ALL_OF},
    {"second_pincer", tell_pincer, GP_ROLE_SECOND, GP_ALL_OF},
    {"first_key", tell_key, GP_ROLE_MAIN, GP_ALL_OF},
    {"second_key", tell_key, GP_ROLE_SECOND, GP_ALL_OF},
    {"shared", tell_shared, GP_ROLE_MAIN, GP_ALL_OF},
    {"sum", tell_sum, GP_ROLE_MAIN, GP_ALL_OF},
    {"highest", tell_highest, GP_ROLE_MAIN, GP_ALL_OF},
    {"first", tell_start, GP_ROLE_MAIN, GP_ALL_OF},
    {"last", tell_last, GP_ROLE_MAIN, GP_ALL_OF},
    {"shaft", tell_shaft, GP_ROLE_MAIN, GP_ALL_OF},
    {"kept", tell_kept, GP_ROLE_MAIN, GP_ALL_OF},
    {"ways", tell_ways, GP_ROLE_MAIN, GP_ANY_OF},
    {"total", tell_total, GP_ROLE_MAIN, GP_ALL_OF},
    {"any_place", tell_places, GP_ROLE_MAIN, GP_ANY_OF},
    {"end", tell_cell, GP_ROLE_SECOND, GP_ALL_OF},
    {"end_digit", tell_digit, GP_ROLE_SECOND, GP_ALL_OF},
    {"conclusion", tell_conclusion, GP_ROLE_MAIN, GP_ALL_OF},
};

char *gp_facts_fill(const gp_telling *telling, const char *phrase)
{
    const char *pattern = gp_wording_text(telling->wording, phrase);
    g_auto(GStrv) wanted = gp_placeholders_in(pattern);
    g_autoptr(GPtrArray) pairs = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < GP_LENGTH(facts); i++) {
        if (g_strv_contains((const char *const *)wanted, facts[i].name)) {
            g_ptr_array_add(pairs, g_strdup(facts[i].name));
            g_ptr_array_add(pairs, facts[i].tell(telling, &facts[i]));
        }
    }
    g_ptr_array_add(pairs, NULL);
    return gp_placeholders_fill(pattern, (const char *const *)pairs->pdata);
}
