#include "service/stats.h"
#include "cli/options.h"
#include "cli/output.h"
#include "render/week/keys.h"

#include <inttypes.h>

enum { BAR_WIDTH = 50, MOST_BARS = 16 };

static void print_bar(const char *label, const gp_holding *bin, int64_t longest)
{
    /* Rounded up, so that a single puzzle shows. */
    int64_t all = (bin->puzzles * BAR_WIDTH + longest - 1) / longest;
    int64_t unused = (bin->unused * BAR_WIDTH + longest - 1) / longest;
    printf("%7s %8" PRId64 "%s", label, bin->puzzles, all ? "  " : "");
    for (int i = 0; i < all; i++)
        putchar(i < unused ? '#' : '.');
    putchar('\n');
}

static void print_histogram(const gp_stats *stats)
{
    int end = GP_MINUTE_BINS;
    while (end > 0 && !stats->by_minutes[end - 1].puzzles)
        end--;
    if (!end)
        return;
    int width = (end + MOST_BARS - 1) / MOST_BARS;
    gp_holding bars[MOST_BARS] = {0};
    int64_t longest = 1;
    for (int minute = 0; minute < end; minute++) {
        gp_holding_add(&bars[minute / width], &stats->by_minutes[minute]);
        longest = MAX(longest, bars[minute / width].puzzles);
    }
    puts("\nminutes  classic  (# unused, . used)");
    for (int from = 0; from < end; from += width) {
        g_autofree char *label = from + width >= GP_MINUTE_BINS
                                     ? g_strdup_printf("%d+", from)
                                     : g_strdup_printf("%d-%d", from, from + width);
        print_bar(label, &bars[from / width], longest);
    }
}

static void print_totals(const gp_stats_result *result)
{
    const gp_holding *total = &result->total;
    printf("\npuzzles: %" PRId64 " (%" PRId64 " used, %" PRId64 " unused)\neditions: %" PRId64
           "\npublished solutions: %" PRId64 "\n",
           total->puzzles, total->puzzles - total->unused, total->unused, result->stats.editions,
           result->stats.published_solutions);
    if (*result->scarcest)
        printf("the stock lasts %" PRId64 " %s of '%s'; the first to run out: %s\n", result->weeks,
               result->weeks == 1 ? "week" : "weeks", result->template, result->scarcest);
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    static const gp_writer_plan defaults = {.format = GP_FORMAT_TABLE,
                                            .columns =
                                                "shape,grade,puzzles,used,unused,unused_on_grade",
                                            .own_columns = gp_shelf_columns,
                                            .no_puzzles = true};
    int format = GP_FORMAT_TABLE;
    gp_stats_request request = {.template = cli_text(args, "template")};
    g_autoptr(gp_writer) writer = cli_output_open(args, &defaults, &request.rows, error);
    if (!writer || !cli_choice(args, "format", &format, error))
        return false;
    request.counts_endurance = format == GP_FORMAT_TABLE;
    gp_stats_result result;
    if (!gp_count_stock(call, &request, &result, error) || !cli_output_finish(writer, error))
        return false;
    if (format == GP_FORMAT_TABLE) {
        print_histogram(&result.stats);
        print_totals(&result);
    }
    return true;
}

static const cli_option options[] = {
    {.name = "template",
     .value = "T",
     .help =
         "The week to count in: a built-in name or a file; by default " GP_DEFAULT_WEEK_TEMPLATE},
    {0},
};

const cli_command cli_stats_command = {
    .name = "stats",
    .summary = "Count the stock, and say how many weeks it lasts",
    .description = "Counts puzzles by shape and grade, used and unused. As a table it also draws "
                   "a histogram of solving times, and says how many weeks the stock could fill "
                   "before anything has to be generated.",
    .examples = {"gridpress gen -n 50 --store --quiet >/dev/null && gridpress stats",
                 "gridpress stats --format csv"},
    .options = {options, cli_output_options, cli_catalogue_options},
    .columns = {{"Columns", gp_shelf_columns}},
    .run = run,
};
