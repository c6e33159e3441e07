#include "publish/week/day.h"

#include <stdlib.h>

enum { FIRST_YEAR = 1000, LAST_YEAR = 9000 };

gp_day gp_day_of(const char *text)
{
    static const char form[] = "0000-00-00";
    for (size_t i = 0; i < sizeof form; i++)
        if (form[i] == '0' ? !g_ascii_isdigit(text[i]) : text[i] != form[i])
            return 0;
    long year = strtol(text, NULL, 10), month = strtol(text + 5, NULL, 10);
    long day = strtol(text + 8, NULL, 10);
    if (year < FIRST_YEAR || year > LAST_YEAR || !g_date_valid_dmy(day, month, year))
        return 0;
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, day, month, year);
    return (gp_day)g_date_get_julian(&date);
}

bool gp_day_read(const char *text, gp_day *day, gp_error *error)
{
    *day = gp_day_of(text);
    return *day ||
           gp_fail_usage(error, "'%s' is not a date: write YYYY-MM-DD, as in 2027-12-06", text);
}

GDate gp_day_date(gp_day day)
{
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_julian(&date, day);
    return date;
}

char *gp_day_write(gp_day day, char text[GP_DATE_SIZE])
{
    GDate date = gp_day_date(day);
    g_snprintf(text, GP_DATE_SIZE, "%04d-%02d-%02d", g_date_get_year(&date),
               g_date_get_month(&date), g_date_get_day(&date));
    return text;
}

gp_day gp_day_today(const char *time_zone)
{
    g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(*time_zone ? time_zone : NULL);
    g_autoptr(GDateTime) now = zone ? g_date_time_new_now(zone) : g_date_time_new_now_utc();
    g_autofree char *text = g_date_time_format(now, "%F");
    return gp_day_of(text);
}

int gp_day_weekday(gp_day day)
{
    GDate date = gp_day_date(day);
    return (int)g_date_get_weekday(&date) - G_DATE_MONDAY;
}

gp_day gp_day_back_to(gp_day day, int weekday)
{
    return day - (gp_day_weekday(day) - weekday + GP_WEEK_DAYS) % GP_WEEK_DAYS;
}
