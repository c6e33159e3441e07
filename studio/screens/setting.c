/* Setting: examining one puzzle as it is typed, and finding one for a pattern of clues. */
#include "base/rng.h"
#include "service/check.h"
#include "service/generate.h"
#include "service/import.h"
#include "studio/request.h"

enum { MOST_SOLUTIONS = 1000 };

static json_t *geometry_json(const gp_shape *shape)
{
    return json_pack("{s:i, s:i, s:i, s:i}", "side", shape->side, "digits", shape->digits,
                     "box_width", shape->box_width, "box_height", shape->box_height);
}

/* The one puzzle of `text`, in whatever form it was pasted. */
static json_t *examine(studio_request *request, gp_error *error)
{
    gp_input input = {.text = studio_need(request, "text", error)};
    gp_entry entry;
    g_auto(studio_table) table = {0};
    if (!input.text || !gp_input_one(&request->call, &input, &entry, error) ||
        !studio_table_open(
            &table,
            (gp_writer_plan){.own_columns = gp_check_columns,
                             .columns =
                                 "puzzle,shape,cells,clues,symmetry,status,solutions,id,grade,on_"
                                 "grade,rating,minutes,hardest,clashes,fixes,differing,redundant"},
            error))
        return NULL;
    const gp_check_request asked = {input, MOST_SOLUTIONS, .diagnoses = true,
                                    .finds_redundant = true, .rows = table.rows};
    uint64_t faulty;
    json_auto_t *rows =
        gp_check(&request->call, &asked, &faulty, error) ? studio_table_json(&table, error) : NULL;
    if (!rows)
        return NULL;
    return json_pack("{s:O?, s:o}", "checkup", json_array_get(rows, 0), "geometry",
                     geometry_json(entry.record.puzzle.shape));
}

static json_t *store(studio_request *request, gp_error *error)
{
    const gp_import_request asked = {.input.text = studio_need(request, "text", error)};
    gp_import_result result;
    if (!asked.input.text || !gp_import(&request->call, &asked, &result, error))
        return NULL;
    return json_pack("{s:I, s:I}", "added", (json_int_t)result.added, "known",
                     (json_int_t)result.known);
}

static json_t *fit_pattern(studio_request *request, gp_error *error)
{
    const char *drawing = studio_need(request, "pattern", error);
    gp_pattern pattern;
    gp_generate_request asked = {
        .generation = {.count = 1, .seed = gp_rng_system_seed(), .pattern = &pattern}};
    g_auto(studio_table) table = {0};
    if (!drawing || !gp_pattern_read(&pattern, "the pattern", drawing, error) ||
        !studio_target(request, &asked.generation.target, error) ||
        !studio_table_open(&table, (gp_writer_plan){.columns = "puzzle"}, error))
        return NULL;
    asked.rows = table.rows;
    gp_generate_result result;
    if (!gp_generate_puzzles(&request->call, &asked, &result, error))
        return NULL;
    return json_pack("{s:o}", "puzzles", studio_table_json(&table, error));
}

static json_t *list_patterns(G_GNUC_UNUSED studio_request *request, gp_error *error)
{
    json_auto_t *patterns = json_object();
    for (int i = 0; gp_pattern_name(i); i++) {
        gp_pattern pattern;
        if (!gp_pattern_find(&pattern, gp_pattern_name(i), error))
            return NULL;
        char cells[GP_CLASSIC_CELLS + 1] = "";
        for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
            cells[cell] = pattern.is_clue[cell] ? 'x' : '.';
        json_object_set_new(patterns, gp_pattern_name(i), json_string(cells));
    }
    return json_pack("{s:O}", "patterns", patterns);
}

const studio_route studio_setting_routes[] = {
    {"setting/examine", STUDIO_CHANGES, examine},
    {"setting/store", STUDIO_CHANGES, store},
    {"setting/fit", STUDIO_WORKS, fit_pattern},
    {"setting/patterns", STUDIO_READS, list_patterns},
    {0},
};
