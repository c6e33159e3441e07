#include "formats/read/prose.h"

#include "base/memory.h"
#include "grid/id.h"

#include <string.h>

/* As many lines as this between two grids could be a third, in symbols that were not understood. */
enum { LINES_OF_A_GRID = 9, FEWEST_ROWS = 3 };

static const char *advice_on(const char *line)
{
    char id[GP_ID_SIZE];
    gp_error unused;
    if (strstr(line, "://"))
        return "this link does not carry its puzzle, and nothing is fetched: open it, and export "
               "the puzzle";
    return gp_id_read(line, id, &unused)
               ? "give ids as arguments, as xargs does"
               : "one is 81 cells on a line or nine rows of nine, and a comment starts with #";
}

static void reject_line(const gp_prose *prose, int64_t number, const char *excerpt)
{
    gp_reading_reject(prose->reading, number, "no puzzle in '%s': %s", excerpt, advice_on(excerpt));
}

static void reject_lines(gp_prose *prose, int count)
{
    for (int i = 0; i < count; i++)
        reject_line(prose, prose->lines[i].line, prose->lines[i].excerpt);
    prose->count = 0;
}

void gp_prose_add(gp_prose *prose, int64_t number, const char *line)
{
    enum { MANY_FIGURES = 4, FIGURES_OF_A_GRID = 40, LONGEST_WORD = 200 };
    size_t figures = 0;
    for (const char *at = line; *at; at++)
        figures += g_ascii_isdigit(*at);
    /* No title is like this, but a broken link or line of JSON is. */
    bool is_code = strpbrk(line, "[{:")
                       ? figures >= FIGURES_OF_A_GRID || strcspn(line, " ") > LONGEST_WORD
                       : strcspn(line, " \t,;") > LONGEST_WORD;
    if (is_code && !prose->reading->is_program) {
        char excerpt[GP_EXCERPT_SIZE];
        reject_line(prose, number, gp_excerpt(line, strlen(line), excerpt));
        return;
    }
    prose->figured_lines =
        (prose->count > 0 ? prose->figured_lines : 0) +
        (figures >= MANY_FIGURES && figures * 3 >= strlen(line) && !gp_prose_is_date(line));
    if (prose->count == GP_MAX_PROSE_LINES && prose->above == GP_NEIGHBOUR_RECORD &&
        !prose->reading->is_program)
        reject_lines(prose, prose->count);
    if (prose->count == GP_MAX_PROSE_LINES)
        return;
    prose->lines[prose->count].line = number;
    /* A sheet pads a title with empty cells. */
    const char *start = line + strspn(line, ",;"), *end = start + strlen(start);
    while (end > start && strchr(",;", end[-1]))
        end--;
    end += strlen(end) == 1; /* but one comma is punctuation */
    gp_excerpt(start, end - start, prose->lines[prose->count++].excerpt);
}

void gp_prose_settle(gp_prose *prose, gp_neighbour below)
{
    gp_neighbour above = prose->above;
    prose->above = below;
    if (prose->count == 0)
        return;
    gp_reading *reading = prose->reading;
    bool is_alone = above == GP_NEIGHBOUR_NONE && below == GP_NEIGHBOUR_NONE;
    if (is_alone && reading->is_inner && prose->figured_lines < FEWEST_ROWS)
        gp_progress_notice(reading->options.progress, "%s: passed over, since it is only text",
                           reading->name);
    else if (above == GP_NEIGHBOUR_RECORD && below != GP_NEIGHBOUR_GRID && !reading->is_program)
        reject_lines(prose, prose->count);
    else if (is_alone || (above && prose->count >= LINES_OF_A_GRID && !reading->is_program))
        reject_lines(prose, 1);
    else if (!reading->is_program)
        gp_reading_notice(prose->reading, GP_NOTICE_TEXT, prose->lines[0].line,
                          "text such as '%s' is read as a title", prose->lines[0].excerpt);
    prose->count = 0;
}

bool gp_prose_is_remark(const char *line)
{
    static const char *const patterns[] = {
        "; *",
        "% *",
        "sep=?",
        "Number of *: *",
        "Difficulty: *",
        "Time: * milliseconds",
        "The solution to the puzzle is unique.",
        "There are * solutions to the puzzle.",
        "Puzzle has no solution.",
        "Puzzle is not possible.",
        "* puzzle* in * seconds.",
        "*. Round: *",
    };
    for (int i = 0; i < GP_LENGTH(patterns); i++)
        if (g_pattern_match_simple(patterns[i], line))
            return true;
    return gp_prose_is_move(line);
}

bool gp_prose_is_move(const char *line)
{
    size_t figures = line[0] && strchr("IE", line[0]) ? strspn(line + 1, "0123456789") : 0;
    return (figures >= 3 && !line[1 + figures + strspn(line + 1 + figures, " ")]) ||
           (strspn(line, "ABCDEFGHIJKLMNOPQRSTUVWXYZ ") == 8 &&
            g_pattern_match_simple("*:*:*", line) && line[8] == ':');
}

bool gp_prose_is_rule(const char *line)
{
    size_t length = strlen(line);
    return strspn(line, "-+=~*_.:'`|!#/\\ \t,;\"") == length &&
           (strpbrk(line, "+=~") || (strstr(line, "--") && strpbrk(line, ".*")));
}

bool gp_prose_is_date(const char *line)
{
    static const char *const patterns[] = {"20yy-mm-dd", "19yy-mm-dd", "dd.mm.20yy",
                                           "dd.mm.19yy", "dd-mm-20yy", "dd-mm-19yy"};
    for (int i = 0; i < GP_LENGTH(patterns); i++) {
        const char *wanted = patterns[i], *at = line + strspn(line, " \t,;\"");
        while (*wanted && (g_ascii_isalpha(*wanted) ? g_ascii_isdigit(*at) : *at == *wanted))
            wanted++, at++;
        if (!*wanted && (!*at || strchr(" \t,;\"", *at)))
            return true;
    }
    return false;
}
