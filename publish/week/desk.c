#include "publish/week/desk.h"

#include "publish/edition.h"
#include "publish/request.h"
#include "publish/week/numbers.h"
#include "publish/week/orders.h"

#include <string.h>

gp_edition *gp_week_new(const gp_schedule *schedule, gp_day start)
{
    char date[GP_DATE_SIZE];
    const char *publication = schedule->settings->publication;
    g_autofree char *name = g_strconcat(publication, "-", gp_day_write(start, date), NULL);
    gp_edition *week = gp_edition_new(name, GP_EDITION_WEEK);
    week->publication = g_strdup(publication);
    week->settings = gp_template_store(schedule->source);
    gp_day_write(start, week->first_date);
    gp_day_write(start + GP_WEEK_DAYS - 1, week->last_date);
    return week;
}

GPtrArray *gp_weeks_list(const gp_publisher *publisher, const char *publication, gp_day first,
                         gp_day last, gp_error *error)
{
    char since[GP_DATE_SIZE], until[GP_DATE_SIZE];
    gp_edition_filter filter = {
        .publication = publication,
        .since = first ? gp_day_write(first, since) : NULL,
        .until = last ? gp_day_write(last, until) : NULL,
        .originals = true,
    };
    GPtrArray *weeks = gp_publisher_list(publisher, &filter, error);
    for (int i = weeks ? (int)weeks->len - 1 : -1; i >= 0; i--)
        if (((const gp_edition *)weeks->pdata[i])->kind != GP_EDITION_WEEK)
            g_ptr_array_remove_index(weeks, i);
    return weeks;
}

/* The orders, and until they are filled the slots, go feature by feature, so that each rises. */
typedef struct commission {
    const gp_schedule *schedule;
    gp_edition *wanted;
    GArray *orders;
    /* For each feature whose rise carries on from the week before: its first order. */
    gp_order *resumes[GP_MOST_FEATURES];
} commission;

static bool add_day(commission *week, const gp_feature *feature, gp_day day,
                    gp_catalogue *catalogue, gp_error *error)
{
    gp_slot slot = {0};
    gp_day_write(day, slot.date);
    g_strlcpy(slot.feature, feature->name, sizeof slot.feature);
    unsigned first_order = week->orders->len;
    if (!gp_feature_order(feature, day, catalogue, week->orders, error))
        return gp_fail_within(error, "%s", slot.date);
    int count = 0;
    for (unsigned i = first_order; i < week->orders->len; i++)
        count += g_array_index(week->orders, gp_order, i).count;
    for (int place = 0; place < count; place++) {
        gp_schedule_name_slot(week->schedule, &slot, place, count > 1);
        g_array_append_val(week->wanted->slots, slot);
    }
    return true;
}

static bool add_days(commission *week, gp_day start, gp_catalogue *catalogue, gp_error *error)
{
    const GPtrArray *features = week->schedule->features;
    unsigned bounds[GP_MOST_FEATURES + 1] = {0};
    for (unsigned i = 0; i < features->len; i++) {
        for (gp_day day = start; day < start + GP_WEEK_DAYS; day++)
            if (!add_day(week, features->pdata[i], day, catalogue, error))
                return false;
        bounds[i + 1] = week->orders->len;
    }
    for (unsigned i = 0; i < features->len; i++) {
        if (bounds[i] == bounds[i + 1])
            continue;
        gp_order *first = &g_array_index(week->orders, gp_order, bounds[i]);
        week->resumes[i] = first->harder_than_previous ? first : NULL;
        first->harder_than_previous = false;
    }
    return true;
}

/* Of the feature's last puzzle since a date, or 0. */
static int last_minutes(const GPtrArray *editions, const commission *week,
                        const gp_feature *feature, const char *since)
{
    const gp_slot *last = NULL;
    for (unsigned i = 0; i < editions->len; i++) {
        const gp_edition *edition = editions->pdata[i];
        for (int k = 0; k < (int)edition->slots->len; k++) {
            const gp_slot *slot = gp_edition_slot(edition, k);
            if (gp_schedule_feature(week->schedule, slot->feature) == feature &&
                strcmp(slot->date, last ? last->date : since) >= 0 &&
                strcmp(slot->date, week->wanted->first_date) < 0)
                last = slot;
        }
    }
    return last ? last->record.difficulty.minutes : 0;
}

/* A week that starts in the middle of a rise carries it on. `*has_moved` says whether that asks for
 * other puzzles than it did. */
static bool resume_rises(const gp_publisher *publisher, commission *week, bool *has_moved,
                         gp_error *error)
{
    char since[GP_DATE_SIZE];
    gp_edition_filter filter = {
        .publication = week->wanted->publication,
        .since = gp_day_write(gp_day_of(week->wanted->first_date) - GP_WEEK_DAYS + 1, since),
        .until = week->wanted->first_date,
        .originals = true,
        .with_slots = true,
    };
    g_autoptr(GPtrArray) editions = gp_publisher_list(publisher, &filter, error);
    *has_moved = false;
    for (unsigned i = 0; editions && i < week->schedule->features->len; i++) {
        if (!week->resumes[i])
            continue;
        int minutes = last_minutes(editions, week, week->schedule->features->pdata[i], since);
        *has_moved |= minutes != week->resumes[i]->above_minutes;
        week->resumes[i]->above_minutes = minutes;
    }
    return editions != NULL;
}

static bool check_free(const gp_publisher *publisher, const gp_edition *draft, gp_error *error)
{
    g_autoptr(GPtrArray) weeks =
        gp_weeks_list(publisher, draft->publication, gp_day_of(draft->first_date),
                      gp_day_of(draft->last_date), error);
    const gp_edition *other = weeks && weeks->len ? weeks->pdata[0] : NULL;
    /* One with the same name is a rival's, which is found when the week is stored. */
    if (other && !g_str_equal(other->name, draft->name))
        return gp_fail_as(
            error, GP_ERROR_CONFLICT,
            "%s would overlap %s, which runs from %s to %s: choose another " GP_OPTION(
                "start") " or " GP_OPTION("publication") ", or withdraw that edition",
            draft->name, other->name, other->first_date, other->last_date);
    return weeks != NULL;
}

static int compare_dates(const void *a, const void *b)
{
    return strcmp(((const gp_slot *)a)->date, ((const gp_slot *)b)->date);
}

static bool draft_week(gp_revision *revision, void *context, gp_error *error)
{
    commission *week = context;
    const gp_publisher *publisher = revision->publisher;
    gp_edition *draft = gp_edition_draft(revision, week->wanted, error);
    if (!draft || draft->serial)
        return draft != NULL;
    bool has_moved;
    if (!check_free(publisher, draft, error) || !resume_rises(publisher, week, &has_moved, error) ||
        !gp_edition_fill(revision, draft, (const gp_order *)week->orders->data,
                         (int)week->orders->len, error))
        return false;
    g_array_sort(draft->slots, compare_dates); /* stable */
    return gp_week_number(publisher, week->schedule, draft, false, error);
}

/* A rival may have made a neighbouring week meanwhile. */
static bool confirm_week(gp_revision *revision, void *context, gp_error *error)
{
    commission *week = context;
    gp_edition *draft = revision->drafts->pdata[0];
    if (draft->serial)
        return true;
    if (!check_free(revision->publisher, draft, error) ||
        !resume_rises(revision->publisher, week, &revision->is_outdated, error))
        return false;
    if (revision->is_outdated)
        return gp_fail_as(error, GP_ERROR_BUSY, "other programs keep changing the week before %s",
                          draft->name);
    return gp_week_number(revision->publisher, week->schedule, draft, true, error);
}

bool gp_desk_make_week(const gp_publisher *publisher, const gp_schedule *schedule, gp_day start,
                       gp_error *error)
{
    g_autoptr(gp_edition) wanted = gp_week_new(schedule, start);
    g_autoptr(GArray) orders = g_array_new(false, false, sizeof(gp_order));
    g_array_set_clear_func(orders, (GDestroyNotify)gp_order_clear);
    commission week = {.schedule = schedule, .wanted = wanted, .orders = orders};
    if (!add_days(&week, start, publisher->catalogue, error))
        return false;
    if (!orders->len) {
        gp_progress_notice(publisher->progress, "The week from %s has no issue.",
                           wanted->first_date);
        return true;
    }
    gp_request_record(wanted, (const gp_order *)orders->data, (int)orders->len);
    return gp_change_make(publisher, &(gp_change){wanted->name, draft_week, confirm_week, &week},
                          error);
}
