#include "render/week/advice.h"

#include "base/memory.h"
#include "base/mention.h"

static void advise_on_cells(const gp_week_look *look, const gp_panel *panels, int count,
                            const gp_progress *progress)
{
    double least = look->settings->panel.least_cell;
    for (int i = 0; i < count; i++) {
        const gp_shape *shape = panels[i].puzzle->record.puzzle.shape;
        double cell = gp_dated_size(panels[i].puzzle, look).width / gp_grid_cells_across(shape);
        if (cell >= least)
            continue;
        gp_progress_warn(progress,
                         "The %s puzzle has cells of %s, which are hard to write in. A width of "
                         "%s would give them the %s of " GP_SETTING("panel.least_cell") ".",
                         shape->name, gp_length_text(cell).text,
                         gp_length_text(least * gp_grid_cells_across(shape)).text,
                         gp_length_text(least).text);
        return;
    }
}

void gp_week_advise(const gp_week_look *look, const gp_panel *panels, int count,
                    const gp_progress *progress)
{
    const gp_week_settings *s = look->settings;
    const struct {
        const void *field, *needed;
    } needs[] = {
        {&s->box.title, &s->box.width},          {&s->box.arrangement, &s->box.width},
        {&s->box.ad_width, &s->box.width},       {&s->box.ad_height, &s->box.width},
        {&s->panel.logo_height, &s->panel.logo},
    };
    for (int i = 0; i < GP_LENGTH(needs); i++) {
        const gp_setting *given = gp_setting_of(look->template, needs[i].field);
        const gp_setting *needed = gp_setting_of(look->template, needs[i].needed);
        if (given->is_users && !*needed->value)
            gp_progress_warn(progress,
                             GP_SETTING("%s") " has no effect without " GP_SETTING("%s") ".",
                             given->name, needed->name);
    }
    advise_on_cells(look, panels, count, progress);
}
