#include "formats/read/issue.h"

#include "base/memory.h"
#include "formats/read/calendar.h"
#include "formats/read/date_order.h"

#include <stdlib.h>
#include <string.h>

enum { MONTHS = 12, CENTURY_TURN = 70, LONGEST_TEXT = 1000 };

#define START "(?<![\\w./-])"
#define END "(?![0-9]|[./-][0-9./-])"
/* How the months' names start, in the languages of western Europe. */
#define MONTH_NAMES                                                                                \
    "jan|ene|gen|feb|fév|fev|mar|mär|mrz|mrt|apr|avr|abr|may|mai|mei|mag|juin|jun|giu|juil|jul|" \
    "lug|"                                                                                         \
    "aug|aoû|aou|ago|sep|set|oct|okt|ott|out|nov|dec|dez|déc|dic"
#define MONTH "(?<m>" MONTH_NAMES ")[a-z]*\\.?"
#define DAY "(?<d>[0-9]{1,2})(?:st|nd|rd|th|er|\\.)?"
#define YEAR "(?<y>[0-9]{4}|[0-9]{2})"
#define YEAR_FIRST START "(?<y>[0-9]{4})(?<t>[-/.])(?<m>[0-9]{1,2})\\k<t>(?<d>[0-9]{1,2})" END
#define DAY_THEN_NAME START DAY "[ /-]?(?:of |de )?" MONTH ",?[ /-]?(?:de )?" YEAR END
#define IN_KANJI "(?<y>[0-9]{4})年 ?(?<m>[0-9]{1,2})月 ?(?<d>[0-9]{1,2})日"
#define NAME_THEN_DAY START MONTH "[ -]" DAY "(?:,|, | |-)(?<y>[0-9]{4})" END
#define UNORDERED START "(?<a>[0-9]{1,2})(?<s>[-/.]) ?(?<b>[0-9]{1,2})\\k<s> ?" YEAR END

typedef enum {
    DATE,
    DATE_IN_FIGURES,
    NUMBER,
    SCIENTIFIC_NUMBER,
    NAMED_NUMBER,
    BARE_NUMBER
} pattern;

static const char *const patterns[] = {
    [DATE] = ("(?J)" YEAR_FIRST "|" UNORDERED "|" DAY_THEN_NAME "|" NAME_THEN_DAY "|" IN_KANJI),
    [DATE_IN_FIGURES] = "^(?<y>[0-9]{4})(?<m>[0-9]{2})(?<d>[0-9]{2})$",
    [NUMBER] = "^(?:#|n[or°]\\.?)? ?([0-9]{1,9}|[0-9]{1,3}(?:[,.' ][0-9]{3}){1,2})(?:[.,]00?)?$",
    [SCIENTIFIC_NUMBER] = "^[1-9][.,](?<f>[0-9]+)e\\+0?(?<p>[0-8])$",
    [NAMED_NUMBER] =
        ("(?:#|(?:№|\\bn\\.?(?:°|º|o\\b))\\.? ?|\\b(?:no|nr|number|puzzle|sudoku|grid)\\b[.:]? ?)"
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
    static const char *const firsts[MONTHS] = {"jan",  "feb", "mar", "apr", "may", "juin",
                                               "juil", "aug", "sep", "oct", "nov", "dec"};
    g_autofree char *text = g_match_info_fetch_named(found, name);
    if (!text || !*text)
        return -1;
    const char *names = MONTH_NAMES, *month_name = strcasestr(names, text);
    int month = 0;
    while (month_name && month < MONTHS && strstr(names, firsts[month]) <= month_name)
        month++;
    return month_name ? month : (int)strtol(text, NULL, 10);
}

/* The order of a date that could be read both ways, by the nearest thing that shows it. */
static gp_date_order infer_order(gp_reading *reading, bool has_dots, const char **reason)
{
    *reason = "as this file's name or other dates show";
    if (reading->proven_order != GP_DATES_UNSTATED)
        return reading->proven_order;
    gp_date_proof proof = gp_prove_date_order_of_run(reading->options.run);
    gp_date_order order = gp_proven_order(has_dots ? proof.with_dots : proof.with_others);
    *reason = order == GP_DATES_UNSTATED ? "as is usual with dots" : "as the other files show";
    return order == GP_DATES_UNSTATED && has_dots ? GP_DATES_DAY_FIRST : order;
}

/* Settles 03/04/2024 into `*day` and `*month`. */
static bool order_parts(gp_reading *reading, gp_finding *finding, const GMatchInfo *found,
                        gp_date_order order, int *day, int *month)
{
    int a = part(found, "a"), b = part(found, "b"), year = part(found, "y");
    g_autofree char *typed = g_match_info_fetch(found, 0);
    bool has_century = year >= 100; /* without it, the year could be first too */
    if (order == GP_DATES_UNSTATED && has_century && (a > MONTHS || b > MONTHS || a == b))
        order = a > MONTHS ? GP_DATES_DAY_FIRST : GP_DATES_MONTH_FIRST;
    if (order == GP_DATES_UNSTATED) {
        const char *reason = "as this file's name shows";
        char date[GP_ENTRY_DATE_SIZE];
        order = has_century ? infer_order(reading, strchr(typed, '.'), &reason)
                : a == b && gp_date_in_name(reading->name, date)
                    ? GP_DATES_DAY_FIRST
                    : gp_order_by_name(reading->name, a, b, year);
        if (order != GP_DATES_UNSTATED)
            gp_reading_notice(reading, GP_NOTICE_DATE_ORDER, finding->line,
                              "dates such as %s are read with the %s first, %s; " GP_OPTION(
                                  "date-order") " changes that",
                              typed, order == GP_DATES_DAY_FIRST ? "day" : "month", reason);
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
    char date[GP_ENTRY_DATE_SIZE];
    if (!gp_date_of_parts(year, month, day, date)) {
        gp_finding_fail(finding, GP_FAULT_DATE, "there is no such date as %s", typed);
        return;
    }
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
    /* A spreadsheet's count of days, perhaps with a time as its fraction. */
    bool is_count = strspn(text, "0123456789") == 5 && (!text[5] || strchr(".,", text[5]));
    if (g_match_info_matches(written) || g_match_info_matches(figures))
        take_date(reading, finding, g_match_info_matches(written) ? written : figures, order);
    else if (!is_count || !gp_date_of_day_number(strtol(text, NULL, 10), finding->issue.date))
        gp_finding_fail(finding, GP_FAULT_DATE, "'%s' is not a date: write it as YYYY-MM-DD",
                        gp_excerpt(text, strlen(text), excerpt));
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

void gp_date_from_name(gp_reading *reading, gp_finding *finding)
{
    if (reading->options.history && !finding->fault && !finding->issue.date[0] &&
        gp_date_in_name(reading->name, finding->issue.date))
        gp_reading_notice(reading, GP_NOTICE_DATE_IN_NAME, finding->line,
                          "the puzzle has no date, so it takes %s from the file's name",
                          finding->issue.date);
}
