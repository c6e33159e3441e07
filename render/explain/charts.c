#include "render/explain/charts.h"

#include "draw/draw.h"
#include "draw/text.h"

#include <inttypes.h>
#include <math.h>

#define PAGE_WIDTH (210 * GP_MM)
#define MARGIN (15 * GP_MM)
#define WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define LABEL_WIDTH 125.0
#define VALUE_WIDTH 135.0
#define BAR_PITCH 13.5
#define GAP 20.0

static const gp_text_style title_type = {.size = 22, .weight = GP_WEIGHT_BOLD};
static const gp_text_style heading_type = {.size = 11, .weight = GP_WEIGHT_BOLD, .leading = 1.9};
static const gp_text_style body_type = {.size = 8.5, .leading = BAR_PITCH / 8.5};

typedef struct sheet {
    const gp_charts *charts;
    gp_canvas *canvas;
    double y;
} sheet;

static void add_text(sheet *page, const gp_text_style *type, const char *text)
{
    page->y += gp_text_draw(page->canvas, type, text, MARGIN, page->y, WIDTH).height;
}

static void add_heading(sheet *page, const char *text)
{
    page->y += GAP / 2;
    add_text(page, &heading_type, text);
}

static gp_label share_text(const gp_survey *survey, uint64_t count)
{
    gp_label label = gp_number_text(100 * gp_survey_mean(survey, count), 1);
    g_strlcat(label.text, "%", sizeof label.text);
    return label;
}

/* Every bar is on one scale, on which the whole collection fills the track. */
static void add_bar(sheet *page, const char *label, uint64_t puzzles, const char *remark)
{
    const double least_bar = 0.75;
    const gp_survey *survey = page->charts->survey;
    gp_box track = {MARGIN + LABEL_WIDTH, page->y + 2, WIDTH - LABEL_WIDTH - VALUE_WIDTH,
                    BAR_PITCH - 4};
    gp_box bar = track;
    bar.width = fmax(least_bar, track.width * gp_survey_mean(survey, puzzles));
    gp_draw_fill(page->canvas, track, 0, gp_tint(0.1));
    if (puzzles > 0)
        gp_draw_fill(page->canvas, bar, 0, gp_tint(0.85));
    gp_text_style value_type = body_type;
    value_type.align = GP_ALIGN_RIGHT;
    gp_text_draw(page->canvas, &body_type, label, MARGIN, page->y, 0);
    gp_text_draw(page->canvas, &value_type, share_text(survey, puzzles).text,
                 track.x + track.width + 2 * GAP, page->y, 0);
    g_autofree char *count = g_strdup_printf("%" PRIu64, puzzles);
    gp_text_draw(page->canvas, &value_type, remark ? remark : count, MARGIN + WIDTH, page->y, 0);
    page->y += BAR_PITCH;
}

static void add_headline(sheet *page)
{
    const gp_survey *survey = page->charts->survey;
    g_autofree char *title =
        g_strdup_printf("%" PRIu64 " of %" PRIu64 " solved (%s)", survey->solved, survey->puzzles,
                        share_text(survey, survey->solved).text);
    g_autofree char *means = g_strdup_printf(
        "With %s, a puzzle has %s cells filled and %s candidates erased on average.",
        page->charts->techniques ? "the techniques below" : "every technique",
        gp_number_text(gp_survey_mean(survey, survey->filled), 1).text,
        gp_number_text(gp_survey_mean(survey, survey->erased), 1).text);
    add_text(page, &title_type, title);
    add_text(page, &body_type, means);
}

static void add_techniques(sheet *page)
{
    const gp_charts *charts = page->charts;
    add_heading(page, "Puzzles that use each technique");
    for (int i = 0; i < GP_TECHNIQUE_COUNT; i++) {
        uint64_t steps = charts->survey->steps[i];
        g_autofree char *remark =
            g_strdup_printf("%" PRIu64 " step%s", steps, steps == 1 ? "" : "s");
        if (steps > 0 || charts->techniques & GP_TECHNIQUE_BIT(i))
            add_bar(page, gp_wording_technique(charts->wording, i), charts->survey->users[i],
                    remark);
    }
}

static void add_unsolved(sheet *page)
{
    const gp_survey *survey = page->charts->survey;
    add_heading(page, "Unsolved puzzles, by how many of their empty cells were filled");
    for (int band = 0; band < GP_SURVEY_BANDS; band++) {
        g_autofree char *label = g_strdup_printf("%d to under %d%%", 100 * band / GP_SURVEY_BANDS,
                                                 100 * (band + 1) / GP_SURVEY_BANDS);
        add_bar(page, label, survey->progress[band], NULL);
    }
    g_autofree char *heading =
        g_strdup_printf("The fullest of them, with %d cells empty", survey->fullest_empty);
    add_heading(page, heading);
    const gp_grid_style *style = page->charts->style;
    double side = fmax(55 * GP_MM, gp_grid_least_side(style, survey->fullest.shape, 0));
    gp_grid_view view = {.puzzle = &survey->fullest, .answers = survey->fullest_digits};
    gp_grid_draw(page->canvas, style, &view, (gp_point){MARGIN, page->y + 2}, side);
    page->y += side;
}

/* Returns the height that the page needs. */
static double draw_page(gp_canvas *canvas, const gp_charts *charts)
{
    sheet page = {charts, canvas, MARGIN};
    add_headline(&page);
    add_techniques(&page);
    add_heading(&page, "Grades");
    for (int grade = 0; grade < GP_GRADE_COUNT; grade++)
        add_bar(&page, gp_wording_grade(charts->wording, grade), charts->survey->grades[grade],
                NULL);
    if (charts->survey->fullest_empty > 0)
        add_unsolved(&page);
    return page.y + MARGIN;
}

static void paint(gp_canvas *canvas, const void *charts)
{
    draw_page(canvas, charts);
}

bool gp_charts_write(const gp_charts *charts, const gp_output *output, gp_fonts *fonts,
                     const char *path, gp_error *error)
{
    gp_size size = {PAGE_WIDTH, PAGE_WIDTH};
    g_autoptr(gp_canvas) trial =
        gp_canvas_new(&(gp_output){.medium = GP_MEDIUM_NONE}, fonts, size, error);
    if (!trial)
        return false;
    size.height = draw_page(trial, charts);
    return gp_paint_file(path, output, fonts, size, paint, charts, error);
}
