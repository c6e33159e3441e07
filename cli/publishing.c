#include "cli/publishing.h"

#include "cli/options.h"
#include "cli/report.h"

#include <inttypes.h>
#include <stdio.h>

const cli_option cli_publishing_options[] = {
    {.name = "template",
     .letter = 't',
     .value = "TEMPLATE",
     .help = "A template file, or a built-in one from 'gridpress template list'"},
    {.name = "set",
     .value = "SECTION.KEY=VALUE",
     .help = "Override one key of the template; may be repeated",
     .repeats = true},
    {.name = "formats",
     .value = "LIST",
     .help = "The files to write, separated by commas (default: those that the edition had, else "
             "pdf,png for a week and pdf for a book)",
     .choices = gp_file_type_name},
    {.name = "out", .value = "DIR", .help = "Where the edition's folder goes (default: out)"},
    {0},
};

const cli_option cli_choice_options[] = {
    {.name = "dry-run",
     .help = "Reserve nothing: write NAME-proof, marked PROOF, and print the --seed that makes it "
             "real"},
    {.name = "allow-repeats",
     .help = "Accept given puzzles that have been published, and let solutions repeat once a small "
             "shape has run out"},
    {.name = "effort",
     .value = "N",
     .help = "Give up on a rare target after N attempts in a row without a new puzzle"},
    {0},
};

static void print_folder(void *context, const gp_edition *edition, const char *folder)
{
    (void)context, (void)edition;
    cli_progress_clear();
    puts(folder);
    fflush(stdout); /* to keep its place among the messages; main() reports a failure */
}

bool cli_publisher_read(const cli_args *args, gp_publisher *publisher, gp_error *error)
{
    const char *out = cli_text(args, "out"), *formats = cli_text(args, "formats");
    *publisher = (gp_publisher){
        .out = out ? out : GP_DEFAULT_OUT,
        .dry_run = cli_has(args, "dry-run"),
        .allow_repeats = cli_has(args, "allow-repeats"),
        .edition_written = print_folder,
    };
    if (out && !*out)
        return gp_fail_usage(error, "--out is empty: name a folder");
    if (formats && !gp_file_types_parse(formats, &publisher->formats, error))
        return gp_fail_within(error, "--formats");
    return cli_seed(args, &publisher->seed, error) &&
           cli_integer(args, "effort", 1, INT64_MAX, &publisher->effort, error);
}

void cli_report_proofs(const cli_args *args, const gp_publisher *publisher, int proofs)
{
    if (!proofs)
        return;
    cli_inform(args, "Nothing was reserved. For the same puzzles, replace --dry-run with:");
    printf("--seed %" PRIu64 "\n", publisher->seed);
}

bool cli_day(const cli_args *args, const char *option, gp_day *day, gp_error *error)
{
    return !cli_has(args, option) || gp_day_read(cli_text(args, option), day, error) ||
           gp_fail_within(error, "--%s", option);
}
