#include "service/stats.h"

#include "publish/week/schedule.h"
#include "render/week/keys.h"

GP_COLUMN_WRITER(shape, gp_shelf, gp_value_text, it->shape)
GP_COLUMN_WRITER(grade, gp_shelf, gp_value_text, it->grade)
GP_COLUMN_WRITER(puzzles, gp_shelf, gp_value_integer, it->holding.puzzles)
GP_COLUMN_WRITER(used, gp_shelf, gp_value_integer, it->holding.puzzles - it->holding.unused)
GP_COLUMN_WRITER(unused, gp_shelf, gp_value_integer, it->holding.unused)
GP_COLUMN_WRITER(on_grade, gp_shelf, gp_value_integer, it->holding.on_grade)

const gp_column gp_shelf_columns[] = {
    {"shape", GP_VALUE_TEXT, .write = write_shape, "The rules"},
    {"grade", GP_VALUE_TEXT, .write = write_grade, "The grade"},
    {"puzzles", GP_VALUE_LITERAL, .write = write_puzzles, "How many are stored"},
    {"used", GP_VALUE_LITERAL, .write = write_used, "Those whose solutions are published"},
    {"unused", GP_VALUE_LITERAL, .write = write_unused, "The rest"},
    {"unused_on_grade", GP_VALUE_LITERAL, .write = write_on_grade, "Those of the rest on grade"},
    {0},
};

void gp_holding_add(gp_holding *sum, const gp_holding *holding)
{
    sum->puzzles += holding->puzzles;
    sum->unused += holding->unused;
    sum->on_grade += holding->on_grade;
}

static bool put_shelves(const gp_rows *rows, gp_stats_result *result, gp_error *error)
{
    for (int shape = 0; shape < result->stats.shape_count; shape++)
        for (int grade = 0; grade < GP_GRADE_COUNT; grade++) {
            gp_shelf shelf = {result->stats.shapes[shape]->name, gp_grade_name(grade),
                              result->stats.holdings[shape][grade]};
            gp_holding_add(&result->total, &shelf.holding);
            if (shelf.holding.puzzles && !gp_rows_put(rows, &(gp_row){.extra = &shelf}, error))
                return false;
        }
    return true;
}

/* The targets of the puzzles that one week takes from stock. */
static GArray *read_week(const char *name, gp_error *error)
{
    g_autoptr(gp_template) template = gp_template_load(&gp_week_template, name, NULL, error);
    g_autoptr(gp_schedule) schedule = template ? gp_schedule_read(template, error) : NULL;
    return schedule ? gp_schedule_targets(schedule) : NULL;
}

bool gp_count_stock(const gp_call *call, const gp_stats_request *request, gp_stats_result *result,
                    gp_error *error)
{
    *result = (gp_stats_result){.template = request->template ? request->template
                                                              : GP_DEFAULT_WEEK_TEMPLATE};
    g_autoptr(GArray) targets = read_week(result->template, error);
    g_autoptr(gp_catalogue) catalogue =
        targets ? gp_call_open(call, GP_CATALOGUE_READ, error) : NULL;
    if (!catalogue || !gp_catalogue_stats(catalogue, &result->stats, error) ||
        !put_shelves(&request->rows, result, error))
        return false;
    if (!request->counts_endurance || !targets->len)
        return true;
    int scarcest;
    if (!gp_catalogue_endurance(catalogue, (const gp_target *)targets->data, (int)targets->len,
                                &result->weeks, &scarcest, error))
        return false;
    gp_target_write(&g_array_index(targets, gp_target, scarcest), result->scarcest);
    return true;
}
