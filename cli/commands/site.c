#include "service/site.h"
#include "cli/options.h"
#include "cli/publishing.h"
#include "cli/report.h"

static const cli_option site_options[] = {
    {.name = "publication",
     .value = "NAME",
     .help = "Whose puzzles these are: a publication, or one of its clients (default: daily)"},
    {.name = "out",
     .letter = 'o',
     .value = "DIR",
     .help = "The site's folder, which must be given"},
    {.name = "today", .value = "DATE", .help = "Act as if this were today"},
    {.name = "url",
     .value = "ADDRESS",
     .help = "Where the folder is online, so that the links in its feeds are whole addresses"},
    {0},
};

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_site_request request = {
        .publication = cli_has(args, "publication") ? cli_text(args, "publication") : "daily",
        .out = cli_text(args, "out"),
        .url = cli_text(args, "url"),
    };
    if (!request.out || !*request.out)
        return gp_fail_usage(error, "name the site's folder with --out");
    gp_site_result result;
    if (!cli_day(args, "today", &request.today, error) ||
        !gp_make_site(call, &request, &result, error))
        return false;
    char today[GP_DATE_SIZE];
    cli_inform(args, "%s: %d %s up to %s; files written: %d, removed: %d", request.out,
               result.puzzles, result.puzzles == 1 ? "puzzle" : "puzzles",
               gp_day_write(result.today, today), result.changes.written, result.changes.removed);
    return true;
}

const cli_command cli_site_command = {
    .name = "site",
    .summary = "Write a publication's puzzles so far as a site for readers",
    .description =
        "Writes DIR/index.html with today's puzzles, a page for each puzzle and each month, "
        "today.html to embed, and the feeds feed.xml and feed.json. Readers can install the site "
        "and play offline.\n"
        "It holds nothing dated after today in schedule.time_zone, and no prize puzzle's solution "
        "before it is due. It suits cron: run it after midnight, and after a swap. It changes "
        "nothing in the catalogue, writes only the files that differ, and leaves other files in "
        "DIR alone.",
    .examples =
        {"gridpress week --start 2027-12-06 && gridpress site --today 2027-12-08 --out site"},
    .options = {site_options, cli_catalogue_options},
    .run = run,
};
