#include "render/web/constraints.h"

#include "base/bits.h"
#include "words/steps/sentence.h"

#include <string.h>

/* These types of mark have too many ways to list, so templates/web/constraints.js works them out.
 * Any other is sent as a table, which its kind's own propagator fills. */
static const char *const worked_out[] = {"cage", "product", "sandwich", "sum", NULL};

/* Appends the digits of each way to fill the mark from its cell `at` on. */
static void list_ways(GString *table, const gp_mark *mark, gp_one_grid grid,
                      const gp_digits *candidates, int at)
{
    gp_digits left[GP_MAX_MARK_CELLS];
    memcpy(left, candidates, sizeof left);
    mark->kind->narrow(mark, grid, left);
    for (int i = 0; i < mark->size; i++)
        if (!left[i])
            return;
    if (at == mark->size) {
        for (int i = 0; i < mark->size; i++)
            g_string_append_c(table, (char)('1' + gp_bits_first(left[i])));
        return;
    }
    gp_digits choices = left[at];
    GP_FOR_BITS (bit, choices) {
        left[at] = 1U << bit;
        list_ways(table, mark, grid, left, at + 1);
    }
}

static json_t *make_table(const gp_rules *rules, const gp_mark *mark)
{
    g_autoptr(GString) table = g_string_new(NULL);
    gp_digits any[GP_MAX_MARK_CELLS];
    for (int i = 0; i < GP_MAX_MARK_CELLS; i++)
        any[i] = rules->all_digits;
    list_ways(table, mark, rules->grid, any, 0);
    return gp_web_text(table->str);
}

/* A step about the mark opens with what the mark means. */
static void add_meaning(json_t *data, const gp_wording *wording, const gp_board *board,
                        const gp_mark *mark)
{
    g_autofree gp_step *step = g_new0(gp_step, 1);
    gp_step_begin(step, gp_bits_first(gp_techniques_by(mark->kind->reasoning)));
    step->marked.mark = *mark;
    for (int i = 0; i < mark->size; i++)
        gp_cell_list_add(&step->marked.cells, mark->cells[i]);
    g_autoptr(GArray) reasons = gp_step_reasons(wording, &(gp_scene){board, step, NULL}, 1);
    gp_web_set_field(data, "meaning", gp_web_text(g_array_index(reasons, gp_passage, 0).text));
    gp_web_set_field(data, "technique",
                     gp_web_text(gp_wording_technique(wording, step->technique)));
}

json_t *gp_web_constraint(const gp_wording *wording, const gp_board *board, const gp_mark *mark)
{
    const char *type = gp_mark_type_of(mark)->name;
    bool is_table = !g_strv_contains(worked_out, type);
    uint16_t cells[GP_MAX_MARK_CELLS];
    json_t *data =
        json_pack("{s:s, s:o, s:i, s:o*}", "kind", is_table ? "table" : type, "cells",
                  gp_web_cells(gp_mark_cells(mark, cells), mark->size), "value", mark->value,
                  "table", is_table ? make_table(board->rules, mark) : NULL);
    if (mark->kind->site == GP_SITE_CAGES) {
        gp_telling telling = {.wording = wording, .board = board};
        gp_web_set_field(data, "name", gp_web_take_text(gp_name_cage(&telling, mark->cells[0])));
    }
    if (mark->kind->reasoning != GP_BY_CAGE_SUMS)
        add_meaning(data, wording, board, mark);
    return data;
}
