#include "render/explain/charts.h"

#include "render/layout/figures.h"

#include <math.h>

#define PAGE_WIDTH (210 * GP_MM)
#define MARGIN (15 * GP_MM)
#define LABEL_WIDTH 150.0
#define VALUE_WIDTH 135.0
#define TRACK_WIDTH (PAGE_WIDTH - 2 * MARGIN - LABEL_WIDTH - VALUE_WIDTH)
#define BAR_PITCH 13.5
#define GAP 20.0

static const gp_text_style title_type = {.size = 22, .weight = GP_WEIGHT_BOLD};
static const gp_text_style heading_type = {.size = 11, .weight = GP_WEIGHT_BOLD, .leading = 1.9};
static const gp_text_style body_type = {.size = 8.5, .leading = BAR_PITCH / 8.5};

static void add_heading(gp_item *page, const char *text)
{
    gp_add_text(page, &heading_type, text, .before = GAP / 2);
}

static char *share_text(const gp_charts *charts, uint64_t count)
{
    g_autofree char *number =
        gp_wording_number(charts->wording, 100 * gp_survey_mean(charts->survey, count), 1);
    return gp_wording_fill(charts->wording, "survey.share", "number", number, NULL);
}

static gp_label count_text(uint64_t count)
{
    return gp_number_text((double)count, 0);
}

/* Every bar is on one scale, on which the whole collection fills the track. */
static void add_bar(gp_item *page, const gp_charts *charts, const char *label, uint64_t puzzles,
                    const char *remark)
{
    const double least_bar = 0.75;
    const gp_survey *survey = charts->survey;
    gp_colour pale = gp_tint(0.1), dark = gp_tint(0.85);
    gp_item *row = gp_add_row(page, 0);
    gp_add_text(row, &body_type, label, .width = LABEL_WIDTH, .one_line = true);
    gp_item *track = gp_add_overlay(row, .width = TRACK_WIDTH, .height = BAR_PITCH - 4, .down = 0.5,
                                    .fill = &pale);
    if (puzzles > 0)
        gp_add_overlay(track, .fills = true, .fill = &dark,
                       .width = fmax(least_bar, TRACK_WIDTH * gp_survey_mean(survey, puzzles)));
    gp_text_style value_type = body_type;
    value_type.align = GP_ALIGN_RIGHT;
    g_autofree char *share = share_text(charts, puzzles);
    gp_add_text(row, &value_type, share, .width = 2 * GAP);
    gp_add_text(row, &value_type, remark ? remark : count_text(puzzles).text, .flex = 1,
                .one_line = true);
}

static void add_headline(gp_item *page, const gp_charts *charts)
{
    const gp_survey *survey = charts->survey;
    const gp_wording *wording = charts->wording;
    g_autofree char *share = share_text(charts, survey->solved);
    g_autofree char *title =
        gp_wording_fill(wording, "survey.title", "number", count_text(survey->solved).text, "count",
                        count_text(survey->puzzles).text, "share", share, NULL);
    g_autofree char *filled = gp_wording_number(wording, gp_survey_mean(survey, survey->filled), 1);
    g_autofree char *erased = gp_wording_number(wording, gp_survey_mean(survey, survey->erased), 1);
    g_autofree char *means = gp_wording_fill(
        wording, charts->techniques ? "survey.means_of_some" : "survey.means_of_all", "filled",
        filled, "erased", erased, NULL);
    gp_add_text(page, &title_type, title, 0);
    gp_add_text(page, &body_type, means, 0);
}

static void add_techniques(gp_item *page, const gp_charts *charts)
{
    add_heading(page, gp_wording_text(charts->wording, "survey.techniques"));
    for (int i = 0; i < GP_TECHNIQUE_COUNT; i++) {
        uint64_t steps = charts->survey->steps[i];
        g_autofree char *remark =
            gp_wording_fill(charts->wording, steps == 1 ? "survey.step" : "survey.steps", "number",
                            count_text(steps).text, NULL);
        if (steps > 0 || charts->techniques & GP_TECHNIQUE_BIT(i))
            add_bar(page, charts, gp_wording_technique(charts->wording, i),
                    charts->survey->users[i], remark);
    }
}

static void add_unsolved(gp_item *page, const gp_charts *charts)
{
    const gp_survey *survey = charts->survey;
    add_heading(page, gp_wording_text(charts->wording, "survey.unsolved"));
    for (int band = 0; band < GP_SURVEY_BANDS; band++) {
        g_autofree char *label = gp_wording_fill(
            charts->wording, "survey.band", "least", count_text(100 * band / GP_SURVEY_BANDS).text,
            "most", count_text(100 * (band + 1) / GP_SURVEY_BANDS).text, NULL);
        add_bar(page, charts, label, survey->progress[band], NULL);
    }
    g_autofree char *heading = gp_wording_fill(charts->wording, "survey.fullest", "number",
                                               count_text(survey->fullest_empty).text, NULL);
    add_heading(page, heading);
    double side = fmax(55 * GP_MM, gp_grid_least_side(charts->style, survey->fullest.shape, 0));
    gp_grid_view view = {.puzzle = &survey->fullest, .answers = survey->fullest_digits};
    gp_add_grid(page, charts->style, &view, .width = side, .shift.y = 2);
}

bool gp_charts_write(const gp_charts *charts, const gp_output *output, gp_fonts *fonts,
                     const char *path, gp_error *error)
{
    const gp_survey *survey = charts->survey;
    g_autoptr(gp_item) page = gp_column_new(fonts, .pad = gp_edges_all(MARGIN));
    add_headline(page, charts);
    add_techniques(page, charts);
    add_heading(page, gp_wording_text(charts->wording, "survey.grades"));
    for (int grade = 0; grade < GP_GRADE_COUNT; grade++)
        add_bar(page, charts, gp_wording_grade(charts->wording, grade), survey->grades[grade],
                NULL);
    if (survey->fullest_empty > 0)
        add_unsolved(page, charts);
    gp_item_set(page, (gp_size){PAGE_WIDTH, INFINITY});
    return gp_items_save(&page, 1, output, fonts, path, error);
}
