#include "formats/read/date_order.h"

#include "files/decoder.h"
#include "formats/read/calendar.h"
#include "formats/read/packed/walk.h"

#include <stdlib.h>
#include <string.h>

enum { MONTHS = 12 };

static bool name_has_date(const char *name, int year, int month, int day)
{
    static const char months[MONTHS][4] = {"jan", "feb", "mar", "apr", "may", "jun",
                                           "jul", "aug", "sep", "oct", "nov", "dec"};
    if (month < 1 || month > MONTHS)
        return false;
    /* Every number in two figures or more, and a month's name as its number. */
    g_autoptr(GString) figures = g_string_new(NULL);
    bool names_month = false;
    for (const char *at = name; *at;) {
        size_t length = strspn(at, "0123456789");
        g_string_append_len(g_string_append(figures, length == 1 ? "0" : ""), at, length);
        if (g_ascii_strncasecmp(at, months[month - 1], 3) == 0) {
            g_string_append_printf(figures, "<%02d>", month);
            names_month = true;
        }
        at += MAX(length, 1);
    }
    g_autofree char *plain = g_strdup_printf("%02d%02d%02d", year % 100, month, day);
    g_autofree char *day_before = g_strdup_printf("%02d<%02d>", day, month);
    g_autofree char *day_after = g_strdup_printf("<%02d>%02d", month, day);
    return strstr(figures->str, plain) ||
           (names_month && (strstr(figures->str, day_before) || strstr(figures->str, day_after)));
}

gp_date_order gp_order_by_name(const char *name, int first, int second, int year)
{
    return gp_proven_order(name_has_date(name, year, second, first) << GP_DATES_DAY_FIRST |
                           name_has_date(name, year, first, second) << GP_DATES_MONTH_FIRST);
}

gp_date_order gp_proven_order(unsigned orders)
{
    return orders == 1U << GP_DATES_DAY_FIRST     ? GP_DATES_DAY_FIRST
           : orders == 1U << GP_DATES_MONTH_FIRST ? GP_DATES_MONTH_FIRST
                                                  : GP_DATES_UNSTATED;
}

/* Takes a number of `fewest` to `most` figures off `*at`. Negative if there is none. */
static int take_number(const char **at, size_t fewest, size_t most)
{
    const char *start = *at;
    *at += strspn(start, "0123456789");
    size_t length = *at - start;
    return length >= fewest && length <= most ? (int)strtol(start, NULL, 10) : -1;
}

static bool take_separator(const char **at, char separator)
{
    if (**at != separator || !separator || !strchr("-/.", separator))
        return false;
    *at += 1 + ((*at)[1] == ' ');
    return true;
}

gp_date_proof gp_prove_date_order(const char *text, const char *name)
{
    gp_date_proof proof = {0};
    for (const char *at = text; (at = strpbrk(at, "0123456789"));) {
        bool is_start = at == text || !strchr("-/.", at[-1]);
        int first = take_number(&at, 1, 2);
        char separator = *at, date[GP_ENTRY_DATE_SIZE];
        int second =
            is_start && first > 0 && take_separator(&at, separator) ? take_number(&at, 1, 2) : -1;
        int year = second > 0 && take_separator(&at, separator) ? take_number(&at, 4, 4) : -1;
        bool day_first = gp_date_of_parts(year, second, first, date);
        bool month_first = gp_date_of_parts(year, first, second, date);
        gp_date_order order = day_first && month_first
                                  ? gp_order_by_name(name, first, second, year)
                                  : gp_proven_order(day_first << GP_DATES_DAY_FIRST |
                                                    month_first << GP_DATES_MONTH_FIRST);
        if (order != GP_DATES_UNSTATED)
            *(separator == '.' ? &proof.with_dots : &proof.with_others) |= 1U << order;
    }
    return proof;
}

static void survey(gp_read_run *run, const char *path)
{
    g_autoptr(gp_walk) walk = gp_walk_new(path, NULL, NULL);
    for (gp_member member; gp_walk_next(walk, &member);) {
        g_auto(gp_decoder) decoder;
        gp_decoder_open(&decoder, member.stream);
        gp_date_proof proof = gp_prove_date_order(decoder.text, member.name);
        run->proof.with_dots |= proof.with_dots;
        run->proof.with_others |= proof.with_others;
    }
}

gp_date_proof gp_prove_date_order_of_run(gp_read_run *run)
{
    /* A pipe cannot be read twice. */
    for (; run->paths && *run->paths; run->paths++)
        if (g_file_test(*run->paths, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR))
            survey(run, *run->paths);
    return run->proof;
}

bool gp_date_in_name(const char *name, char date[GP_ENTRY_DATE_SIZE])
{
    bool is_found = false;
    for (const char *at = name; (at = strpbrk(at, "0123456789"));) {
        const char *rest = at;
        int whole = take_number(&rest, 8, 8), year = take_number(&at, 4, 4);
        char separator = *at;
        if (whole > 0) {
            is_found |= gp_date_of_parts(whole / 10000, whole / 100 % 100, whole % 100, date);
        } else if (year > 0 && separator && strchr("-_./", separator)) {
            rest++;
            int month = take_number(&rest, 1, 2);
            int day = *rest++ == separator ? take_number(&rest, 1, 2) : -1;
            is_found |= gp_date_of_parts(year, month, day, date);
        }
    }
    return is_found;
}
