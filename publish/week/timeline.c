#include "publish/week/timeline.h"

#include "draw/grid.h"

struct gp_timeline {
    GPtrArray *editions;
    GHashTable *schedules; /* by the text of their settings */
};

gp_timeline *gp_timeline_read(const gp_publisher *publisher, const char *publication, gp_day first,
                              gp_day last, gp_error *error)
{
    char since[GP_DATE_SIZE], until[GP_DATE_SIZE];
    gp_edition_filter filter = {
        .publication = publication,
        .since = first ? gp_day_write(first - GP_REACH_DAYS, since) : NULL,
        .until = last ? gp_day_write(last + GP_REACH_DAYS, until) : NULL,
        .with_slots = true,
    };
    GPtrArray *editions = gp_publisher_list(publisher, &filter, error);
    if (!editions)
        return NULL;
    gp_timeline *timeline = g_new(gp_timeline, 1);
    timeline->editions = editions;
    timeline->schedules =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)gp_schedule_free);
    return timeline;
}

gp_timeline *gp_timeline_around(const gp_publisher *publisher, const gp_edition *week,
                                gp_error *error)
{
    return gp_timeline_read(publisher, week->publication, gp_day_of(week->first_date),
                            gp_day_of(week->last_date), error);
}

void gp_timeline_free(gp_timeline *timeline)
{
    if (!timeline)
        return;
    g_ptr_array_unref(timeline->editions);
    g_hash_table_unref(timeline->schedules);
    g_free(timeline);
}

const GPtrArray *gp_timeline_editions(const gp_timeline *timeline)
{
    return timeline->editions;
}

const gp_schedule *gp_timeline_schedule(gp_timeline *timeline, const gp_edition *week,
                                        gp_error *error)
{
    const char *text = week->settings ? week->settings : "";
    gp_schedule *schedule = g_hash_table_lookup(timeline->schedules, text);
    if (schedule)
        return schedule;
    schedule = gp_schedule_restore(week, error);
    if (schedule)
        g_hash_table_insert(timeline->schedules, g_strdup(text), schedule);
    return schedule;
}

/* What is known of one day. */
typedef struct issue {
    const gp_edition *edition; /* NULL if no edition has the day */
    const gp_schedule *schedule;
    GPtrArray *slots;
} issue;

enum { DAYS = 2 * GP_REACH_DAYS + GP_WEEK_DAYS };

/* The days around a week. */
typedef struct outlook {
    const gp_edition *week;
    const gp_schedule *schedule;
    const gp_schedule *original; /* of the week whose place a reprint takes, or NULL */
    gp_day first, last;
    issue issues[DAYS]; /* from GP_REACH_DAYS before `first` */
} outlook;

static void clear_outlook(outlook *view)
{
    for (int i = 0; i < DAYS; i++)
        g_clear_pointer(&view->issues[i].slots, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(outlook, clear_outlook)

/* NULL out of reach. */
static issue *issue_on(outlook *view, gp_day day)
{
    int index = day - view->first + GP_REACH_DAYS;
    return index >= 0 && index < DAYS ? &view->issues[index] : NULL;
}

static void claim_day(issue *day, const gp_edition *edition, const gp_schedule *schedule)
{
    if (day && !day->edition)
        *day = (issue){edition, schedule, g_ptr_array_new()};
}

/* The first edition to have a day keeps it. Back issues have only the days that they name. */
static void enter(outlook *view, const gp_edition *edition, const gp_schedule *schedule)
{
    gp_day first = gp_day_of(edition->first_date);
    for (int i = 0; edition->kind == GP_EDITION_WEEK && i < GP_WEEK_DAYS; i++)
        claim_day(issue_on(view, first + i), edition, schedule);
    for (int i = 0; i < (int)edition->slots->len; i++) {
        gp_slot *slot = gp_edition_slot(edition, i);
        gp_day date = gp_day_of(slot->date);
        issue *day = issue_on(view, date);
        if (date < view->first)
            claim_day(day, edition, schedule);
        if (day && day->edition == edition)
            g_ptr_array_add(day->slots, slot);
    }
}

static bool survey(outlook *view, gp_timeline *timeline, gp_error *error)
{
    enter(view, view->week, view->schedule);
    const GPtrArray *editions = timeline->editions;
    for (unsigned i = 0; i < editions->len; i++) {
        const gp_edition *other = editions->pdata[i];
        gp_day first = gp_day_of(other->first_date);
        if (other == view->week || other->kind != GP_EDITION_WEEK || !gp_edition_is_own(other) ||
            !(issue_on(view, first) || issue_on(view, first + GP_WEEK_DAYS - 1)))
            continue;
        const gp_schedule *schedule = gp_timeline_schedule(timeline, other, error);
        if (!schedule)
            return false;
        if (first == view->first && !gp_edition_is_own(view->week))
            view->original = schedule;
        enter(view, other, schedule);
    }
    for (unsigned i = 0; i < editions->len; i++)
        if (((const gp_edition *)editions->pdata[i])->kind == GP_EDITION_HISTORY)
            enter(view, editions->pdata[i], view->schedule);
    return true;
}

/* The feature that a paper prints in the place of the named one. */
static const gp_feature *heir_of(const gp_schedule *schedule, const char *name)
{
    const gp_feature *feature = gp_schedule_feature(schedule, name);
    return feature->is_taken ? feature : schedule->first_taken;
}

/* The slot of an issue that would carry the solution of `solved`: the one at the same place in its
 * feature, or else the feature's last before it. NULL if the feature is not there, or if that very
 * place has been withdrawn. */
static const gp_slot *find_carrier(const issue *day, const gp_slot *solved)
{
    const gp_feature *feature = heir_of(day->schedule, solved->feature);
    int place = gp_slot_place(solved);
    const gp_slot *carrier = NULL;
    for (unsigned i = 0; i < day->slots->len; i++) {
        const gp_slot *slot = day->slots->pdata[i];
        if (heir_of(day->schedule, slot->feature) != feature)
            continue;
        if (carrier && gp_slot_place(slot) > place)
            break;
        carrier = slot;
    }
    for (int i = 0; carrier && i < (int)day->edition->vacancies->len; i++) {
        const gp_slot *vacancy = gp_slot_at(day->edition->vacancies, i);
        if (g_str_equal(vacancy->date, carrier->date) && gp_slot_place(vacancy) == place &&
            g_str_equal(vacancy->feature, carrier->feature))
            return NULL;
    }
    return carrier;
}

/* Moves `solution_day` on to the first issue that can carry the solution. What has been made is
 * fact, and for other days the week's schedule tells what is to come. False if there is none. */
static bool place_solution(outlook *view, gp_showing *showing, gp_day printed)
{
    const gp_feature *heir = heir_of(view->schedule, showing->slot->feature);
    for (gp_day date = showing->solution_day; date <= printed + GP_REACH_DAYS; date++) {
        const issue *day = issue_on(view, date);
        const gp_slot *carrier = day->edition ? find_carrier(day, showing->slot) : NULL;
        if (day->edition ? !carrier : !gp_schedule_count(view->schedule, heir, date))
            continue;
        showing->solution_day = date;
        if (carrier && day->edition == view->week)
            showing->carrier = (int)(carrier - gp_edition_slot(view->week, 0));
        return true;
    }
    return false;
}

static bool have_same_symbols(const gp_feature *a, const gp_feature *b)
{
    return g_strv_equal((const char *const *)a->look->panel.words,
                        (const char *const *)b->look->panel.words) &&
           g_str_equal(GP_SETTINGS(a->template, gp_grid_settings)->symbols,
                       GP_SETTINGS(b->template, gp_grid_settings)->symbols);
}

/* A puzzle keeps the promise and the symbols that its own week printed it with. But the readers of
 * a reprint in other symbols had those last week too. */
static gp_showing show(outlook *view, const issue *day, const gp_slot *slot, gp_day printed)
{
    const gp_feature *feature = gp_schedule_feature(day->schedule, slot->feature);
    const gp_feature *ours = gp_schedule_feature(view->schedule, slot->feature);
    bool is_restyled = view->original &&
                       !have_same_symbols(ours, gp_schedule_feature(view->original, slot->feature));
    g_autofree char *source_date = g_strndup(slot->source, GP_DATE_SIZE - 1);
    gp_day at_desk =
        gp_day_of(source_date) ? gp_day_of(source_date) : printed - day->schedule->delay;
    gp_showing showing = {
        .slot = slot,
        .dress = is_restyled ? ours : feature,
        .is_back_issue = day->edition->kind == GP_EDITION_HISTORY,
        .is_prize = feature->prize_weekdays >> gp_day_weekday(at_desk) & 1,
        .carrier = -1,
    };
    showing.solution_day =
        printed + (showing.is_prize ? feature->look->prize.solution_after
                                    : feature->look->solution.when == GP_SOLUTION_NEXT_ISSUE);
    bool is_carried = place_solution(view, &showing, printed);
    showing.is_secret = is_carried && feature->settings->withhold && !showing.is_back_issue &&
                        showing.solution_day > gp_day_of(day->edition->last_date);
    return showing;
}

static bool check_dates(const outlook *view, gp_error *error)
{
    const gp_edition *week = view->week;
    bool is_sound = view->first && view->last == view->first + GP_WEEK_DAYS - 1;
    gp_day reached = view->first;
    for (int i = 0; i < (int)week->slots->len; i++) {
        gp_day day = gp_day_of(gp_edition_slot(week, i)->date);
        is_sound = is_sound && day >= reached && day <= view->last;
        reached = day;
    }
    return is_sound || gp_fail(error,
                               "the catalogue's dates for %s make no sense; restore a backup, or "
                               "withdraw that edition and make it again",
                               week->name);
}

GArray *gp_timeline_showings(gp_timeline *timeline, const gp_edition *week, gp_error *error)
{
    g_auto(outlook) view = {
        .week = week,
        .schedule = gp_timeline_schedule(timeline, week, error),
        .first = gp_day_of(week->first_date),
        .last = gp_day_of(week->last_date),
    };
    if (!view.schedule || !check_dates(&view, error) || !survey(&view, timeline, error))
        return NULL;
    GArray *showings = g_array_new(false, false, sizeof(gp_showing));
    for (gp_day date = view.first - GP_REACH_DAYS; date <= view.last; date++) {
        const issue *day = issue_on(&view, date);
        for (unsigned i = 0; day->edition && i < day->slots->len; i++) {
            gp_showing showing = show(&view, day, day->slots->pdata[i], date);
            if (day->edition == week || showing.carrier >= 0)
                g_array_append_val(showings, showing);
        }
    }
    return showings;
}
