#include "service/explain.h"

static bool read_unique(const gp_call *call, const gp_input *input, gp_entry *entry,
                        gp_error *error)
{
    if (!gp_input_one(call, input, entry, error))
        return false;
    if (gp_entry_verify(entry, error) == GP_FAULT_NONE)
        return true;
    gp_status status = entry->record.count.status;
    if (status == GP_STATUS_NONE || status == GP_STATUS_MULTIPLE)
        return gp_fail(error, "%s; `" GP_ACTION("check") "` says what would mend it",
                       error->message);
    return false;
}

/* Only the digits count, so a killer's attempt need not repeat its cages. */
static bool read_attempt(const gp_call *call, const gp_input *input, gp_explanation *explanation,
                         gp_error *error)
{
    const gp_shape *shape = explanation->entry.record.puzzle.shape;
    gp_entry attempt;
    gp_input filled_in = *input;
    filled_in.options.expects_solutions = true;
    if (!gp_input_one(call, &filled_in, &attempt, error))
        return gp_fail_within(error, GP_OPTION("attempt"));
    const gp_puzzle *grid = &attempt.record.puzzle;
    if (grid->shape->cells != shape->cells)
        return gp_fail(
            error,
            GP_OPTION("attempt") " has %d cells, but this %s puzzle has %d: give the same grid",
            grid->shape->cells, shape->name, shape->cells);
    memcpy(explanation->attempt, grid->digits, shape->cells);
    return true;
}

static void find_mistakes(gp_explanation *explanation)
{
    const gp_record *record = &explanation->entry.record;
    const gp_symbols *symbols = &explanation->symbols;
    explanation->mistakes = g_array_new(false, false, sizeof(gp_mistake));
    for (int cell = 0; cell < record->puzzle.shape->cells; cell++) {
        int given = record->puzzle.digits[cell], digit = explanation->attempt[cell];
        if (!digit || digit == record->solution[cell])
            continue;
        char name[GP_CELL_NAME_SIZE];
        gp_mistake mistake = {.entry = {cell, digit}};
        mistake.text = gp_wording_fill(explanation->look.wording,
                                       given ? "steps.hint.miscopied" : "steps.hint.wrong", "cell",
                                       gp_cell_name(record->puzzle.shape, cell, name), "digit",
                                       gp_symbol_text(symbols, digit).text, "given",
                                       gp_symbol_text(symbols, given ? given : digit).text, NULL);
        g_array_append_val(explanation->mistakes, mistake);
    }
}

bool gp_explain(const gp_call *call, const gp_explain_request *request, gp_explanation *explanation,
                gp_error *error)
{
    gp_record *record = &explanation->entry.record;
    if (!gp_look_read(&explanation->look, &request->look, error) ||
        !read_unique(call, &request->input, &explanation->entry, error) ||
        (request->attempt && !read_attempt(call, request->attempt, explanation, error)) ||
        !gp_look_symbols(&explanation->look, record->puzzle.shape, &explanation->symbols, error))
        return false;
    find_mistakes(explanation);
    if (explanation->mistakes->len)
        return true;
    gp_path_find(&explanation->path, record,
                 &(gp_path_request){
                     request->techniques, request->is_hint ? explanation->attempt : NULL,
                     .one_cell = request->is_hint, .is_for_teaching = request->is_for_teaching});
    explanation->outcome =
        gp_path_outcome(explanation->look.wording, &explanation->path, record->puzzle.shape);
    return true;
}

void gp_explanation_clear(gp_explanation *explanation)
{
    for (unsigned i = 0; explanation->mistakes && i < explanation->mistakes->len; i++)
        g_free(g_array_index(explanation->mistakes, gp_mistake, i).text);
    g_clear_pointer(&explanation->mistakes, g_array_unref);
    g_clear_pointer(&explanation->board, gp_board_free);
    g_clear_pointer(&explanation->outcome, g_free);
    gp_path_clear(&explanation->path);
    gp_look_clear(&explanation->look);
}

gp_scene gp_explanation_scene(gp_explanation *explanation, int index)
{
    const gp_path *path = &explanation->path;
    if (!explanation->board || index < explanation->applied) {
        g_clear_pointer(&explanation->board, gp_board_free);
        gp_board *board = explanation->board = gp_board_new(&explanation->entry.record.puzzle);
        explanation->applied = 0;
        for (int cell = 0; cell < board->rules->cell_count; cell++)
            if (explanation->attempt[cell] && !board->digits[cell])
                gp_board_place(board, cell, explanation->attempt[cell]);
    }
    while (explanation->applied < index)
        gp_board_apply(explanation->board, &path->steps[explanation->applied++]);
    return (gp_scene){explanation->board, index < path->step_count ? &path->steps[index] : NULL,
                      &explanation->symbols};
}

static gp_walkthrough walkthrough_of(const gp_explanation *it, gp_paper paper)
{
    return (gp_walkthrough){&it->entry.record, &it->path,       it->look.wording,
                            &it->symbols,      &it->look.style, paper};
}

bool gp_explanation_write(gp_explanation *explanation, gp_paper paper, const char *path,
                          gp_error *error)
{
    gp_walkthrough solve = walkthrough_of(explanation, paper);
    return gp_look_load_fonts(&explanation->look, error) &&
           gp_walkthrough_write(&solve, explanation->look.fonts, path, error);
}

GBytes *gp_explanation_draw_step(gp_explanation *explanation, int index, gp_medium medium,
                                 gp_error *error)
{
    gp_walkthrough solve = walkthrough_of(explanation, GP_PAPER_A4);
    gp_output output = gp_output_read(explanation->look.template, medium);
    if (!gp_look_load_fonts(&explanation->look, error))
        return NULL;
    return gp_walkthrough_draw_step(&solve, index, &output, explanation->look.fonts, error);
}
