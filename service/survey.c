#include "service/survey.h"

#include "render/explain/charts.h"

typedef struct {
    gp_techniques techniques;
    gp_survey *survey;
} survey_run;

static void solve(gp_input_item *item, void *context)
{
    const survey_run *run = context;
    gp_path_find(item->result, &item->entry.record,
                 &(gp_path_request){.techniques = run->techniques, .totals_only = true});
}

static bool count(gp_input_item *item, void *context, G_GNUC_UNUSED gp_error *error)
{
    gp_survey_add(((survey_run *)context)->survey, &item->entry.record, item->result);
    return true;
}

bool gp_survey_puzzles(const gp_call *call, const gp_survey_request *request, gp_survey *survey,
                       gp_input_tally *tally, gp_error *error)
{
    static const gp_map map = {.activity = "Surveying",
                               .facts = GP_FACT_GRADE,
                               .result_size = sizeof(gp_path),
                               .work = solve,
                               .consume = count};
    *survey = (gp_survey){0};
    return gp_input_map(call, &request->input, &map, &(survey_run){request->techniques, survey},
                        tally, error);
}

bool gp_survey_write(const gp_survey *survey, gp_techniques techniques, const gp_look *look,
                     gp_medium medium, const char *path, gp_error *error)
{
    gp_output output = gp_output_read(look->template, medium);
    gp_charts charts = {survey, techniques, look->wording, &look->style};
    return gp_charts_write(&charts, &output, look->fonts, path, error);
}
