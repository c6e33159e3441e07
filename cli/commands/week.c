#include "cli/look.h"
#include "cli/options.h"
#include "cli/publishing.h"

enum { MOST_WEEKS = 5300 };

static const cli_option week_options[] = {
    {.name = "start", .value = "DATE", .help = "The first day of the first week, as YYYY-MM-DD"},
    {.name = "weeks", .value = "N", .help = "Make N weeks"},
    {.name = "publication",
     .value = "NAME",
     .help = "Whose weeks these are; sets schedule.publication (default: daily)"},
    {.name = "width",
     .value = "LENGTH",
     .help = "The column's width, as 85mm, 3.35in or 22p6; sets panel.width"},
    {.name = "language",
     .value = "CODE",
     .help = "The language of the text; sets text.language",
     .choices = gp_language_name_at},
    {.name = "word",
     .value = "WORDS",
     .help = "Print as Wordoku, hiding these words in turn; sets panel.words"},
    {.name = "symbols",
     .value = "SYMBOLS",
     .help = "Print letters, figures or the characters given; sets grid.symbols"},
    {.name = "today", .value = "DATE", .help = "Without --start, act as if this were today"},
    {0},
};

static const gp_shorthand shorthands[] = {
    {"publication", .key = "schedule.publication"},
    {"width", .key = "panel.width"},
    {"language", .key = "text.language"},
    {"word", .key = "panel.words"},
    {"symbols", .key = "grid.symbols"},
    {0},
};

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_weeks_request request = {.template = cli_template(args, shorthands)};
    int64_t weeks = 0;
    if (!cli_day(args, "start", &request.start, error) ||
        !cli_day(args, "today", &request.today, error) ||
        !cli_integer(args, "weeks", 1, MOST_WEEKS, &weeks, error))
        return false;
    if (request.start && request.today)
        return gp_fail_usage(error, "--today has no effect with --start: give one of the two");
    request.weeks = (int)weeks;
    int proofs;
    if (!cli_publisher_read(args, &request.publisher, error) ||
        !gp_make_weeks(call, &request, &proofs, error))
        return false;
    cli_report_proofs(args, &request.publisher, proofs);
    return true;
}

const cli_command cli_week_command = {
    .name = "week",
    .summary = "Make a newspaper's dated puzzles, a week at a time",
    .description =
        "Reserves a week's puzzles, from stock first, and writes DIR/PUBLICATION-STARTDATE/. For "
        "each day that holds DATE-puzzle, DATE-solution and DATE-panel in each format, and for the "
        "week proof.pdf and manifest.json. The folder's path is printed. Running it again gives "
        "the same puzzles, also with another look. Each [client] of the template gets its edition "
        "too.\n"
        "Without --start it suits cron: it finishes any unfinished edition, then makes every "
        "missing week from the current one to the last that starts within the template's "
        "lead_days, or with --weeks the next N that are missing.",
    .examples =
        {"gridpress week --start 2027-12-06",
         "gridpress week --publication courier --template weekdays --width 11p --formats eps",
         "gridpress week --start 2028-01-03 --language de --dry-run"},
    .options = {week_options, cli_publishing_options, cli_scale_options, cli_choice_options,
                cli_seed_options, cli_catalogue_options, cli_jobs_options},
    .run = run,
};
