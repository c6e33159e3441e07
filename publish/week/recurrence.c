#include "publish/week/recurrence.h"

#include "base/memory.h"

#include <string.h>

enum {
    MOST_DAYS_FROM_EASTER = 200,
    MOST_WEEKS_IN_EVERY_MONTH = 4,
    MONTHS = 12,
    MOST_DRIFT_DAYS = 60, /* more than the date of Easter varies */
};

static bool read_easter(const char *text, gp_recurrence *date)
{
    static const struct {
        const char *name;
        int kind;
    } feasts[] = {{"easter", GP_EASTER}, {"orthodox-easter", GP_ORTHODOX_EASTER}};
    for (int i = 0; i < GP_LENGTH(feasts); i++) {
        if (!g_str_has_prefix(text, feasts[i].name))
            continue;
        const char *rest = text + strlen(feasts[i].name);
        gint64 days = 0;
        bool is_read = !*rest || (strchr("+-", *rest) &&
                                  g_ascii_string_to_signed(rest, 10, -MOST_DAYS_FROM_EASTER,
                                                           MOST_DAYS_FROM_EASTER, &days, NULL));
        *date = (gp_recurrence){.kind = feasts[i].kind, .day = (int)days};
        return is_read;
    }
    return false;
}

static bool read_nth_weekday(const char *text, gp_recurrence *date)
{
    g_auto(GStrv) parts = g_strsplit(text, "-", -1);
    if (g_strv_length(parts) != 3)
        return false;
    gint64 month, nth = 0;
    int weekday = gp_name_find(gp_weekday_name, "weekday", parts[1], &(gp_error){0});
    if (weekday < 0 || !g_ascii_string_to_signed(parts[0], 10, 1, MONTHS, &month, NULL) ||
        !(g_str_equal(parts[2], "last") ||
          g_ascii_string_to_signed(parts[2], 10, 1, MOST_WEEKS_IN_EVERY_MONTH, &nth, NULL)))
        return false;
    *date = (gp_recurrence){GP_NTH_WEEKDAY, (int)month, weekday, (int)nth};
    return true;
}

static bool read_date(const char *typed, gp_recurrence *date, gp_error *error)
{
    g_autofree char *text = g_strstrip(g_ascii_strdown(typed, -1));
    g_autofree char *in_leap_year = g_strconcat("2000-", text, NULL);
    if (gp_day_of(text)) {
        *date = (gp_recurrence){GP_ONCE, .day = gp_day_of(text)};
    } else if (gp_day_of(in_leap_year)) {
        GDate example = gp_day_date(gp_day_of(in_leap_year));
        *date =
            (gp_recurrence){GP_YEARLY, g_date_get_month(&example), .day = g_date_get_day(&example)};
    } else if (!read_easter(text, date) && !read_nth_weekday(text, date)) {
        return gp_fail(error,
                       "'%s' is not a date: write YYYY-MM-DD, or for every year MM-DD, easter, "
                       "easter-2 (up to %d days either way), 11-thursday-4 or 05-monday-last",
                       text, MOST_DAYS_FROM_EASTER);
    }
    return true;
}

bool gp_span_read(const char *text, gp_day_span *span, gp_error *error)
{
    const char *dots = strstr(text, "..");
    g_autofree char *first = g_strndup(text, dots ? (size_t)(dots - text) : strlen(text));
    if (!read_date(first, &span->first, error) ||
        !read_date(dots ? dots + strlen("..") : text, &span->last, error))
        return false;
    if ((span->first.kind == GP_ONCE) != (span->last.kind == GP_ONCE))
        return gp_fail(error, "'%s' has a year at one end only", text);
    if (span->first.kind == GP_ONCE && span->first.day > span->last.day)
        return gp_fail(error, "'%s' ends before it starts", text);
    return true;
}

/* `day` may lie past the month's end. */
static gp_day day_in(int year, int month, int day)
{
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, 1, month, year);
    return (gp_day)g_date_get_julian(&date) + day - 1;
}

/* The Sunday after the church's full moon, which falls some days after 21 March. The Gregorian
 * calendar corrects the Julian one's 19-year cycle for the leap days that it drops, and for the
 * moon's own drift. */
static gp_day easter_in(int year, bool is_orthodox)
{
    int golden = year % 19, century = year / 100;
    int dropped_days = century - century / 4 - 2;
    int correction = is_orthodox ? 0 : dropped_days + 2 - (8 * century + 13) / 25;
    int moon = (19 * golden + 15 + correction) % 30;
    if (is_orthodox)
        moon += dropped_days;
    else if (moon == 29 || (moon == 28 && golden > 10))
        moon--;
    return gp_day_back_to(day_in(year, 3, 21) + moon + GP_WEEK_DAYS, GP_WEEK_DAYS - 1);
}

/* Where a year has no 29 February, a span from it starts a day later, and one to it ends a day
 * sooner. */
static gp_day occurrence(const gp_recurrence *date, int year, bool is_end)
{
    if (date->kind == GP_EASTER || date->kind == GP_ORTHODOX_EASTER)
        return easter_in(year, date->kind == GP_ORTHODOX_EASTER) + date->day;
    int length = g_date_get_days_in_month(date->month, year);
    if (date->kind == GP_YEARLY)
        return day_in(year, date->month, is_end ? MIN(date->day, length) : date->day);
    return gp_day_back_to(day_in(year, date->month, date->day ? date->day * GP_WEEK_DAYS : length),
                          date->weekday);
}

static bool crosses_new_year(const gp_day_span *span)
{
    enum { LEAP_YEAR = 2000 };
    bool is_fixed = span->first.kind == GP_YEARLY && span->last.kind == GP_YEARLY;
    return occurrence(&span->first, LEAP_YEAR, false) - occurrence(&span->last, LEAP_YEAR, true) >
           (is_fixed ? 0 : MOST_DRIFT_DAYS);
}

bool gp_span_holds(const gp_day_span *span, gp_day day)
{
    if (span->first.kind == GP_ONCE)
        return day >= span->first.day && day <= span->last.day;
    GDate date = gp_day_date(day);
    int own_year = g_date_get_year(&date), years = crosses_new_year(span);
    for (int year = own_year - 1; year <= own_year + 1; year++)
        if (day >= occurrence(&span->first, year, false) &&
            day <= occurrence(&span->last, year + years, true))
            return true;
    return false;
}
