#include "service/render.h"

#include "render/piece.h"
#include "render/web/page.h"

#include <string.h>

typedef struct rendering {
    const gp_render_request *request;
    gp_look *look;
    gp_entry entry;
    gp_symbols symbols;
    uint8_t marks[GP_MAX_CELLS];
} rendering;

static bool read_puzzle(const gp_call *call, rendering *work, gp_error *error)
{
    const gp_render_request *request = work->request;
    if (!gp_input_one(call, &request->input, &work->entry, error))
        return false;
    bool needs_solution = request->is_web_page || request->solution || request->word;
    gp_error fault;
    if (gp_entry_verify(&work->entry, needs_solution ? error : &fault) == GP_FAULT_NONE)
        return true;
    if (!needs_solution)
        gp_call_complain(call, "warning: %s", fault.message);
    return !needs_solution;
}

static bool choose_symbols(rendering *work, gp_error *error)
{
    gp_record *record = &work->entry.record;
    if (!work->request->word)
        return gp_look_symbols(work->look, record->puzzle.shape, &work->symbols, error);
    return gp_symbols_hide_word(&work->symbols, work->marks, work->request->word, &record->puzzle,
                                record->solution, error) ||
           gp_fail_within(error, GP_OPTION("word"));
}

static GBytes *make_web_page(rendering *work)
{
    gp_record_learn(&work->entry.record, GP_FACT_ALL);
    gp_web_puzzle puzzle = {.record = &work->entry.record,
                            .title = work->request->title,
                            .symbols = &work->symbols,
                            .marks = work->marks};
    char *page = gp_web_page(work->look->wording, &puzzle);
    return g_bytes_new_take(page, strlen(page));
}

static GBytes *make_drawing(rendering *work, gp_error *error)
{
    const gp_render_request *request = work->request;
    const gp_record *record = &work->entry.record;
    gp_digits candidates[GP_MAX_CELLS];
    gp_grid_pencil_marks(&record->puzzle, candidates);
    g_autofree char *rules = gp_rules_line(work->look->wording, &record->puzzle, &work->symbols);
    gp_piece piece = {
        .style = work->look->style,
        .view = {.puzzle = &record->puzzle,
                 .answers = request->solution ? record->solution : NULL,
                 .candidates = request->pencil_marks ? candidates : NULL,
                 .marks = work->marks,
                 .symbols = &work->symbols},
        .caption = request->rules ? rules : NULL,
        .width = request->width,
    };
    gp_output output = gp_output_read(work->look->template, request->medium);
    output.press.title = request->title;
    if (!gp_look_load_fonts(work->look, error))
        return NULL;
    return gp_piece_make(&piece, &output, work->look->fonts, error);
}

GBytes *gp_render_bytes(const gp_call *call, const gp_render_request *request, gp_error *error)
{
    g_auto(gp_look) look = {0};
    rendering work = {.request = request, .look = &look};
    if (!gp_look_read(&look, &request->look, error) || !read_puzzle(call, &work, error) ||
        !choose_symbols(&work, error))
        return NULL;
    return request->is_web_page ? make_web_page(&work) : make_drawing(&work, error);
}
