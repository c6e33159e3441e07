/* The grids of a scan as findings. A page's number takes the place of a line's. */
#include "formats/read/issue.h"
#include "formats/scan/pages.h"
#include "formats/scan/scan.h"
#include "grid/rules.h"
#include "grid/text.h"

#include <string.h>

enum { MOST_DOUBTS_NAMED = 8 };

/* Each phrase is read alone, and the first date and the first number win: further off there may be
 * a closing date, or the number of yesterday's solution. */
static void take_issue(gp_reading *reading, gp_finding *finding, char **phrases, bool takes_number)
{
    for (; phrases && *phrases && !finding->fault; phrases++) {
        gp_issue before = finding->issue;
        if (!(*phrases)[strspn(*phrases, "0123456789")] && strlen(*phrases) < 10)
            gp_read_number(reading, finding, *phrases);
        else
            gp_find_issue(reading, finding, *phrases, false);
        if (before.number != GP_NO_NUMBER || !takes_number)
            finding->issue.number = before.number;
    }
}

static void describe_doubt(GString *text, const gp_scanned_cell *cell, int index)
{
    char name[GP_CELL_NAME_SIZE];
    g_string_append(text, gp_cell_name(GP_CLASSIC, index, name));
    if (cell->doubt == GP_DOUBT_RIVAL)
        g_string_append_printf(text, " is %d or %d", cell->digit, cell->rival);
    else if (cell->doubt == GP_DOUBT_FAINT)
        g_string_append_printf(text, " is empty or a faint %d", cell->rival);
    else if (cell->doubt == GP_DOUBT_ODD)
        g_string_append(text, " has something that is no printed digit");
    else
        g_string_append(text, " is hidden");
}

static void report_doubts(gp_finding *finding, const gp_scanned *grid, const char *label)
{
    g_autoptr(GString) text = g_string_new(NULL);
    char digits[GP_CLASSIC_CELLS + 1] = "";
    int doubts = 0;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        digits[cell] = gp_digit_symbol(grid->cells[cell].digit);
        if (grid->cells[cell].doubt && ++doubts <= MOST_DOUBTS_NAMED) {
            g_string_append(text, doubts > 1 ? ", " : "");
            describe_doubt(text, &grid->cells[cell], cell);
        }
    }
    if (doubts > MOST_DOUBTS_NAMED)
        g_string_append_printf(text, ", and %d more cells", doubts - MOST_DOUBTS_NAMED);
    gp_finding_fail(
        finding, GP_FAULT_DOUBTFUL,
        "%s is in doubt: %s. Compare this reading with the page, and give it as text: %s", label,
        text->str, digits);
}

static void show(const gp_reading *reading, const gp_finding *finding, const gp_scanned *grid)
{
    const gp_scan_watcher *watcher = reading->options.scan_watcher;
    if (!watcher)
        return;
    gp_entry entry;
    gp_entry_init(&entry, reading->name, grid->page);
    entry.record.puzzle = finding->puzzle;
    memcpy(entry.date, finding->issue.date, sizeof entry.date);
    entry.number = finding->issue.number;
    watcher->see(watcher->context, &entry, grid);
}

/* Returns whether a date or number came from pixels. */
static bool take_classic(gp_reading *reading, const gp_scanned *grid, const char *label)
{
    gp_finding *finding = gp_reading_add(reading, grid->page);
    finding->puzzle = gp_scanned_puzzle(grid);
    take_issue(reading, finding, grid->caption, true);
    bool has_issue = finding->issue.date[0] || finding->issue.number != GP_NO_NUMBER;
    take_issue(reading, finding, grid->heading, false);
    if (grid->kind == GP_SCANNED_DOUBTFUL)
        report_doubts(finding, grid, label);
    else if (grid->status != GP_STATUS_UNIQUE)
        gp_progress_warn(
            reading->options.progress,
            "%s:%d: %s is clear to read but has %s: it is misprinted or misread, or has rules that "
            "its picture does not show",
            reading->name, grid->page, label,
            grid->status == GP_STATUS_NONE ? "no solution" : "several solutions");
    show(reading, finding, grid);
    return has_issue && grid->is_caption_recognised;
}

/* One line for each kind of grid that is no puzzle. It is a warning if there is nothing else. */
static void tell_passed_over(const gp_reading *reading, const GArray *grids)
{
    static const char *const names[GP_SCANNED_KINDS] = {
        [GP_SCANNED_FULL] = "full, and so a solution",
        [GP_SCANNED_WORKED] = "an illustration",
        [GP_SCANNED_BLANK] = "empty",
        [GP_SCANNED_TABLE] = "cut off, or not of a Sudoku's size",
    };
    for (gp_scanned_kind kind = 0; kind < GP_SCANNED_KINDS; kind++) {
        int count = 0, first = 0, last = 0;
        for (unsigned i = 0; names[kind] && i < grids->len; i++) {
            const gp_scanned *grid = &g_array_index(grids, gp_scanned, i);
            if (grid->kind == kind) {
                last = grid->page;
                first = count++ ? first : last;
            }
        }
        if (count == 0)
            continue;
        g_autofree char *pages = first == last ? g_strdup_printf("page %d", first)
                                               : g_strdup_printf("pages %d to %d", first, last);
        (reading->end ? gp_progress_notice : gp_progress_warn)(
            reading->options.progress, "%s: %d %s on %s passed over as %s", reading->name, count,
            count == 1 ? "grid" : "grids", pages, names[kind]);
    }
}

static void take_grids(gp_reading *reading, const gp_scan *scan)
{
    const gp_progress *progress = reading->options.progress;
    bool has_recognised_issue = false;
    for (unsigned i = 0; i < scan->grids->len; i++) {
        const gp_scanned *grid = &g_array_index(scan->grids, gp_scanned, i);
        g_autofree char *label = g_strdup_printf("grid %d of page %d", grid->place, grid->page);
        if (gp_scanned_is_classic(grid))
            has_recognised_issue |= take_classic(reading, grid, label);
        else if (grid->kind == GP_SCANNED_VARIANT)
            gp_reading_reject(reading, grid->page, "%s cannot be read as a classic Sudoku: %s",
                              label, grid->reason);
        else if (grid->kind == GP_SCANNED_FAILURE)
            gp_reading_reject(reading, grid->page, "%s", grid->reason);
    }
    tell_passed_over(reading, scan->grids);
    if (scan->caption_failure.kind)
        gp_progress_warn(progress, "%s: dates and numbers beside the grids were not read: %s",
                         reading->name, scan->caption_failure.message);
    if (has_recognised_issue)
        gp_progress_notice(progress,
                           "%s: dates and numbers were read from pixels: look them over, since no "
                           "rule checks them",
                           reading->name);
    if (scan->grids->len == 0)
        gp_reading_reject(reading, 0,
                          "no grid was found in it: a grid must be ruled, whole and in focus");
}

static void *open_scan(gp_reading *reading)
{
    return reading;
}

/* All in one step, since a grid on any page may turn out to explain a puzzle on another. */
static bool step_scan(void *state)
{
    gp_reading *reading = state;
    const gp_read_options *options = &reading->options;
    if (options->shape && options->shape != GP_CLASSIC)
        return gp_reading_reject(
            reading, 0,
            "only classic puzzles can be read from a page, so leave out " GP_OPTION("shape"));
    g_auto(gp_scan) scan = {0};
    gp_error error;
    if (!gp_scan_read(&scan, reading->bytes, options->history, options->progress, &error))
        return gp_reading_reject(reading, 0, "%s", error.message);
    take_grids(reading, &scan);
    return false;
}

static void close_scan(G_GNUC_UNUSED void *state)
{
}

const gp_parser gp_scan_parser = {gp_pages_recognise, open_scan, step_scan, close_scan};
