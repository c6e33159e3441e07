#include "publish/week/schedule.h"

#include "publish/week/entry.h"
#include "render/week/keys.h"

#include <string.h>

/* In hundredths of a minute: the room kept for each harder day to come, and how far a day with no
 * upper limit may go when one follows it. */
enum { STEP_MINUTES = 50, HIGH_MINUTES = 2800 };

typedef struct {
    char first[GP_DATE_SIZE], last[GP_DATE_SIZE]; /* whole dates, or MM-DD for every year */
} skipped_span;

struct gp_schedule {
    const gp_template *template;
    GArray *weekdays[GP_WEEK_DAYS]; /* of gp_day_entry */
    GHashTable *dates;              /* the same, by gp_day */
    GArray *skipped;
    unsigned prize_weekdays;
};

static GArray *read_entries(const gp_schedule *schedule, const char *key, gp_error *error)
{
    g_auto(GStrv) items = gp_template_list(schedule->template, key);
    GArray *entries =
        gp_day_entries_read(items, gp_template_folder(schedule->template, key),
                            gp_template_choice(schedule->template, "schedule.symmetry"), error);
    if (!entries)
        gp_template_blame(schedule->template, key, error);
    return entries;
}

static bool read_days(gp_schedule *schedule, gp_error *error)
{
    bool has_puzzles = false;
    for (int weekday = 0; weekday < GP_WEEK_DAYS; weekday++) {
        g_autofree char *key = g_strconcat("schedule.", gp_weekday_name(weekday), NULL);
        schedule->weekdays[weekday] = read_entries(schedule, key, error);
        if (!schedule->weekdays[weekday])
            return false;
        has_puzzles |= schedule->weekdays[weekday]->len > 0;
    }
    g_auto(GStrv) dates = gp_template_matches(schedule->template, "dates.*");
    for (char **date = dates; *date; date++) {
        g_autofree char *key = g_strconcat("dates.", *date, NULL);
        gp_day day;
        if (!gp_day_read(*date, &day, error))
            return gp_template_blame(schedule->template, key, error);
        GArray *entries = read_entries(schedule, key, error);
        if (!entries)
            return false;
        g_hash_table_insert(schedule->dates, GINT_TO_POINTER(day), entries);
    }
    return has_puzzles || gp_fail(error, "the schedule has no puzzle on any day of the week: set "
                                         "one, as in schedule.monday=easy");
}

static bool read_span_end(const char *text, char end[GP_DATE_SIZE], gp_error *error)
{
    g_autofree char *in_leap_year = g_strconcat("2000-", text, NULL);
    g_strlcpy(end, text, GP_DATE_SIZE);
    return gp_day_of(text) || gp_day_of(in_leap_year) ||
           gp_fail(error, "'%s' is not a date: write YYYY-MM-DD, or MM-DD for every year", text);
}

static bool read_span(const char *text, skipped_span *span, gp_error *error)
{
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    if (!read_span_end(g_strstrip(ends[0]), span->first, error) ||
        !read_span_end(ends[1] ? g_strstrip(ends[1]) : ends[0], span->last, error))
        return false;
    if (strlen(span->first) != strlen(span->last))
        return gp_fail(error, "'%s' has a year at one end only", text);
    return !gp_day_of(span->first) || strcmp(span->first, span->last) <= 0 ||
           gp_fail(error, "'%s' ends before it starts", text);
}

static bool read_skipped(gp_schedule *schedule, gp_error *error)
{
    g_auto(GStrv) items = gp_template_list(schedule->template, "schedule.skip_dates");
    for (char **item = items; *item; item++) {
        skipped_span span;
        if (!read_span(*item, &span, error))
            return gp_template_blame(schedule->template, "schedule.skip_dates", error);
        g_array_append_val(schedule->skipped, span);
    }
    return true;
}

static bool read_prize_days(gp_schedule *schedule, gp_error *error)
{
    g_auto(GStrv) items = gp_template_list(schedule->template, "prize.days");
    for (char **item = items; *item; item++) {
        if (g_ascii_strcasecmp(*item, "all") == 0) {
            schedule->prize_weekdays = ~0U;
            continue;
        }
        int weekday = gp_name_find(gp_weekday_name, "weekday", *item, error);
        if (weekday < 0)
            return gp_template_blame(schedule->template, "prize.days", error);
        schedule->prize_weekdays |= 1U << weekday;
    }
    return true;
}

gp_schedule *gp_schedule_read(const gp_template *template, gp_error *error)
{
    g_autoptr(gp_schedule) schedule = g_new0(gp_schedule, 1);
    schedule->template = template;
    schedule->dates = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    schedule->skipped = g_array_new(FALSE, FALSE, sizeof(skipped_span));
    bool is_read = read_days(schedule, error) && read_skipped(schedule, error) &&
                   read_prize_days(schedule, error);
    return is_read ? g_steal_pointer(&schedule) : NULL;
}

void gp_schedule_free(gp_schedule *schedule)
{
    if (!schedule)
        return;
    for (int weekday = 0; weekday < GP_WEEK_DAYS; weekday++)
        g_clear_pointer(&schedule->weekdays[weekday], g_array_unref);
    g_hash_table_unref(schedule->dates);
    g_array_unref(schedule->skipped);
    g_free(schedule);
}

static bool is_skipped(const gp_schedule *schedule, gp_day day)
{
    char date[GP_DATE_SIZE];
    gp_day_write(day, date);
    for (unsigned i = 0; i < schedule->skipped->len; i++) {
        const skipped_span *span = &g_array_index(schedule->skipped, skipped_span, i);
        const char *tail = date + strlen(date) - strlen(span->first);
        bool has_begun = strcmp(tail, span->first) >= 0,
             has_not_ended = strcmp(tail, span->last) <= 0;
        bool crosses_new_year = strcmp(span->first, span->last) > 0;
        if (crosses_new_year ? has_begun || has_not_ended : has_begun && has_not_ended)
            return true;
    }
    return false;
}

/* NULL past the day's last. */
static const gp_day_entry *entry_at(const gp_schedule *schedule, gp_day day, unsigned index)
{
    const GArray *entries = g_hash_table_lookup(schedule->dates, GINT_TO_POINTER(day));
    if (!entries)
        entries = schedule->weekdays[gp_day_weekday(day)];
    return index < entries->len && !is_skipped(schedule, day)
               ? &g_array_index(entries, gp_day_entry, index)
               : NULL;
}

int gp_schedule_count(const gp_schedule *schedule, gp_day day)
{
    int count = 0;
    for (unsigned i = 0; entry_at(schedule, day, i); i++)
        count += entry_at(schedule, day, i)->count;
    return count;
}

GArray *gp_schedule_targets(const gp_schedule *schedule)
{
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(gp_target));
    for (int weekday = 0; weekday < GP_WEEK_DAYS; weekday++) {
        for (unsigned i = 0; i < schedule->weekdays[weekday]->len; i++) {
            const gp_day_entry *entry =
                &g_array_index(schedule->weekdays[weekday], gp_day_entry, i);
            for (int n = 0; !entry->given && !entry->pattern && n < entry->count; n++)
                g_array_append_val(targets, entry->target);
        }
    }
    return targets;
}

bool gp_schedule_is_prize(const gp_schedule *schedule, gp_day day)
{
    return schedule->prize_weekdays >> gp_day_weekday(day) & 1;
}

int gp_schedule_solution_delay(const gp_schedule *schedule, gp_day day)
{
    if (gp_schedule_is_prize(schedule, day))
        return gp_template_integer(schedule->template, "prize.solution_after");
    return gp_template_choice(schedule->template, "solution.when") == GP_SOLUTION_SAME_DAY ? 0 : 1;
}

static bool can_rise(const gp_day_entry *entry)
{
    return !entry->given && entry->count == 1 &&
           (!entry->target.shape || entry->target.shape == GP_CLASSIC);
}

static bool rises(const gp_day_entry *from, const gp_day_entry *to)
{
    const gp_target *a = &from->target, *b = &to->target;
    return can_rise(from) && can_rise(to) &&
           (b->grade == GP_ANY ? a->grade == GP_ANY : b->grade >= a->grade) &&
           b->rating.most >= a->rating.least &&
           gp_order_minutes(b).most > gp_order_minutes(a).least;
}

/* Has the entry at `index` of a week's entries top the one before, and leave room for those
 * after. */
static void steer(gp_order *order, const GPtrArray *week, int index)
{
    const gp_day_entry *const *entries = (const gp_day_entry *const *)week->pdata;
    order->harder_than_previous = index > 0 && rises(entries[index - 1], entries[index]);
    int top = index;
    while (top + 1 < (int)week->len && rises(entries[top], entries[top + 1]))
        top++;
    int ceiling = INT_MAX;
    for (int i = top; i > index; i--) {
        gp_range minutes = gp_order_minutes(&entries[i]->target);
        ceiling = MIN(ceiling, minutes.most);
        ceiling = ceiling == INT_MAX ? MAX(HIGH_MINUTES, minutes.least) : ceiling - STEP_MINUTES;
        order->below_minutes = ceiling;
        order->harder_to_come += entries[i]->target.grade == order->target.grade;
    }
}

bool gp_schedule_order(const gp_schedule *schedule, gp_day day, gp_catalogue *catalogue,
                       GArray *orders, gp_error *error)
{
    gp_day first =
        gp_day_back_to(day, gp_template_choice(schedule->template, "schedule.first_day"));
    g_autoptr(GPtrArray) week = g_ptr_array_new();
    int today = 0;
    for (gp_day other = first; other < first + GP_WEEK_DAYS; other++) {
        today = other == day ? (int)week->len : today;
        for (unsigned i = 0; entry_at(schedule, other, i); i++)
            g_ptr_array_add(week, (void *)entry_at(schedule, other, i));
    }
    const gp_day_entry *entry;
    for (int i = 0; (entry = entry_at(schedule, day, i)); i++) {
        gp_order order = {.target = entry->target, .count = entry->count};
        if (gp_template_boolean(schedule->template, "schedule.rising"))
            steer(&order, week, today + i);
        if (entry->pattern && !gp_order_draw(&order, entry->pattern, entry->folder, error))
            return false;
        if (entry->given && !gp_order_give(&order, catalogue, entry->given, entry->folder, error))
            return false;
        g_array_append_val(orders, order);
    }
    return true;
}
