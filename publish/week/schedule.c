#include "publish/week/schedule.h"

#include "publish/week/entry.h"
#include "publish/week/recurrence.h"

#include <string.h>

/* It is part of file names, and what follows it there is a number. */
static bool check_feature_name(const char *name, gp_error *error)
{
    const char *dash = strrchr(name, '-');
    if (strlen(name) < GP_FEATURE_NAME_SIZE && g_ascii_islower(*name) &&
        !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_")] &&
        (!dash || dash[1 + strspn(dash + 1, "0123456789")]))
        return true;
    return gp_fail(error,
                   "[feature %s]: name it with up to %d of a-z, 0-9, - and _, starting with a "
                   "letter and not ending as in '-2'; its title can be any text",
                   name, GP_FEATURE_NAME_SIZE - 1);
}

static bool read_features(gp_schedule *schedule, gp_error *error)
{
    for (int i = 0;; i++) {
        const gp_feature_settings *section = GP_SECTION(schedule->source, gp_feature_settings, i);
        if (!section && i > 0)
            return true;
        if (i == GP_MOST_FEATURES)
            return gp_fail(error, "a template may have at most %d features", GP_MOST_FEATURES);
        if (section && !check_feature_name(section->name, error))
            return false;
        gp_feature *feature = gp_feature_read(schedule->source, section, schedule->client, error);
        if (!feature)
            return false;
        g_ptr_array_add(schedule->features, feature);
        if (feature->is_taken && !schedule->first_taken)
            schedule->first_taken = feature;
    }
}

static const gp_feature *find_feature(const gp_schedule *schedule, const char *name)
{
    for (unsigned i = 0; i < schedule->features->len; i++)
        if (g_str_equal(((const gp_feature *)schedule->features->pdata[i])->name, name))
            return schedule->features->pdata[i];
    return NULL;
}

static bool need_feature(const gp_schedule *schedule, const char *name, gp_error *error)
{
    return find_feature(schedule, name) || gp_fail(error, "there is no [feature %s]", name);
}

static bool read_bound(const gp_schedule *schedule, const char *const *date, gp_day *day,
                       gp_error *error)
{
    return !**date || gp_day_read(*date, day, error) || gp_blame(schedule->source, date, error);
}

static bool read_client(gp_schedule *schedule, gp_error *error)
{
    const gp_template *template = schedule->source;
    const gp_client_settings *client = schedule->client;
    for (char **name = client->features; *name; name++)
        if (!need_feature(schedule, *name, error))
            return gp_blame(template, &client->features, error);
    for (unsigned i = 0; i < client->overrides->len; i++) {
        const gp_setting *setting = client->overrides->pdata[i];
        g_auto(GStrv) words = g_strsplit_set(setting->own_name, " .", 3);
        if (g_str_equal(words[0], "feature") && !need_feature(schedule, words[1], error))
            return gp_setting_blame(template, setting, error);
    }
    schedule->delay = client->delay;
    if (client->days[0] && !gp_weekdays_read(template, &client->days, &schedule->weekdays, error))
        return false;
    if (!gp_holidays_read(template, &client->skip_dates, schedule->holidays, error) ||
        !read_bound(schedule, &client->first_date, &schedule->first_day, error) ||
        !read_bound(schedule, &client->last_date, &schedule->last_day, error))
        return false;
    if (schedule->first_day <= schedule->last_day)
        return true;
    gp_error_set(error, GP_ERROR_FAILED, "it is before first_date");
    return gp_blame(template, &client->last_date, error);
}

/* Takes over `source`, which may be NULL after a failure. */
static gp_schedule *read_schedule(gp_template *source, gp_error *error)
{
    if (!source)
        return NULL;
    g_autoptr(gp_schedule) schedule = g_new(gp_schedule, 1);
    *schedule = (gp_schedule){
        .source = source,
        .settings = GP_SETTINGS(source, gp_schedule_settings),
        .features = g_ptr_array_new_with_free_func((GDestroyNotify)gp_feature_free),
        .weekdays = ~0U,
        .last_day = INT_MAX,
        .holidays = g_array_new(false, false, sizeof(gp_day_span)),
    };
    const gp_client_settings *client;
    for (int i = 0; (client = GP_SECTION(source, gp_client_settings, i)); i++)
        if (g_str_equal(client->name, schedule->settings->publication))
            schedule->client = client;
    if (!read_features(schedule, error) || (schedule->client && !read_client(schedule, error)))
        return NULL;
    return g_steal_pointer(&schedule);
}

gp_schedule *gp_schedule_read(const gp_template *template, gp_error *error)
{
    return read_schedule(gp_template_overlay(template, NULL, error), error);
}

static bool is_other_clients(const gp_setting *setting, const char *own_prefix)
{
    return g_str_has_prefix(setting->name, "client ") &&
           !g_str_has_prefix(setting->name, own_prefix);
}

gp_schedule *gp_schedule_read_client(const gp_template *desk, const char *client, gp_error *error)
{
    g_autoptr(gp_template) own = gp_template_new(&gp_week_template);
    g_autofree char *prefix = g_strconcat("client ", client, ".", NULL);
    const GPtrArray *settings = gp_template_settings(desk);
    for (unsigned i = 0; i < settings->len; i++) {
        const gp_setting *setting = settings->pdata[i];
        /* Keys that were not given keep a section that has no other, and the order of features. */
        bool is_wanted = setting->is_given || strchr(setting->name, ' ');
        if (is_wanted && !is_other_clients(setting, prefix) &&
            !gp_template_adopt(own, setting->name, setting, error))
            return NULL;
    }
    if (!gp_template_put(own, "schedule.publication", client, "[client]", error))
        return NULL;
    return read_schedule(g_steal_pointer(&own), error);
}

gp_schedule *gp_schedule_restore(const gp_edition *edition, gp_error *error)
{
    return read_schedule(
        gp_template_restore(&gp_week_template, edition->settings, edition->name, error), error);
}

void gp_schedule_free(gp_schedule *schedule)
{
    if (!schedule)
        return;
    g_ptr_array_unref(schedule->features);
    g_array_unref(schedule->holidays);
    gp_template_free(schedule->source);
    g_free(schedule);
}

gp_week_look *gp_schedule_look(const gp_schedule *schedule, gp_error *error)
{
    const GPtrArray *overrides = schedule->client ? schedule->client->overrides : NULL;
    gp_template *template = gp_template_overlay(schedule->source, overrides, error);
    return template ? gp_week_look_new(template, error) : NULL;
}

const gp_feature *gp_schedule_feature(const gp_schedule *schedule, const char *name)
{
    const gp_feature *feature = find_feature(schedule, name);
    return feature ? feature : schedule->first_taken;
}

bool gp_schedule_takes(const gp_schedule *schedule, const gp_feature *feature, gp_day day)
{
    return feature->is_taken && schedule->weekdays >> gp_day_weekday(day) & 1 &&
           day >= schedule->first_day && day <= schedule->last_day &&
           !gp_holidays_hold(schedule->holidays, day);
}

int gp_schedule_count(const gp_schedule *schedule, const gp_feature *feature, gp_day day)
{
    const gp_day_line *line = gp_schedule_takes(schedule, feature, day)
                                  ? gp_feature_line(feature, day - schedule->delay)
                                  : NULL;
    int count = 0;
    for (unsigned i = 0; line && i < line->entries->len; i++)
        count += g_array_index(line->entries, gp_day_entry, i).count;
    return count;
}

void gp_schedule_name_slot(const gp_schedule *schedule, gp_slot *slot, int place,
                           bool is_one_of_several)
{
    int taken = 0;
    for (unsigned i = 0; i < schedule->features->len; i++)
        taken += ((const gp_feature *)schedule->features->pdata[i])->is_taken;
    g_autoptr(GString) name = g_string_new(slot->date);
    if (taken > 1)
        g_string_append_printf(name, "-%s", slot->feature);
    if (is_one_of_several)
        g_string_append_printf(name, "-%d", place + 1);
    g_strlcpy(slot->name, name->str, sizeof slot->name);
}

int gp_slot_place(const gp_slot *slot)
{
    const char *dash = strrchr(slot->name, '-');
    guint64 number;
    bool has_number = dash && dash - slot->name >= GP_DATE_SIZE - 1 &&
                      g_ascii_string_to_unsigned(dash + 1, 10, 1, INT_MAX, &number, NULL);
    return has_number ? (int)number - 1 : 0;
}

GArray *gp_schedule_targets(const gp_schedule *schedule)
{
    GArray *targets = g_array_new(false, false, sizeof(gp_target));
    for (unsigned i = 0; i < schedule->features->len; i++) {
        const gp_feature *feature = schedule->features->pdata[i];
        for (int weekday = 0; weekday < GP_WEEK_DAYS; weekday++) {
            const GArray *entries = feature->weekdays[weekday].entries;
            for (unsigned k = 0; k < entries->len; k++) {
                const gp_day_entry *entry = &g_array_index(entries, gp_day_entry, k);
                for (int n = 0; !entry->given && !entry->pattern && n < entry->count; n++)
                    g_array_append_val(targets, entry->target);
            }
        }
    }
    return targets;
}
