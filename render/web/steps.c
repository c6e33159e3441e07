#include "render/web/steps.h"

#include "base/bits.h"
#include "base/memory.h"
#include "grid/area.h"
#include "rate/premises.h"
#include "rate/step_parts.h"
#include "words/steps/sentence.h"

#include <string.h>

enum { LINKS_AT_A_TIME = 2 };

/* The player finds singles itself, and words each outcome for what is left on the reader's grid. */
static const char *const shared_phrases[] = {
    "common.list.",
    "steps.chain.",
    "steps.look.",
    "steps.outcome.",
    "steps.reason.cage_remainder",
    "steps.reason.hidden_single",
    "steps.reason.last_cell",
    "steps.reason.mark_",
    "steps.reason.naked_single",
    "techniques.name.cage-remainder",
    "techniques.name.forcing-chain",
    "techniques.name.hidden-single",
    "techniques.name.naked-single",
};

static json_t *pair(int first, int second)
{
    return json_pack("[ii]", first, second);
}

static json_t *describe_candidate(gp_candidate candidate)
{
    return pair(candidate.cell, candidate.digit);
}

/* The area is where the first hint says to look, and the pattern what the reasoning speaks of. */
static void add_places(json_t *data, const gp_rules *rules, const gp_step *step)
{
    enum { AREA = 1 << 0, PATTERN = 1 << 1 };
    uint8_t marks[GP_MAX_CELLS] = {0};
    gp_house_list houses = gp_step_houses(step, GP_ROLE_MAIN);
    if (gp_step_is(step, GP_FAMILY_MARKED))
        gp_web_mark(marks, step->marked.cells.at, step->marked.cells.count, AREA);
    else if (!houses.count)
        gp_house_list_add(&houses, rules->cells[gp_step_start(step)].houses[0]);
    for (int i = 0; i < houses.count; i++)
        gp_web_mark(marks, rules->houses[houses.at[i]].cells, rules->digits, AREA);
    for (gp_role role = 0; role < GP_ROLE_COUNT; role++) {
        gp_cell_list cells = gp_step_cells(step, role);
        gp_web_mark(marks, cells.at, cells.count, PATTERN);
    }
    gp_web_set_field(data, "area", gp_web_marked(rules, marks, AREA));
    gp_web_set_field(data, "pattern", gp_web_marked(rules, marks, PATTERN));
}

/* `struck` is what earlier steps removed. Whatever else is absent, entries rule out. */
static void add_premises(json_t *data, const gp_scene *scene, const gp_digits *struck)
{
    const gp_step *step = scene->step;
    gp_premises premises;
    gp_premises_find(&premises, scene->board, step);
    /* A set's sentence holds while each cell has some of its digits. A cage's and a region's speak
     * of cells, filled or not, and so always do. */
    bool names_cells = gp_step_is(step, GP_FAMILY_SUBSET);
    bool names_none = gp_step_is(step, GP_FAMILY_MARKED) || gp_step_is(step, GP_FAMILY_LEFTOVERS);
    json_t *needs = json_array(), *named = json_array();
    for (int cell = 0; cell < scene->board->rules->cell_count; cell++) {
        gp_digits needed = premises.absent[cell] & struck[cell];
        gp_digits present = names_none ? 0 : premises.present[cell];
        if (needed)
            gp_web_append(needs, pair(cell, (int)needed));
        if (names_cells && present & step->subset.digits)
            gp_web_append(named, pair(cell, (int)(present & step->subset.digits)));
        GP_FOR_BITS (bit, names_cells ? 0 : present)
            gp_web_append(named, pair(cell, 1 << bit));
    }
    gp_web_set_field(data, "needs", needs);
    gp_web_set_field(data, "named", named);
}

static json_t *describe_passage(const gp_passage *passage, const gp_chains *chains)
{
    json_t *data = json_pack("{s:o}", "text", gp_web_text(passage->text));
    if (!passage->told.count)
        return data;
    json_t *links = json_array();
    for (int i = 0; i < passage->told.count; i++) {
        const gp_statement *told = &chains->statements[passage->told.first + i];
        json_t *from = told->parent < 0
                           ? NULL
                           : describe_candidate(chains->statements[told->parent].candidate);
        gp_web_append(links, json_pack("{s:o, s:b, s:o*}", "candidate",
                                       describe_candidate(told->candidate), "isOn", told->on,
                                       "from", from));
    }
    gp_web_set_field(data, "links", links);
    return data;
}

/* Takes over `text`, whose remaining placeholders the player fills for the cells still empty. */
static void add_sum(json_t *data, const gp_rules *rules, const gp_cell_list *cells, int sum,
                    char *text)
{
    bool is_distinct = gp_area_is_distinct(rules, gp_area_of_cells(cells->at, cells->count));
    gp_web_set_field(data, "sum",
                     json_pack("{s:o, s:i, s:b}", "cells", gp_web_cells(cells->at, cells->count),
                               "value", sum, "isDistinct", is_distinct));
    gp_web_set_field(data, "passages", json_pack("[{s:o}]", "text", gp_web_take_text(text)));
}

/* False if the step does more than to fit some cells to a sum. */
static bool add_as_sum(json_t *data, const gp_telling *telling)
{
    const gp_step *step = telling->step;
    const gp_rules *rules = telling->board->rules;
    if (gp_step_is(step, GP_FAMILY_MARKED) &&
        step->marked.mark.kind->reasoning == GP_BY_CAGE_SUMS && !step->marked.needed) {
        const gp_marked *cage = &step->marked;
        g_autofree char *cells = gp_name_cells(telling, &cage->cells, GP_ALL_OF);
        add_sum(data, rules, &cage->cells, cage->mark.value,
                gp_wording_fill(telling->wording, "steps.reason.cage_digits", "cells", cells, "sum",
                                gp_number_text(cage->mark.value, 0).text, NULL));
        return true;
    }
    if (!gp_step_is(step, GP_FAMILY_HOUSE_SUM))
        return false;
    const gp_house_sum *zone = &step->house_sum;
    g_autofree char *houses = gp_name_houses(telling, &zone->houses);
    int total = zone->houses.count * rules->digits * (rules->digits + 1) / 2;
    add_sum(
        data, rules, &zone->cells, zone->sum,
        gp_wording_fill(telling->wording,
                        zone->sticks_out ? "steps.reason.sum_outside" : "steps.reason.sum_inside",
                        "houses", houses, "total", gp_number_text(total, 0).text, NULL));
    return true;
}

/* The index of the mark whose own cells are all that the step narrows, or -1. The player works such
 * a step out from the mark's constraint. */
static int find_narrowed_mark(const gp_rules *rules, const gp_step *step)
{
    const gp_mark *mark = &step->marked.mark;
    if (!gp_step_is(step, GP_FAMILY_MARKED) || mark->kind->reasoning == GP_BY_CAGE_SUMS ||
        step->marked.needed || step->marked.cells.count > mark->size)
        return -1;
    for (int i = 0; i < rules->mark_count; i++) {
        const gp_mark *other = &rules->marks[i];
        if (other->kind == mark->kind && other->size == mark->size &&
            memcmp(other->cells, mark->cells, mark->size) == 0)
            return i;
    }
    return -1;
}

static json_t *describe_step(const gp_wording *wording, const gp_scene *scene,
                             const gp_digits *struck)
{
    const gp_step *step = scene->step;
    json_t *data = json_object();
    if (step->placement.digit)
        gp_web_set_field(data, "placement", describe_candidate(step->placement));
    if (gp_step_is(step, GP_FAMILY_SINGLE) || step->technique == GP_TECHNIQUE_CAGE_REMAINDER)
        return data;
    int mark = find_narrowed_mark(scene->board->rules, step);
    if (mark >= 0) {
        gp_web_set_field(data, "constraint", json_integer(mark));
        return data;
    }

    json_t *looks = json_array(), *removals = json_array();
    for (gp_depth depth = 0; depth < GP_DEPTH_REASON; depth++)
        gp_web_append(looks, gp_web_take_text(gp_step_text(wording, scene, depth)));
    gp_web_set_field(data, "technique",
                     gp_web_text(gp_wording_technique(wording, step->technique)));
    gp_web_set_field(data, "looks", looks);
    gp_web_set_field(data, "removals", removals);
    add_places(data, scene->board->rules, step);
    if (add_as_sum(data, &(gp_telling){wording, scene->board, step, scene->symbols}))
        return data;

    for (int i = 0; i < step->removal_count; i++)
        gp_web_append(removals, describe_candidate(step->removals[i]));
    add_premises(data, scene, struck);
    json_t *passages = json_array();
    g_autoptr(GArray) reasons = gp_step_reasons(wording, scene, LINKS_AT_A_TIME);
    for (unsigned i = 0; i < reasons->len; i++)
        gp_web_append(passages, describe_passage(&g_array_index(reasons, gp_passage, i),
                                                 gp_step_chains(step)));
    gp_web_set_field(data, "passages", passages);
    return data;
}

void gp_web_add_steps(json_t *data, const gp_wording *wording, const gp_web_puzzle *puzzle)
{
    gp_record record = *puzzle->record;
    gp_path path;
    gp_path_find(&path, &record, &(gp_path_request){.is_for_teaching = true});
    gp_board *board = gp_board_new(&record.puzzle);
    gp_digits struck[GP_MAX_CELLS] = {0};
    json_t *steps = json_array(), *names = json_array();
    for (int house = 0; house < board->rules->house_count; house++) {
        gp_telling telling = {.wording = wording, .board = board};
        gp_web_append(names, gp_web_take_text(gp_name_house(&telling, house)));
    }
    for (int taken = 0; taken < path.step_count; taken++) {
        const gp_step *step = &path.steps[taken];
        gp_scene scene = {board, step, puzzle->symbols};
        gp_web_append(steps, describe_step(wording, &scene, struck));
        for (int i = 0; i < step->removal_count; i++)
            struck[step->removals[i].cell] |= gp_digit_bit(step->removals[i].digit);
        gp_board_apply(board, step);
    }
    gp_board_free(board);
    gp_path_clear(&path);
    gp_web_set_field(data, "steps", steps);
    gp_web_set_field(data, "houseNames", names);
    for (int i = 0; i < GP_LENGTH(shared_phrases); i++)
        gp_web_add_words(json_object_get(data, "words"), wording, shared_phrases[i]);
}
