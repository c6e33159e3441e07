#include "words/steps/step_json.h"

#include "base/bits.h"
#include "grid/text.h"
#include "rate/step_parts.h"

json_t *gp_candidate_json(const gp_shape *shape, gp_candidate candidate)
{
    char name[GP_CELL_NAME_SIZE];
    return json_pack("{s:s, s:i, s:i}", "cell", gp_cell_name(shape, candidate.cell, name), "index",
                     candidate.cell, "digit", candidate.digit);
}

static json_t *digits_json(gp_digits digits)
{
    json_t *array = json_array();
    GP_FOR_BITS (bit, digits)
        json_array_append_new(array, json_integer(bit + 1));
    return array;
}

static void add_cells(json_t *array, const gp_shape *shape, gp_cell_list cells)
{
    char name[GP_CELL_NAME_SIZE];
    for (int i = 0; i < cells.count; i++)
        json_array_append_new(array, json_string(gp_cell_name(shape, cells.at[i], name)));
}

static void add_houses(json_t *array, const gp_rules *rules, gp_house_list houses)
{
    static const char *const kinds[] = {"box", "row", "column", "extra"};
    for (int i = 0; i < houses.count; i++) {
        const gp_house *house = &rules->houses[houses.at[i]];
        json_array_append_new(array, json_pack("{s:s, s:i, s:i}", "kind", kinds[house->kind],
                                               "number", house->number, "index", houses.at[i]));
    }
}

static json_t *chains_json(const gp_shape *shape, const gp_chains *found)
{
    json_t *chains = json_array();
    for (int i = 0; i < found->branch_count; i++) {
        json_t *chain = json_array();
        for (int n = 0; n < found->branches[i].count; n++) {
            const gp_statement *statement = &found->statements[found->branches[i].first + n];
            json_t *link = gp_candidate_json(shape, statement->candidate);
            json_object_set_new(link, "holds", json_boolean(statement->on));
            json_array_append_new(chain, link);
        }
        json_array_append_new(chains, chain);
    }
    return chains;
}

json_t *gp_step_json(const gp_wording *wording, const gp_scene *scene, int number)
{
    const gp_rules *rules = scene->board->rules;
    const gp_step *step = scene->step;
    json_t *placements = json_array(), *removals = json_array();
    if (step->placement.digit)
        json_array_append_new(placements, gp_candidate_json(rules->shape, step->placement));
    for (int i = 0; i < step->removal_count; i++)
        json_array_append_new(removals, gp_candidate_json(rules->shape, step->removals[i]));
    json_t *cells = json_array(), *houses = json_array();
    for (gp_role role = 0; role < GP_ROLE_COUNT; role++) {
        add_cells(cells, rules->shape, gp_step_cells(step, role));
        add_houses(houses, rules, gp_step_houses(step, role));
    }
    g_autofree char *where = gp_step_text(wording, scene, GP_DEPTH_WHERE);
    g_autofree char *hint = gp_step_text(wording, scene, GP_DEPTH_TECHNIQUE);
    g_autofree char *text = gp_step_text(wording, scene, GP_DEPTH_REASON);
    return json_pack("{s:i, s:s, s:f, s:o, s:o, s:o, s:o, s:o, s:o, s:s, s:s, s:s}", "step", number,
                     "technique", gp_technique_name(step->technique), "rating", step->rating / 10.0,
                     "placements", placements, "removals", removals, "digits",
                     digits_json(gp_step_digits(step, GP_ROLE_MAIN)), "cells", cells, "houses",
                     houses, "chains", chains_json(rules->shape, gp_step_chains(step)), "where",
                     where, "hint", hint, "text", text);
}

json_t *gp_stall_json(const gp_puzzle *puzzle, const gp_board *board)
{
    char word[GP_TEXT_SIZE];
    gp_puzzle position = gp_puzzle_with_digits(puzzle, board->digits);
    gp_puzzle_write(&position, word);
    json_t *candidates = json_array();
    for (int cell = 0; cell < board->rules->cell_count; cell++)
        json_array_append_new(candidates, digits_json(board->candidates[cell]));
    return json_pack("{s:b, s:s, s:i, s:o}", "stalled", true, "position", word, "empty",
                     board->empty_count, "candidates", candidates);
}
