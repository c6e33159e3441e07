#include "publish/week/calendar.h"

#include "render/week/keys.h"

#include <string.h>

struct gp_calendar {
    gp_schedule *schedule;
    gp_day first, last;   /* of the edition */
    GPtrArray *features;  /* by date, so the edition's own come last */
    unsigned own;         /* where those start */
    GPtrArray *solutions; /* an array for each of them */
    /* By gp_day, for days that some edition covers: whether it has a puzzle on that day. */
    GHashTable *covered;
};

static gp_day day_of(const gp_dated_puzzle *feature)
{
    return (gp_day)g_date_get_julian(&feature->date);
}

static gp_dated_puzzle *feature_at(const gp_calendar *calendar, unsigned index)
{
    return calendar->features->pdata[index];
}

/* What has been made is fact. For the rest, the schedule tells what is to come. */
static bool has_issue(const gp_calendar *calendar, gp_day day)
{
    void *has_puzzle;
    if (g_hash_table_lookup_extended(calendar->covered, GINT_TO_POINTER(day), NULL, &has_puzzle))
        return has_puzzle != NULL;
    return gp_schedule_count(calendar->schedule, day) > 0;
}

static void cover(gp_calendar *calendar, const gp_edition *edition)
{
    for (gp_day day = gp_day_of(edition->first_date);
         edition->kind == GP_EDITION_WEEK && day <= gp_day_of(edition->last_date); day++)
        if (!g_hash_table_contains(calendar->covered, GINT_TO_POINTER(day)))
            g_hash_table_insert(calendar->covered, GINT_TO_POINTER(day), NULL);
    for (int i = 0; i < (int)edition->slots->len; i++) {
        gp_day day = gp_day_of(gp_edition_slot(edition, i)->date);
        if (edition->kind == GP_EDITION_WEEK || day < calendar->first)
            g_hash_table_insert(calendar->covered, GINT_TO_POINTER(day), calendar);
    }
}

/* Each puzzle keeps the promise and the marks that it was printed with, so they come from its own
 * edition's template. Until settle_solution_dates(), `solution_date` is the earliest allowed. */
static bool add_features(gp_calendar *calendar, const gp_edition *edition, gp_day before,
                         const gp_template *template, gp_error *error)
{
    g_autoptr(gp_schedule) schedule = gp_schedule_read(template, error);
    if (!schedule)
        return false;
    cover(calendar, edition);
    for (int i = 0; i < (int)edition->slots->len; i++) {
        const gp_slot *slot = gp_edition_slot(edition, i);
        gp_day day = gp_day_of(slot->date);
        if (day < calendar->first - GP_CALENDAR_REACH_DAYS || day >= before)
            continue;
        gp_dated_puzzle *feature = g_new(gp_dated_puzzle, 1);
        g_ptr_array_add(calendar->features, feature);
        *feature = (gp_dated_puzzle){
            .record = slot->record,
            .date = gp_day_date(day),
            .number = slot->number,
            .is_prize = gp_schedule_is_prize(schedule, day),
            .solution_date = gp_day_date(day + gp_schedule_solution_delay(schedule, day)),
        };
        if (!gp_dated_dress(feature, template, error))
            return false;
        /* Nobody knows which cells another supplier circled. */
        if (edition->kind == GP_EDITION_HISTORY)
            memset(feature->marks, 0, sizeof feature->marks);
    }
    return true;
}

static bool add_earlier(gp_calendar *calendar, const gp_edition *edition, const gp_template *own,
                        gp_error *error)
{
    if (edition->kind != GP_EDITION_WEEK)
        return add_features(calendar, edition, calendar->first, own, error);
    g_autoptr(gp_template) template =
        gp_template_restore(&gp_week_template, edition->settings, edition->name, error);
    return template && add_features(calendar, edition, calendar->first, template, error);
}

static bool add_neighbour(gp_calendar *calendar, const gp_edition *edition, const gp_template *own,
                          gp_error *error)
{
    gp_day first = gp_day_of(edition->first_date);
    if (first < calendar->first)
        return add_earlier(calendar, edition, own, error);
    if (first > calendar->last)
        cover(calendar, edition);
    return true;
}

/* Later weeks matter only to a prize puzzle, whose panel names the day of its solution. */
static bool add_neighbours(gp_calendar *calendar, const gp_publisher *publisher,
                           const char *publication, const gp_template *own, gp_error *error)
{
    gp_day last = gp_template_has(own, "prize.days") ? calendar->last + GP_CALENDAR_REACH_DAYS
                                                     : calendar->first - 1;
    char since[GP_DATE_SIZE], until[GP_DATE_SIZE];
    gp_edition_filter filter = {
        .publication = publication,
        .since = gp_day_write(calendar->first - GP_CALENDAR_REACH_DAYS, since),
        .until = gp_day_write(last, until),
        .originals = true,
    };
    g_autoptr(GPtrArray) listed = gp_edition_list(publisher->catalogue, &filter, error);
    for (unsigned i = 0; listed && i < listed->len; i++) {
        g_autoptr(gp_edition) edition = NULL;
        const char *name = ((const gp_edition *)listed->pdata[i])->name;
        if (!gp_edition_find(publisher->catalogue, name, &edition, error) ||
            (edition && !add_neighbour(calendar, edition, own, error)))
            return false;
    }
    for (unsigned i = 0; listed && publisher->proofs && i < publisher->proofs->len; i++)
        if (!add_neighbour(calendar, publisher->proofs->pdata[i], own, error))
            return false;
    return listed != NULL;
}

static int compare_dates(const void *a, const void *b)
{
    return day_of(*(gp_dated_puzzle *const *)a) - day_of(*(gp_dated_puzzle *const *)b);
}

static void settle_solution_dates(gp_calendar *calendar)
{
    for (unsigned i = 0; i < calendar->features->len; i++) {
        gp_dated_puzzle *feature = feature_at(calendar, i);
        gp_day day = (gp_day)g_date_get_julian(&feature->solution_date);
        while (!has_issue(calendar, day) && day < day_of(feature) + GP_CALENDAR_REACH_DAYS)
            day++;
        feature->solution_date = gp_day_date(day);
    }
}

/* The nth solution from one day goes under the nth puzzle of the issue that carries it, or under
 * its last. */
static void hand_out_solutions(gp_calendar *calendar)
{
    unsigned count = calendar->features->len, nth = 0;
    for (unsigned i = calendar->own; i < count; i++)
        g_ptr_array_add(calendar->solutions, g_ptr_array_new());
    for (unsigned i = 0; i < count; i++) {
        gp_dated_puzzle *solved = feature_at(calendar, i);
        nth = i && day_of(feature_at(calendar, i - 1)) == day_of(solved) ? nth + 1 : 0;
        GPtrArray *carrier = NULL;
        for (unsigned k = calendar->own, seen = 0; k < count && seen <= nth; k++) {
            if (g_date_compare(&feature_at(calendar, k)->date, &solved->solution_date) == 0) {
                carrier = calendar->solutions->pdata[k - calendar->own];
                seen++;
            }
        }
        if (carrier)
            g_ptr_array_add(carrier, solved);
    }
}

gp_calendar *gp_calendar_read(const gp_publisher *publisher, const gp_edition *edition,
                              const gp_template *template, gp_error *error)
{
    g_autoptr(gp_calendar) calendar = g_new(gp_calendar, 1);
    *calendar = (gp_calendar){
        .schedule = gp_schedule_read(template, error),
        .first = gp_day_of(edition->first_date),
        .last = gp_day_of(edition->last_date),
        .features = g_ptr_array_new_with_free_func(g_free),
        .solutions = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
        .covered = g_hash_table_new(NULL, NULL),
    };
    if (!calendar->schedule ||
        !add_neighbours(calendar, publisher, edition->publication, template, error))
        return NULL;
    g_ptr_array_sort(calendar->features, compare_dates); /* stable */
    calendar->own = calendar->features->len;
    if (!add_features(calendar, edition, calendar->last + 1, template, error))
        return NULL;
    settle_solution_dates(calendar);
    hand_out_solutions(calendar);
    return g_steal_pointer(&calendar);
}

void gp_calendar_free(gp_calendar *calendar)
{
    if (!calendar)
        return;
    gp_schedule_free(calendar->schedule);
    g_ptr_array_unref(calendar->features);
    g_ptr_array_unref(calendar->solutions);
    g_hash_table_unref(calendar->covered);
    g_free(calendar);
}

const gp_dated_puzzle *gp_calendar_puzzle(const gp_calendar *calendar, int slot)
{
    return feature_at(calendar, calendar->own + slot);
}

const GPtrArray *gp_calendar_solutions(const gp_calendar *calendar, int slot)
{
    return calendar->solutions->pdata[slot];
}

int gp_calendar_last_minutes(const gp_calendar *calendar)
{
    const gp_dated_puzzle *last = calendar->own ? feature_at(calendar, calendar->own - 1) : NULL;
    return last && day_of(last) > calendar->first - GP_WEEK_DAYS ? last->record.difficulty.minutes
                                                                 : 0;
}
