#include "base/memory.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/publishing.h"
#include "cli/report.h"

static const cli_option edition_options[] = {
    {.name = "as", .value = "NAME", .help = "reprint: make a second edition of the same puzzles"},
    {.name = "keep-design",
     .help = "reprint: take only a book's printer, size and margins from --template"},
    {.name = "with",
     .value = "INPUT",
     .help = "swap: the new puzzle, rather than one like the old"},
    {.name = "never-printed",
     .help = "swap, withdraw: what is removed never went out, so it returns to stock"},
    {.name = "allow-repeats", .help = "swap: accept a solution that has been published"},
    {.name = "dry-run",
     .help = "swap, withdraw, exchange, restore: change nothing, and list the editions that it "
             "would touch"},
    {.name = "today",
     .value = "DATE",
     .help = "Act as if this were today, for the warning about a date that has passed"},
    {.name = "publication", .value = "NAME", .help = "list: only this publication's editions"},
    {0},
};

static bool list(const cli_args *args, const gp_call *call, gp_error *error)
{
    static const gp_writer_plan plan = {
        .format = GP_FORMAT_TABLE,
        .columns = "name,kind,first_date,last_date,puzzles,finished,reprint_of",
        .own_columns = gp_edition_columns,
        .no_puzzles = true,
    };
    gp_rows rows;
    g_autoptr(gp_writer) writer = cli_output_open(args, &plan, &rows, error);
    gp_edition_filter filter = {.publication = cli_text(args, "publication")};
    if (!writer || !gp_editions_list(call, &filter, &rows, error))
        return false;
    return cli_output_finish(writer, error);
}

static bool show(const cli_args *args, const gp_call *call, gp_error *error)
{
    static const gp_writer_plan plan = {
        .format = GP_FORMAT_TABLE,
        .columns = "slot,number,id,shape,grade,rating,minutes,hardest",
        .own_columns = gp_slot_columns,
    };
    gp_rows rows;
    g_autoptr(gp_writer) writer = cli_output_open(args, &plan, &rows, error);
    if (!writer || !gp_editions_show(call, cli_operands(args)[1], &rows, error))
        return false;
    return cli_output_finish(writer, error);
}

static bool reprint(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_reprint_request request = {.edition = cli_operands(args)[1],
                                  .reprint = {cli_text(args, "as"), cli_text(args, "template"),
                                              cli_texts(args, "set"),
                                              cli_has(args, "keep-design")}};
    return cli_publisher_read(args, &request.publisher, error) &&
           gp_editions_reprint(call, &request, error);
}

static void print_file(void *context, const char *path, bool is_removed)
{
    (void)context;
    cli_progress_clear();
    printf("%s %s\n", is_removed ? "removed" : "wrote", path);
}

static bool foresee(const gp_call *call, const gp_amend_request *request, gp_error *error)
{
    g_autoptr(GPtrArray) touched = gp_editions_foresee(call, request, error);
    cli_progress_clear();
    for (unsigned i = 0; touched && i < touched->len; i++) {
        const gp_edition *edition = touched->pdata[i];
        printf("would %s %s\n", edition->is_withdrawn ? "remove" : "write", edition->name);
    }
    return touched != NULL;
}

/* A change goes to the files where they are, and lists each one that it touches. */
static bool amend(gp_amendment_kind kind, const cli_args *args, const gp_call *call,
                  gp_error *error)
{
    const char *const *operands = cli_operands(args);
    gp_input with;
    gp_amend_request request = {
        .amendment = {kind, operands[1], operands[2], operands[2] ? operands[3] : NULL,
                      .never_printed = cli_has(args, "never-printed")},
        .with = cli_has(args, "with") ? &with : NULL,
    };
    if (!cli_publisher_read(args, &request.publisher, error) ||
        !cli_day(args, "today", &request.amendment.today, error) ||
        (request.with && !cli_input(args, "with", &with, error)))
        return false;
    request.publisher.out = cli_text(args, "out");
    request.publisher.edition_written = NULL;
    request.publisher.file_changed = print_file;
    return request.publisher.dry_run ? foresee(call, &request, error)
                                     : gp_editions_amend(call, &request, error);
}

enum { MOST_OWN_OPTIONS = 8 };

#define AMENDING "formats", "out", "dry-run", "today"

static const struct action {
    const char *name, *operands;
    int least, most; /* operands after the action */
    const char *options[MOST_OWN_OPTIONS + 1];
    cli_runner *run; /* NULL for an amendment */
    gp_amendment_kind kind;
} actions[] = {
    {"list", "", 0, 0, {"publication", "format", "columns"}, .run = list},
    {"show", " NAME", 1, 1, {"format", "columns"}, .run = show},
    {"reprint",
     " NAME",
     1,
     1,
     {"as", "keep-design", "template", "set", "formats", "out"},
     .run = reprint},
    {"swap",
     " NAME SLOT",
     2,
     2,
     {"with", "never-printed", "allow-repeats", "seed", AMENDING},
     .kind = GP_AMEND_SWAP},
    {"withdraw", " NAME [SLOT]", 1, 2, {"never-printed", AMENDING}, .kind = GP_AMEND_WITHDRAW},
    {"exchange", " NAME SLOT SLOT", 3, 3, {AMENDING}, .kind = GP_AMEND_EXCHANGE},
    {"restore", " NAME SLOT", 2, 2, {"seed", AMENDING}, .kind = GP_AMEND_RESTORE},
};

static const char *action_name(int index)
{
    return index < GP_LENGTH(actions) ? actions[index].name : NULL;
}

/* An option of another action would be ignored in silence. */
static bool check_options(const cli_args *args, const struct action *action, gp_error *error)
{
    for (int i = 0; i < GP_LENGTH(actions); i++)
        for (const char *const *option = actions[i].options; *option; option++)
            if (cli_has(args, *option) && !g_strv_contains(action->options, *option))
                return gp_fail_usage(error, "--%s is for 'edition %s', not 'edition %s'", *option,
                                     actions[i].name, action->name);
    return true;
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    const char *const *operands = cli_operands(args);
    int count = cli_operand_count(args) - 1;
    if (count < 0)
        return gp_fail_usage(
            error, "say what to do: list, show, reprint, swap, withdraw, exchange or restore");
    int index = gp_name_find(action_name, "action", operands[0], error);
    if (index < 0)
        return false;
    const struct action *action = &actions[index];
    if (count < action->least || count > action->most)
        return gp_fail_usage(error, "write: gridpress edition %s%s", action->name,
                             action->operands);
    if (!check_options(args, action, error))
        return false;
    return action->run ? action->run(args, call, error) : amend(action->kind, args, call, error);
}

const cli_command cli_edition_command = {
    .name = "edition",
    .operands = "list | show NAME | reprint NAME | swap NAME SLOT | withdraw NAME [SLOT] | "
                "exchange NAME SLOT SLOT | restore NAME SLOT",
    .summary = "List, reprint or change the weeks and books that have been made",
    .description =
        "list gives the editions, and show the puzzles of one. A SLOT is a date such as "
        "2027-12-06, with -2 for its second puzzle or -killer for a feature's, or a puzzle's "
        "number in a book.\n"
        "reprint writes the files again from the stored template, which --template and --set "
        "change. With --as it makes a second format or language of the same puzzles, recorded as a "
        "reprint.\n"
        "swap replaces one puzzle with another of its kind that keeps the edition rising. withdraw "
        "drops one day, and the others keep their numbers; with no SLOT it drops the edition and "
        "frees its name and dates. What these two remove stays retired, since it may have gone "
        "out. exchange has two days trade puzzles, also across weeks, and restore brings back a "
        "withdrawn day.\n"
        "All four rewrite and list every file affected, in reprints, clients and neighbouring "
        "weeks too, where those were last written unless --out is given. They warn of a date that "
        "has passed.",
    .examples = {"gridpress edition list", "gridpress edition show daily-2027-12-06",
                 "gridpress edition reprint daily-2027-12-06 --as daily-de --set text.language=de",
                 "gridpress edition swap daily-2027-12-06 2027-12-08",
                 "gridpress edition withdraw daily-2027-12-06 2027-12-10 --never-printed"},
    .options = {edition_options, cli_publishing_options, cli_output_options, cli_seed_options,
                cli_catalogue_options, cli_jobs_options},
    .columns = {{"Columns of list", gp_edition_columns},
                {"Further columns of show", gp_slot_columns}},
    .actions = action_name,
    .run = run,
};
