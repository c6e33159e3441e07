#include "formats/read/calendar.h"

#include <glib.h>

enum { FIRST_YEAR = 1900, LAST_YEAR = 2200 };

bool gp_date_of_parts(int year, int month, int day, char date[GP_ENTRY_DATE_SIZE])
{
    if (year < FIRST_YEAR || year > LAST_YEAR || month < 1 || month > 12 || day < 1 || day > 31 ||
        !g_date_valid_dmy(day, month, year))
        return false;
    g_snprintf(date, GP_ENTRY_DATE_SIZE, "%04d-%02d-%02d", year, month, day);
    return true;
}

bool gp_date_of_day_number(uint64_t number, char date[GP_ENTRY_DATE_SIZE])
{
    /* Smaller numbers are more likely years or issues that have strayed into the column. */
    enum { FIRST_OF_1950 = 18264, BEYOND = 100000 };
    if (number < FIRST_OF_1950 || number >= BEYOND)
        return false;
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_dmy(&day, 30, G_DATE_DECEMBER, 1899);
    g_date_add_days(&day, number);
    return gp_date_of_parts(g_date_get_year(&day), g_date_get_month(&day), g_date_get_day(&day),
                            date);
}
