/* The public functions that give words and drawings. */
#include "api/arguments.h"
#include "service/explain.h"
#include "service/render.h"
#include "words/steps/step_json.h"

#include <stdlib.h>

enum { FORM_COUNT = GRIDPRESS_STEP_JSON + 1, WIDEST_MILLIMETRES = 1000 };
_Static_assert((int)GRIDPRESS_STEP_JSON == GP_DEPTH_COUNT, "the other forms are the depths");

struct gridpress_steps {
    GPtrArray *texts; /* every form of each step in turn */
};

struct gridpress_drawing {
    char *svg;
};

static void say_nothing(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const char *message)
{
}

static const gp_call quiet = {.threads = 1, .progress.notice = say_nothing};

static gp_template_request look_in(const char *language)
{
    return (gp_template_request){.shorthands = {{"language", "text.language", language}}};
}

static gridpress_result fail_for(const gp_error *cause, gridpress_error *error)
{
    return gp_api_fail(error,
                       cause->kind == GP_ERROR_USAGE ? GRIDPRESS_BAD_ARGUMENT : GRIDPRESS_FAILED,
                       cause->message);
}

static gridpress_steps *tell(gp_explanation *explanation)
{
    gridpress_steps *steps = g_new(gridpress_steps, 1);
    steps->texts = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < explanation->path.step_count; i++) {
        gp_scene scene = gp_explanation_scene(explanation, i);
        for (int depth = 0; depth < GP_DEPTH_COUNT; depth++)
            g_ptr_array_add(steps->texts, gp_step_text(explanation->look.wording, &scene, depth));
        json_t *json = gp_step_json(explanation->look.wording, &scene, i + 1);
        char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(15));
        g_ptr_array_add(steps->texts, g_strdup(text));
        free(text);
        json_decref(json);
    }
    return steps;
}

/* The texts are read here first, so that none is ever taken for a catalogue's id. */
static gridpress_result find_steps(const char *puzzle, const char *attempt, const char *language,
                                   bool is_hint, gridpress_steps **steps, gridpress_error *error)
{
    gp_record record;
    gp_puzzle entries;
    gridpress_result result = gp_api_learn(puzzle, GP_FACT_SOLUTION, &record, error);
    if (result == GRIDPRESS_OK && attempt)
        result = gp_api_read_puzzle(attempt, &entries, error);
    if (result != GRIDPRESS_OK)
        return result;
    if (attempt && entries.shape->cells != record.puzzle.shape->cells)
        return gp_api_fail(error, GRIDPRESS_BAD_ARGUMENT, "the attempt has another size of grid");

    gp_explain_request request = {.input.text = puzzle,
                                  .look = look_in(language),
                                  .is_for_teaching = true,
                                  .is_hint = is_hint,
                                  .attempt = attempt ? &(gp_input){.text = attempt} : NULL};
    g_auto(gp_explanation) explanation = {0};
    gp_error cause;
    if (!gp_explain(&quiet, &request, &explanation, &cause))
        return fail_for(&cause, error);
    if (explanation.mistakes->len)
        return gp_api_fail(error, GRIDPRESS_MISTAKE,
                           g_array_index(explanation.mistakes, gp_mistake, 0).text);
    *steps = tell(&explanation);
    return GRIDPRESS_OK;
}

gridpress_result gridpress_explain(const char *puzzle, const char *language,
                                   gridpress_steps **steps, gridpress_error *error)
{
    return find_steps(puzzle, NULL, language, false, steps, error);
}

gridpress_result gridpress_hint(const char *puzzle, const char *attempt, const char *language,
                                gridpress_steps **steps, gridpress_error *error)
{
    return find_steps(puzzle, attempt, language, true, steps, error);
}

int gridpress_steps_count(const gridpress_steps *steps)
{
    return (int)steps->texts->len / FORM_COUNT;
}

const char *gridpress_steps_text(const gridpress_steps *steps, int index, gridpress_step_form form)
{
    if (index < 0 || index >= gridpress_steps_count(steps) || (unsigned)form >= FORM_COUNT)
        return NULL;
    return steps->texts->pdata[index * FORM_COUNT + form];
}

void gridpress_steps_free(gridpress_steps *steps)
{
    if (steps)
        g_ptr_array_unref(steps->texts);
    g_free(steps);
}

gridpress_result gridpress_draw(const char *puzzle, double millimetres, unsigned flags,
                                const char *language, gridpress_drawing **drawing,
                                gridpress_error *error)
{
    if (!(millimetres >= 0 && millimetres <= WIDEST_MILLIMETRES))
        return gp_api_fail(error, GRIDPRESS_BAD_ARGUMENT, "the width must be from 0 to 1000 mm");
    if (flags >= 2 * GRIDPRESS_DRAW_RULES)
        return gp_api_fail(error, GRIDPRESS_BAD_ARGUMENT, "there is no such flag");
    gp_render_request request = {.input.text = puzzle,
                                 .look = look_in(language),
                                 .medium = GP_MEDIUM_SVG,
                                 .width = millimetres * GP_MM,
                                 .solution = flags & GRIDPRESS_DRAW_SOLUTION,
                                 .pencil_marks = flags & GRIDPRESS_DRAW_PENCIL_MARKS,
                                 .rules = flags & GRIDPRESS_DRAW_RULES};
    gp_record record;
    gridpress_result result = request.solution
                                  ? gp_api_learn(puzzle, GP_FACT_SOLUTION, &record, error)
                                  : gp_api_read_puzzle(puzzle, &record.puzzle, error);
    if (result != GRIDPRESS_OK)
        return result;
    gp_error cause;
    g_autoptr(GBytes) file = gp_render_bytes(&quiet, &request, &cause);
    if (!file)
        return fail_for(&cause, error);
    *drawing = g_new(gridpress_drawing, 1);
    (*drawing)->svg = g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    return GRIDPRESS_OK;
}

const char *gridpress_drawing_svg(const gridpress_drawing *drawing)
{
    return drawing->svg;
}

void gridpress_drawing_free(gridpress_drawing *drawing)
{
    if (drawing)
        g_free(drawing->svg);
    g_free(drawing);
}
