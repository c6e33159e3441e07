#include "publish/week/feature.h"

#include "base/memory.h"
#include "publish/week/entry.h"
#include "publish/week/recurrence.h"

#include <string.h>

typedef struct special {
    gp_day_span span;
    gp_day_line line;
} special;

bool gp_weekdays_read(const gp_template *template, char **const *list, unsigned *weekdays,
                      gp_error *error)
{
    *weekdays = 0;
    for (char **item = *list; *item; item++) {
        if (g_ascii_strcasecmp(*item, "all") == 0) {
            *weekdays = ~0U;
        } else if (g_ascii_strcasecmp(*item, "none") != 0) {
            int weekday = gp_name_find(gp_weekday_name, "weekday", *item, error);
            if (weekday < 0)
                return gp_blame(template, list, error);
            *weekdays |= 1U << weekday;
        }
    }
    return true;
}

bool gp_holidays_read(const gp_template *template, char **const *list, GArray *spans,
                      gp_error *error)
{
    for (char **item = *list; *item; item++) {
        gp_day_span span;
        if (!gp_span_read(*item, &span, error))
            return gp_blame(template, list, error);
        g_array_append_val(spans, span);
    }
    return true;
}

bool gp_holidays_hold(const GArray *spans, gp_day day)
{
    for (unsigned i = 0; i < spans->len; i++)
        if (gp_span_holds(&g_array_index(spans, gp_day_span, i), day))
            return true;
    return false;
}

/* Lays the feature's short keys, such as "feature killer.width", over those that they stand for. */
static bool expand_short_keys(gp_feature *feature, const GPtrArray *settings, bool are_overrides,
                              gp_error *error)
{
    static const char *const meanings[][2] = {
        {"title", "panel.title"},
        {"width", "panel.width"},
        {"height", "panel.height"},
        {"prize", "prize.days"},
        {"first_number", "schedule.first_number"},
        {"rising", "schedule.rising"},
        {"first_day", "schedule.first_day"},
        {"symmetry", "schedule.symmetry"},
    };
    g_autofree char *prefix = g_strconcat("feature ", feature->name, ".", NULL);
    for (unsigned i = 0; i < settings->len; i++) {
        const gp_setting *setting = settings->pdata[i];
        const char *name = are_overrides ? setting->own_name : setting->name;
        if (!*setting->value || !g_str_has_prefix(name, prefix))
            continue;
        for (int k = 0; k < GP_LENGTH(meanings); k++)
            if (g_str_equal(name + strlen(prefix), meanings[k][0]) &&
                !gp_template_adopt(feature->template, meanings[k][1], setting, error))
                return gp_setting_blame(feature->template, setting, error);
    }
    return true;
}

static bool lay_client_over(gp_feature *feature, const gp_template *template,
                            const gp_client_settings *client, gp_error *error)
{
    for (unsigned i = 0; i < client->overrides->len; i++) {
        const gp_setting *setting = client->overrides->pdata[i];
        if (!gp_template_adopt(feature->template, setting->own_name, setting, error))
            return false;
    }
    if (client->first_number &&
        !gp_template_adopt(feature->template, "schedule.first_number",
                           gp_setting_of(template, &client->first_number), error))
        return false;
    return expand_short_keys(feature, client->overrides, true, error);
}

static bool read_line(const gp_feature *feature, const gp_setting *setting, gp_day_line *line,
                      gp_error *error)
{
    line->setting = setting;
    line->entries = gp_day_entries_read(setting->value, setting->folder,
                                        feature->settings->symmetry, &feature->scale, error);
    return line->entries != NULL;
}

static bool has_feature(const gp_template *template, const char *name)
{
    const gp_feature_settings *section;
    for (int i = 0; (section = GP_SECTION(template, gp_feature_settings, i)); i++)
        if (g_str_equal(section->name, name))
            return true;
    return false;
}

/* A key such as "12-24" or "12-24 killer". One that names no feature is the first feature's, or if
 * it lists no puzzle, every feature's. */
static bool read_special(gp_feature *feature, const gp_template *template,
                         const gp_setting *setting, gp_error *error)
{
    g_auto(GStrv) parts = g_strsplit(setting->own_name, " ", 2);
    const char *named = parts[0] && parts[1] ? g_strstrip(parts[1]) : NULL;
    special day = {.line.is_special = true};
    if (!gp_span_read(parts[0] ? parts[0] : "", &day.span, error))
        return false;
    if (named && !has_feature(template, named))
        return gp_fail(error, "there is no [feature %s]", named);
    const gp_feature_settings *first = GP_SECTION(template, gp_feature_settings, 0);
    bool is_mine = named ? g_str_equal(named, feature->name)
                         : !first || !*setting->value || g_str_equal(first->name, feature->name);
    if (!is_mine)
        return true;
    if (!read_line(feature, setting, &day.line, error))
        return false;
    g_array_append_val(feature->specials, day);
    return true;
}

static bool read_days(gp_feature *feature, const gp_template *template,
                      const gp_feature_settings *section, gp_error *error)
{
    const gp_schedule_settings *schedule = GP_SETTINGS(template, gp_schedule_settings);
    char **const *weekdays = section ? section->weekdays : schedule->weekdays;
    bool has_puzzles = false;
    for (int weekday = 0; weekday < GP_WEEK_DAYS; weekday++) {
        gp_day_line *line = &feature->weekdays[weekday];
        if (!read_line(feature, gp_setting_of(template, &weekdays[weekday]), line, error))
            return gp_blame(template, &weekdays[weekday], error);
        has_puzzles |= line->entries->len > 0;
    }
    for (unsigned i = 0; i < schedule->dates->len; i++)
        if (!read_special(feature, template, schedule->dates->pdata[i], error))
            return gp_setting_blame(template, schedule->dates->pdata[i], error);
    if (!section && !has_puzzles)
        return gp_fail(error, "the schedule has no puzzle on any day of the week: set one, as in "
                              "schedule.monday=easy");
    if (section && !has_puzzles && !feature->specials->len)
        return gp_fail(error,
                       "[feature %s] has no puzzle on any day: give it one, as in "
                       "'monday = easy'",
                       feature->name);
    if (section && !gp_holidays_read(template, &section->skip_dates, feature->holidays, error))
        return false;
    return gp_holidays_read(template, &schedule->skip_dates, feature->holidays, error);
}

static void clear_special(void *day)
{
    g_array_unref(((special *)day)->line.entries);
}

gp_feature *gp_feature_read(const gp_template *template, const gp_feature_settings *section,
                            const gp_client_settings *client, gp_error *error)
{
    g_autoptr(gp_feature) feature = g_new0(gp_feature, 1);
    feature->name = section ? section->name : "";
    feature->is_taken = !client || !client->features[0] ||
                        g_strv_contains((const char *const *)client->features, feature->name);
    feature->holidays = g_array_new(false, false, sizeof(gp_day_span));
    feature->specials = g_array_new(false, false, sizeof(special));
    g_array_set_clear_func(feature->specials, clear_special);
    feature->template = gp_template_overlay(template, section ? section->overrides : NULL, error);
    if (!feature->template ||
        !expand_short_keys(feature, gp_template_settings(template), false, error) ||
        (client && !lay_client_over(feature, template, client, error)))
        return NULL;
    feature->settings = GP_SETTINGS(feature->template, gp_schedule_settings);
    feature->look = GP_SETTINGS(feature->template, gp_week_settings);
    if (!gp_scale_read(&feature->scale, feature->template, error) ||
        !read_days(feature, template, section, error) ||
        !gp_weekdays_read(feature->template, &feature->look->prize.days, &feature->prize_weekdays,
                          error))
        return NULL;
    return g_steal_pointer(&feature);
}

void gp_feature_free(gp_feature *feature)
{
    for (int weekday = 0; weekday < GP_WEEK_DAYS; weekday++)
        g_clear_pointer(&feature->weekdays[weekday].entries, g_array_unref);
    g_array_unref(feature->specials);
    g_array_unref(feature->holidays);
    gp_template_free(feature->template);
    g_free(feature);
}

/* A line for one year beats one for every year, and otherwise the last one wins. */
const gp_day_line *gp_feature_line(const gp_feature *feature, gp_day day)
{
    if (gp_holidays_hold(feature->holidays, day))
        return NULL;
    const special *best = NULL;
    for (unsigned i = 0; i < feature->specials->len; i++) {
        const special *next = &g_array_index(feature->specials, special, i);
        bool may_win =
            !best || best->span.first.kind != GP_ONCE || next->span.first.kind == GP_ONCE;
        if (may_win && gp_span_holds(&next->span, day))
            best = next;
    }
    return best ? &best->line : &feature->weekdays[gp_day_weekday(day)];
}

GPtrArray *gp_feature_lines(const gp_feature *feature)
{
    GPtrArray *lines = g_ptr_array_new();
    for (int weekday = 0; weekday < GP_WEEK_DAYS; weekday++)
        g_ptr_array_add(lines, (void *)&feature->weekdays[weekday]);
    for (unsigned i = 0; i < feature->specials->len; i++)
        g_ptr_array_add(lines, &g_array_index(feature->specials, special, i).line);
    return lines;
}
