/* A week's files. */
#include "publish/maker.h"

#include "base/memory.h"
#include "publish/week/calendar.h"
#include "publish/week/dependents.h"
#include "publish/week/print.h"
#include "publish/week/web.h"
#include "render/week/keys.h"

static bool render(const gp_publisher *publisher, const gp_edition *edition, gp_folder *folder,
                   gp_error *error)
{
    gp_template *template =
        gp_template_restore(&gp_week_template, edition->settings, edition->name, error);
    g_autoptr(gp_week_look) look = template ? gp_week_look_new(template, error) : NULL;
    g_autoptr(gp_calendar) calendar =
        look ? gp_calendar_read(publisher, edition, template, error) : NULL;
    if (!calendar)
        return false;
    return gp_week_print(publisher, edition, calendar, look, folder, error) &&
           (!gp_file_types_have(publisher->formats, GP_FILE_HTML) ||
            gp_week_write_web(folder, edition, calendar, look, publisher->dry_run, error));
}

/* Another template changes the look. The days are the edition's own, and a prize puzzle stays one,
 * or a reprint would give its solution away. */
static bool keep_schedule(gp_template *fresh, const gp_template *stored, const char *origin,
                          gp_error *error)
{
    static const char *const keys[] = {
        "schedule.monday", "schedule.tuesday",     "schedule.wednesday", "schedule.thursday",
        "schedule.friday", "schedule.saturday",    "schedule.sunday",    "schedule.skip_dates",
        "prize.days",      "prize.solution_after", "prize.cells",
    };
    bool has_prize = gp_template_has(stored, "prize.days");
    for (int i = 0; i < GP_LENGTH(keys); i++)
        if ((has_prize || !g_str_has_prefix(keys[i], "prize.")) &&
            !gp_template_put(fresh, keys[i], gp_template_text(stored, keys[i]), origin, error))
            return false;
    return true;
}

static char *restyle(const gp_edition *edition, const char *template_name, const char *const *sets,
                     gp_error *error)
{
    g_autoptr(gp_template) stored =
        gp_template_restore(&gp_week_template, edition->settings, edition->name, error);
    g_autoptr(gp_template) fresh =
        stored && template_name ? gp_template_load(&gp_week_template, template_name, NULL, error)
                                : NULL;
    gp_template *template = template_name ? fresh : stored;
    if (!template || (fresh && !keep_schedule(fresh, stored, edition->name, error)))
        return NULL;
    for (const char *const *set = sets; *set; set++)
        if (!gp_template_set(template, *set, error))
            return NULL;
    return gp_template_store(template);
}

const gp_edition_maker gp_week_maker = {
    .default_formats = 1U << GP_FILE_PDF | 1U << GP_FILE_PNG,
    .possible_formats = ((1U << GP_FILE_COUNT) - 1) & ~(1U << GP_FILE_PIECES),
    .render = render,
    .restyle = restyle,
    .list_dependents = gp_week_list_dependents,
};
