/* A week's files, and its settings in another look. */
#include "publish/maker.h"

#include "publish/week/calendar.h"
#include "publish/week/print.h"
#include "publish/week/schedule.h"
#include "publish/week/web.h"

#include <string.h>

static bool render(const gp_publisher *publisher, const gp_edition *edition, gp_folder *folder,
                   gp_error *error)
{
    g_autoptr(gp_calendar) calendar = gp_calendar_read(publisher, edition, error);
    if (!calendar)
        return false;
    if (!edition->slots->len) /* a reprint or a client can lose its every day */
        return true;
    for (int i = 0; i < (int)edition->slots->len; i++)
        if (gp_calendar_puzzle(calendar, i)->is_secret)
            gp_folder_withhold(folder, gp_edition_slot(edition, i)->name);
    const gp_week_look *look = gp_calendar_look(calendar);
    if (!gp_week_print(publisher, edition, calendar, look, folder, error))
        return false;
    return !gp_file_types_have(publisher->formats, GP_FILE_HTML) ||
           gp_week_write_web(folder, edition, calendar, look, publisher->dry_run, error);
}

/* Another template changes the look. The days, features and clients are the edition's own. A prize
 * puzzle stays one, and a withheld solution stays withheld, or a reprint would give them away. */
static bool outlasts_look(const gp_setting *setting, bool has_prize)
{
    const char *name = setting->name;
    if (strstr(name, "solution.withhold"))
        return setting->is_users;
    if (g_str_has_prefix(name, "prize."))
        return has_prize;
    if (g_str_has_prefix(name, "feature ") || g_str_has_prefix(name, "client "))
        return strstr(name, ".prize") ||
               !(strchr(name, '.') != strrchr(name, '.') || g_str_has_suffix(name, ".width") ||
                 g_str_has_suffix(name, ".height"));
    return g_str_has_prefix(name, "dates.") ||
           (g_str_has_prefix(name, "schedule.") && !g_str_equal(name, "schedule.first_number"));
}

static gp_template *change_look(const gp_schedule *stored, const char *template_name,
                                gp_error *error)
{
    if (!template_name)
        return gp_template_overlay(stored->source, NULL, error);
    g_autoptr(gp_template) fresh = gp_template_load(&gp_week_template, template_name, NULL, error);
    if (!fresh)
        return NULL;
    const gp_schedule_settings *own = GP_SETTINGS(fresh, gp_schedule_settings);
    bool names_a_paper = !stored->client && gp_setting_of(fresh, &own->publication)->is_users;
    bool has_prize = false;
    for (unsigned i = 0; i < stored->features->len; i++)
        has_prize |= ((const gp_feature *)stored->features->pdata[i])->prize_weekdays != 0;
    const GPtrArray *settings = gp_template_settings(stored->source);
    for (unsigned i = 0; i < settings->len; i++) {
        const gp_setting *setting = settings->pdata[i];
        if (names_a_paper && setting->field == &stored->settings->publication)
            continue;
        if (outlasts_look(setting, has_prize) &&
            !gp_template_adopt(fresh, setting->name, setting, error))
            return NULL;
    }
    return gp_scale_carry(fresh, stored->source, error) ? g_steal_pointer(&fresh) : NULL;
}

static char *restyle(const gp_edition *edition, const gp_restyling *how,
                     G_GNUC_UNUSED const gp_progress *progress, gp_error *error)
{
    g_autoptr(gp_schedule) stored = gp_schedule_restore(edition, error);
    g_autoptr(gp_template) template =
        stored ? change_look(stored, how->template_name, error) : NULL;
    if (!template)
        return NULL;
    const GPtrArray *overrides = stored->client ? stored->client->overrides : NULL;
    for (const char *const *set = how->sets; *set; set++) {
        if (!gp_template_set(template, *set, error))
            return NULL;
        /* A client's own value for the key would hide it. */
        g_autofree char *key = g_strstrip(g_strndup(*set, strcspn(*set, "=")));
        for (unsigned i = 0; overrides && i < overrides->len; i++) {
            const gp_setting *own = overrides->pdata[i];
            if (g_ascii_strcasecmp(own->own_name, key) == 0 &&
                !gp_template_put(template, own->name, strchr(*set, '=') + 1, own->origin, error))
                return NULL;
        }
    }
    return gp_template_store(template);
}

const gp_edition_maker gp_week_maker = {
    .default_formats = 1U << GP_FILE_PDF | 1U << GP_FILE_PNG,
    .possible_formats = (1U << GP_FILE_PIECES) - 1,
    .render = render,
    .restyle = restyle,
};
