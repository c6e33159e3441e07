#include "formats/read/issue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MONTHS = 12, FIRST_YEAR = 1900, LAST_YEAR = 2200, CENTURY_TURN = 70, LONGEST_TEXT = 1000 };

#define START "(?<![\\w./-])"
#define END "(?![0-9]|[./-][0-9./-])"
#define MONTH "(?<m>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?"
#define DAY "(?<d>[0-9]{1,2})(?:st|nd|rd|th|\\.)?"
#define YEAR "(?<y>[0-9]{4}|[0-9]{2})"
#define YEAR_FIRST START "(?<y>[0-9]{4})(?<t>[-/.])(?<m>[0-9]{1,2})\\k<t>(?<d>[0-9]{1,2})" END
#define DAY_THEN_NAME START DAY "[ /-]?(?:of )?" MONTH ",?[ /-]?" YEAR END
#define NAME_THEN_DAY START MONTH "[ -]" DAY "(?:,|, | |-)(?<y>[0-9]{4})" END
#define UNORDERED START "(?<a>[0-9]{1,2})(?<s>[-/.]) ?(?<b>[0-9]{1,2})\\k<s> ?" YEAR END

typedef enum {
    DATE,
    DATE_IN_FIGURES,
    UNORDERED_DATE,
    NUMBER,
    SCIENTIFIC_NUMBER,
    NAMED_NUMBER,
    BARE_NUMBER
} pattern;

static const char *const patterns[] = {
    [DATE] = ("(?J)" YEAR_FIRST "|" UNORDERED "|" DAY_THEN_NAME "|" NAME_THEN_DAY),
    [DATE_IN_FIGURES] = "^(?<y>[0-9]{4})(?<m>[0-9]{2})(?<d>[0-9]{2})$",
    [UNORDERED_DATE] = (UNORDERED),
    [NUMBER] = "^(?:#|n[or°]\\.?)? ?([0-9]{1,9}|[0-9]{1,3}(?:[,.' ][0-9]{3}){1,2})(?:[.,]00?)?$",
    [SCIENTIFIC_NUMBER] = "^[1-9][.,](?<f>[0-9]+)e\\+0?(?<p>[0-8])$",
    [NAMED_NUMBER] = ("(?:#|\\b(?:no|nr|number|puzzle|sudoku|grid)\\b[.:]? ?)"
                      "([0-9]{1,3}(?:,[0-9]{3})\\b|[0-9]{1,9}\\b)"),
    [BARE_NUMBER] = "(?:^|[\\s,;|:\"])([0-9]{1,9})(?=$|[\\s,;|:\"]|\\.\\s)",
};
_Static_assert(GP_LENGTH(patterns) == GP_PATTERN_COUNT, "the reading keeps each pattern");

static GMatchInfo *match(gp_reading *reading, pattern which, const char *text)
{
    GRegex **regex = &reading->patterns[which];
    if (!*regex)
        *regex = g_regex_new(patterns[which], G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    GMatchInfo *found;
    g_regex_match(*regex, text, 0, &found);
    return found;
}

/* The value of a named group, which may be a month's name; -1 if it took no part. */
static int part(const GMatchInfo *found, const char *name)
{
    static const char months[] = "jan feb mar apr may jun jul aug sep oct nov dec";
    g_autofree char *text = g_match_info_fetch_named(found, name);
    if (!text || !*text)
        return -1;
    const char *month = strcasestr(months, text);
    return month ? (month - months) / 4 + 1 : (int)strtol(text, NULL, 10);
}

/* Settles 03/04/2024 into `*day` and `*month`. */
static bool order_parts(gp_reading *reading, gp_finding *finding, const GMatchInfo *found,
                        gp_date_order order, int *day, int *month)
{
    int a = part(found, "a"), b = part(found, "b");
    g_autofree char *typed = g_match_info_fetch(found, 0);
    bool has_century = part(found, "y") >= 100; /* without it, the year could be first too */
    if (order == GP_DATES_UNSTATED && has_century) {
        if (a > MONTHS || b > MONTHS || a == b) {
            order = a > MONTHS ? GP_DATES_DAY_FIRST : GP_DATES_MONTH_FIRST;
        } else if (reading->proven_order != GP_DATES_UNSTATED || strchr(typed, '.')) {
            order = reading->proven_order == GP_DATES_UNSTATED ? GP_DATES_DAY_FIRST
                                                               : reading->proven_order;
            gp_reading_notice(reading, GP_NOTICE_DATE_ORDER, finding->line,
                              "dates such as %s are read with the %s first; " GP_OPTION(
                                  "date-order") " changes that",
                              typed, order == GP_DATES_DAY_FIRST ? "day" : "month");
        }
    }
    if (order == GP_DATES_UNSTATED)
        return gp_finding_fail(
            finding, GP_FAULT_DATE,
            "the date %s is ambiguous: give " GP_OPTION("date-order") " dmy or mdy, "
                                                                      "or write it as YYYY-MM-DD",
            typed);
    *day = order == GP_DATES_DAY_FIRST ? a : b;
    *month = order == GP_DATES_DAY_FIRST ? b : a;
    return true;
}

static void take_date(gp_reading *reading, gp_finding *finding, const GMatchInfo *found,
                      gp_date_order order)
{
    int year = part(found, "y"), month = part(found, "m"), day = part(found, "d");
    if (day < 0 && !order_parts(reading, finding, found, order, &day, &month))
        return;
    if (year < 100)
        year += year < CENTURY_TURN ? 2000 : 1900;
    g_autofree char *typed = g_match_info_fetch(found, 0);
    if (year < FIRST_YEAR || year > LAST_YEAR || !g_date_valid_dmy(day, month, year)) {
        gp_finding_fail(finding, GP_FAULT_DATE, "there is no such date as %s", typed);
        return;
    }
    char date[GP_ENTRY_DATE_SIZE];
    g_snprintf(date, sizeof date, "%04d-%02d-%02d", year, month, day);
    if (finding->issue.date[0] && strcmp(finding->issue.date, date) != 0)
        gp_finding_fail(finding, GP_FAULT_DATE,
                        "two dates, %s and %s: keep one, or head its column 'date'",
                        finding->issue.date, date);
    memcpy(finding->issue.date, date, sizeof date);
}

/* How people, spreadsheets, R, pandas and databases write a value that is missing. */
static bool is_null(const char *text)
{
    static const char *const words[] = {"",    "-",   "n/a",  "#n/a", "na",
                                        "nan", "nat", "none", "null", "\\N"};
    for (int i = 0; i < GP_LENGTH(words); i++)
        if (g_ascii_strcasecmp(text, words[i]) == 0)
            return true;
    return false;
}

static void read_date_in(gp_reading *reading, gp_finding *finding, const char *text,
                         gp_date_order order)
{
    if (!reading->options.history || is_null(text))
        return;
    g_autofree char *start = g_strndup(text, LONGEST_TEXT);
    g_autoptr(GMatchInfo) written = match(reading, DATE, start);
    g_autoptr(GMatchInfo) figures = match(reading, DATE_IN_FIGURES, start);
    char excerpt[GP_EXCERPT_SIZE];
    bool is_serial = strspn(text, "0123456789") == 5;
    if (g_match_info_matches(written) || g_match_info_matches(figures))
        take_date(reading, finding, g_match_info_matches(written) ? written : figures, order);
    else
        gp_finding_fail(finding, GP_FAULT_DATE, "'%s' is not a date%s: write it as YYYY-MM-DD",
                        gp_excerpt(text, strlen(text), excerpt),
                        is_serial ? " but a spreadsheet's count of days" : "");
}

void gp_read_date(gp_reading *reading, gp_finding *finding, const char *text)
{
    read_date_in(reading, finding, text, reading->options.date_order);
}

void gp_read_ipuz_date(gp_reading *reading, gp_finding *finding, const char *text)
{
    read_date_in(reading, finding, text, GP_DATES_MONTH_FIRST);
}

static int64_t number_in(const GMatchInfo *found)
{
    g_autofree char *text = g_match_info_fetch(found, 1);
    int64_t number = 0;
    for (const char *at = text; *at; at++)
        if (g_ascii_isdigit(*at))
            number = number * 10 + *at - '0';
    return number;
}

/* 1.206E+03 is 1206, but 1.21E+03 has been rounded. */
static bool read_scientific(gp_reading *reading, const char *text, int64_t *number)
{
    g_autoptr(GMatchInfo) found = match(reading, SCIENTIFIC_NUMBER, text);
    if (!g_match_info_matches(found))
        return false;
    g_autofree char *decimals = g_match_info_fetch_named(found, "f");
    size_t power = part(found, "p"), length = strlen(decimals);
    if (length < power || strspn(decimals + power, "0") < length - power)
        return false;
    *number = text[0] - '0';
    for (size_t i = 0; i < power; i++)
        *number = *number * 10 + decimals[i] - '0';
    return true;
}

void gp_read_number(gp_reading *reading, gp_finding *finding, const char *text)
{
    if (!reading->options.history || is_null(text))
        return;
    g_autoptr(GMatchInfo) found = match(reading, NUMBER, text);
    char excerpt[GP_EXCERPT_SIZE];
    if (g_match_info_matches(found))
        finding->issue.number = number_in(found);
    else if (!read_scientific(reading, text, &finding->issue.number))
        gp_finding_fail(finding, GP_FAULT_DATE,
                        "the puzzle's number, '%s', is not a whole number of up to nine figures",
                        gp_excerpt(text, strlen(text), excerpt));
}

static void find_number(gp_reading *reading, gp_finding *finding, const char *text, bool takes_bare)
{
    g_autoptr(GMatchInfo) named = match(reading, NAMED_NUMBER, text);
    if (g_match_info_matches(named)) {
        finding->issue.number = number_in(named);
        return;
    }
    g_autoptr(GMatchInfo) bare = match(reading, BARE_NUMBER, text);
    if (!takes_bare || !g_match_info_matches(bare))
        return;
    int64_t number = number_in(bare);
    bool is_alone = !g_match_info_next(bare, NULL);
    finding->issue.number = is_alone ? number : GP_NO_NUMBER;
    gp_reading_notice(reading, GP_NOTICE_NUMBERS, finding->line,
                      "%s; a header that names the columns "
                      "'number', 'date' and 'puzzle' settles it",
                      is_alone ? "the whole number beside a puzzle is read as its number"
                               : "none of the whole numbers beside a puzzle is read as its number");
}

void gp_find_issue(gp_reading *reading, gp_finding *finding, const char *text,
                   bool takes_bare_number)
{
    if (!reading->options.history)
        return;
    g_autofree char *start = g_strndup(text, LONGEST_TEXT), *undated = g_strdup(start);
    bool wants_date = !finding->issue.date[0];
    g_autoptr(GMatchInfo) found = match(reading, DATE, start);
    for (int from, to; g_match_info_matches(found); g_match_info_next(found, NULL)) {
        if (wants_date)
            take_date(reading, finding, found, reading->options.date_order);
        if (g_match_info_fetch_pos(found, 0, &from, &to))
            memset(undated + from, ' ', to - from);
    }
    if (finding->issue.number == GP_NO_NUMBER)
        find_number(reading, finding, undated, takes_bare_number || finding->issue.date[0]);
}

void gp_infer_date_order(gp_reading *reading)
{
    reading->proven_order = GP_DATES_UNSTATED;
    if (!reading->options.history || reading->options.date_order != GP_DATES_UNSTATED)
        return;
    bool day_first = false, month_first = false;
    g_autoptr(GMatchInfo) found = match(reading, UNORDERED_DATE, reading->decoder.text);
    for (; g_match_info_matches(found); g_match_info_next(found, NULL)) {
        int year = part(found, "y");
        if (year >= FIRST_YEAR && year <= LAST_YEAR) {
            day_first |= part(found, "a") > MONTHS;
            month_first |= part(found, "b") > MONTHS;
        }
    }
    if (day_first != month_first)
        reading->proven_order = day_first ? GP_DATES_DAY_FIRST : GP_DATES_MONTH_FIRST;
}
