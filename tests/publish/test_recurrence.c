/* Dates that come round every year. */
#include "base/memory.h"
#include "publish/week/recurrence.h"
#include "tests/support/testing.h"

/* Every date of the year that the text stands for, as MM-DD. */
static char *dates_in(const char *text, int year)
{
    gp_day_span span;
    gp_error error;
    assert_ok(gp_span_read(text, &span, &error), error);
    g_autofree char *first = g_strdup_printf("%d-01-01", year),
                    *last = g_strdup_printf("%d-12-31", year);
    GString *dates = g_string_new("");
    char date[GP_DATE_SIZE];
    for (gp_day day = gp_day_of(first); day <= gp_day_of(last); day++)
        if (gp_span_holds(&span, day))
            g_string_append_printf(dates, "%s%s", dates->len ? " " : "",
                                   gp_day_write(day, date) + strlen("2000-"));
    return g_string_free(dates, false);
}

static void each_form_gives_its_dates(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int year;
        const char *dates;
    } cases[] = {
        /* The earliest and the latest, and the years of the calendar's two exceptions. */
        {"easter", 1818, "03-22"},
        {"easter", 2038, "04-25"},
        {"easter", 1954, "04-18"},
        {"easter", 1981, "04-19"},
        {"easter", 2049, "04-18"},
        {"easter", 2076, "04-19"},
        {"easter", 2027, "03-28"},
        {"Easter", 2028, "04-16"},
        {"easter", 2100, "03-28"},
        {"orthodox-easter", 2024, "05-05"},
        {"orthodox-easter", 2025, "04-20"},
        {"orthodox-easter+1", 2027, "05-03"},
        {"easter-2 .. easter+1", 2027, "03-26 03-27 03-28 03-29"},
        {"easter-46", 2028, "03-01"},
        {"easter-100", 2026, "12-18"},
        {"easter..03-30", 2027, "03-28 03-29 03-30"},
        {"easter..03-30", 2028, ""},
        {"11-thursday-4", 2027, "11-25"},
        {"11-thursday-4", 2029, "11-22"},
        {"05-monday-last", 2027, "05-31"},
        {"09-monday-1", 2025, "09-01"},
        {"02-29", 2027, ""},
        {"02-29", 2028, "02-29"},
        {"02-27..02-29", 2027, "02-27 02-28"},
        {"02-29..03-02", 2027, "03-01 03-02"},
        {"12-30..01-02", 2027, "01-01 01-02 12-30 12-31"},
        {"12-friday-last..01-01", 2027, "01-01 12-31"},
        {"2027-12-31..2028-01-01", 2028, "01-01"},
        {"2027-12-24", 2028, ""},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        g_autofree char *dates = dates_in(cases[i].text, cases[i].year);
        assert_that(g_str_equal(dates, cases[i].dates), "%s in %d: %s", cases[i].text,
                    cases[i].year, dates);
    }
}

static void other_text_is_refused(void **state)
{
    (void)state;
    static const char *const cases[] = {
        "",
        "..",
        "12-25..",
        "easter2",
        "easter+",
        "easter+201",
        "eastern",
        "13-monday-1",
        "05-monday-5",
        "05-monday-0",
        "05-moonday-1",
        "02-30",
        "2027-12-24..easter",
    };
    for (int i = 0; i < GP_LENGTH(cases); i++)
        assert_that(!gp_span_read(cases[i], &(gp_day_span){0}, &(gp_error){0}), "'%s' was read",
                    cases[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_gives_its_dates),
        cmocka_unit_test(other_text_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
