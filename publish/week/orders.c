#include "publish/week/orders.h"

#include "publish/week/entry.h"

/* In hundredths of a minute: the room kept for each harder day to come, and how far a day with no
 * upper limit may go when one follows it. */
enum { STEP_MINUTES = 50, HIGH_MINUTES = 2800 };

static bool can_rise(const gp_day_entry *entry)
{
    return !entry->given && entry->count == 1 && gp_target_is_classic(&entry->target);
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

bool gp_feature_order(const gp_feature *feature, gp_day day, gp_catalogue *catalogue,
                      GArray *orders, gp_error *error)
{
    gp_day first = gp_day_back_to(day, feature->settings->first_day);
    g_autoptr(GPtrArray) week = g_ptr_array_new();
    int begin = 0, end = 0; /* of the day's own entries */
    for (gp_day other = first; other < first + GP_WEEK_DAYS; other++) {
        const gp_day_line *line = gp_feature_line(feature, other);
        begin = other == day ? (int)week->len : begin;
        for (unsigned i = 0; line && i < line->entries->len; i++)
            g_ptr_array_add(week, &g_array_index(line->entries, gp_day_entry, i));
        end = other == day ? (int)week->len : end;
    }
    for (int i = begin; i < end; i++) {
        const gp_day_entry *entry = week->pdata[i];
        gp_order order = {.target = entry->target, .count = entry->count};
        if (feature->settings->rising)
            steer(&order, week, i);
        if (entry->pattern && !gp_order_draw(&order, entry->pattern, entry->folder, error))
            return false;
        if (entry->given && !gp_order_give(&order, catalogue, entry->given, entry->folder, error))
            return false;
        g_array_append_val(orders, order);
    }
    return true;
}

static void add_given_keys(const gp_day_line *line, gp_catalogue *catalogue, GPtrArray *keys)
{
    for (unsigned i = 0; i < line->entries->len; i++) {
        const gp_day_entry *entry = &g_array_index(line->entries, gp_day_entry, i);
        gp_order order = {.target = entry->target};
        if (entry->given)
            gp_order_give(&order, catalogue, entry->given, entry->folder, &(gp_error){0});
        for (int k = 0; k < order.count; k++)
            g_ptr_array_add(keys,
                            g_strdup(g_array_index(order.given, gp_record, k).keys.solution_key));
        gp_order_clear(&order);
    }
}

GPtrArray *gp_schedule_given_keys(const gp_schedule *schedule, gp_catalogue *catalogue)
{
    GPtrArray *keys = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < schedule->features->len; i++) {
        g_autoptr(GPtrArray) lines = gp_feature_lines(schedule->features->pdata[i]);
        for (unsigned k = 0; k < lines->len; k++)
            add_given_keys(lines->pdata[k], catalogue, keys);
    }
    return keys;
}
