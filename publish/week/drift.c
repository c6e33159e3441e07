#include "publish/week/drift.h"

/* Only a holiday counts: a weekday that is dropped from the schedule applies to weeks to come. */
static bool is_holiday(const gp_schedule *schedule, const gp_feature *feature, gp_day day)
{
    const gp_day_line *line = gp_feature_line(feature, day - schedule->delay);
    if (schedule->client)
        return gp_holidays_hold(schedule->holidays, day);
    return !line || (line->is_special && !line->entries->len);
}

static int report_holidays(const gp_progress *progress, const gp_schedule *schedule,
                           const gp_edition *week, gp_day first)
{
    int count = 0;
    const char *told = "";
    for (int i = 0; i < (int)week->slots->len; i++) {
        const gp_slot *slot = gp_edition_slot(week, i);
        gp_day day = gp_day_of(slot->date);
        if (day < first || g_str_equal(slot->date, told) ||
            !is_holiday(schedule, gp_schedule_feature(schedule, slot->feature), day))
            continue;
        bool is_whole_day = true;
        for (unsigned k = 0; k < schedule->features->len; k++)
            is_whole_day &= is_holiday(schedule, schedule->features->pdata[k], day);
        told = is_whole_day ? slot->date : "";
        gp_progress_warn(progress,
                         "%s is now a holiday, but %s was made with a puzzle for it: '" GP_ACTION(
                             "edition withdraw") " %s %s' drops it",
                         slot->date, week->name, week->name,
                         is_whole_day ? slot->date : slot->name);
        count++;
    }
    return count;
}

static int report_specials(const gp_progress *progress, const gp_schedule *schedule,
                           const gp_edition *week, gp_day first)
{
    g_autoptr(gp_schedule) then = gp_schedule_restore(week, &(gp_error){0});
    int count = 0;
    first = MAX(first, gp_day_of(week->first_date));
    for (unsigned i = 0; then && i < schedule->features->len; i++) {
        const gp_feature *feature = schedule->features->pdata[i];
        for (gp_day day = first; day <= gp_day_of(week->last_date); day++) {
            const gp_day_line *is = gp_feature_line(feature, day);
            const gp_day_line *was = gp_feature_line(gp_schedule_feature(then, feature->name), day);
            if (!is || !is->is_special || !is->entries->len ||
                (was && g_str_equal(was->setting->value, is->setting->value)))
                continue;
            gp_progress_notice(
                progress,
                "%s was made before '%s' was set, and keeps its puzzles: '" GP_ACTION(
                    "edition swap") "' changes one.",
                week->name, is->setting->name);
            count++;
        }
    }
    return count;
}

bool gp_weeks_report_drift(const gp_publisher *publisher, const gp_schedule *schedule, gp_day first,
                           int *count, gp_error *error)
{
    char since[GP_DATE_SIZE];
    gp_edition_filter filter = {.publication = schedule->settings->publication,
                                .since = gp_day_write(first, since),
                                .originals = true,
                                .with_slots = true};
    g_autoptr(GPtrArray) editions = gp_edition_list(publisher->catalogue, &filter, error);
    for (unsigned i = 0; editions && i < editions->len; i++) {
        const gp_edition *week = editions->pdata[i];
        if (week->kind != GP_EDITION_WEEK)
            continue;
        *count += report_holidays(publisher->progress, schedule, week, first);
        if (!schedule->client)
            *count += report_specials(publisher->progress, schedule, week, first);
    }
    return editions != NULL;
}
