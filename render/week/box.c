#include "render/week/box.h"

#include "base/mention.h"
#include "render/week/arrangement.h"
#include "render/week/fit.h"
#include "render/week/refusal.h"

#include <math.h>

typedef struct box {
    const gp_week_look *look;
    const gp_panel *panels;
    int count;
    gp_fitting fitting;
} box;

static gp_item *lay_out(const void *subject, gp_size size)
{
    const box *b = subject;
    double shorter = fmin(size.width, size.height), area = size.width * size.height;
    gp_copy copy =
        gp_copy_of(b->look, b->panels, b->count, true, fmin(shorter, 0.55 * sqrt(area / b->count)),
                   fmin(1.2 * shorter, sqrt(area)));
    gp_fitting fitting = b->fitting;
    fitting.size = size;
    return gp_copy_fit(&copy, &fitting);
}

static bool check_counts(const box *b, gp_error *error)
{
    int solutions = 0;
    for (int i = 0; i < b->count; i++)
        solutions += b->panels[i].solution_count;
    if (b->count <= GP_MOST_IN_BOX && solutions <= 2 * GP_MOST_IN_BOX)
        return true;
    gp_error_set(error, GP_ERROR_FAILED,
                 "a box holds %d puzzles and %d solutions at most, not %d and %d: set " GP_SETTING(
                     "pages.columns") " in its place",
                 GP_MOST_IN_BOX, 2 * GP_MOST_IN_BOX, b->count, solutions);
    return gp_blame(b->look->template, &b->look->settings->box.width, error);
}

static GArray *read_arrangement(const box *b, gp_error *error)
{
    const gp_week_settings *settings = b->look->settings;
    gp_puzzle_names names[GP_MOST_IN_BOX];
    for (int i = 0; i < b->count; i++) {
        const gp_dated_puzzle *dated = b->panels[i].puzzle;
        names[i] = (gp_puzzle_names){dated->feature, dated->record.puzzle.shape->name};
    }
    bool has_space = settings->box.ad_width > 0 || settings->box.ad_height > 0;
    GArray *arrangement =
        gp_arrangement_read(settings->box.arrangement, names, b->count, has_space, error);
    if (!arrangement)
        gp_blame(b->look->template, &settings->box.arrangement, error);
    return arrangement;
}

gp_item *gp_box_lay_out(const gp_week_look *look, const gp_panel *panels, int count, bool is_proof,
                        gp_error *error)
{
    const gp_week_settings *settings = look->settings;
    box b = {look,
             panels,
             count,
             {.least_cell = settings->panel.least_cell,
              .space = {settings->box.ad_width, settings->box.ad_height},
              .frames_space = is_proof}};
    if (!check_counts(&b, error))
        return NULL;
    g_autoptr(GArray) arrangement = *settings->box.arrangement ? read_arrangement(&b, error) : NULL;
    if (*settings->box.arrangement && !arrangement)
        return NULL;
    b.fitting.arrangement = arrangement;
    gp_size size = {settings->box.width, settings->box.height};
    gp_item *tree = lay_out(&b, size);
    if (!tree) {
        bool is_width = gp_refuse_size(look, arrangement ? "the box as it is arranged" : "the box",
                                       size, lay_out, &b, error);
        gp_blame(look->template, is_width ? &settings->box.width : &settings->box.height, error);
    }
    return tree;
}
