#include "base/memory.h"
#include "cli/options.h"
#include "cli/report.h"
#include "service/upkeep.h"

#include <inttypes.h>

static bool verify(G_GNUC_UNUSED const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_verdict verdict;
    if (!gp_upkeep_verify(call, &verdict, error))
        return false;
    cli_progress_clear();
    printf("ok: puzzles %" PRId64 ", appearances %" PRId64 ", published solutions %" PRId64 "\n",
           verdict.puzzles, verdict.appearances, verdict.solutions);
    return true;
}

static bool back_up(const cli_args *args, const gp_call *call, gp_error *error)
{
    return gp_upkeep_back_up(call, cli_operands(args)[1], cli_has(args, "replace"), error);
}

static void print_shared(const char *id, const char *here, const char *there, void *context)
{
    (void)context;
    cli_progress_clear();
    printf("both published the solution of %s: here in %s, there in %s\n", id, here, there);
}

static bool merge(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_merger merger;
    if (!gp_upkeep_merge(call, cli_operands(args)[1], print_shared, &merger, error))
        return false;
    cli_progress_clear();
    printf("puzzles: %" PRId64 " added, %" PRId64 " already known\n"
           "editions: %" PRId64 " added, %" PRId64 " already known\n"
           "solutions that both have published: %" PRId64 "\n",
           merger.puzzles_added, merger.puzzles_known, merger.editions_added, merger.editions_known,
           merger.shared_solutions);
    return true;
}

static bool rerate(G_GNUC_UNUSED const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_rerating rerating;
    if (!gp_upkeep_rerate(call, &rerating, error))
        return false;
    cli_progress_clear();
    printf("%" PRId64 " rated, %" PRId64 " changed, %" PRId64 " in another grade\n",
           rerating.puzzles, rerating.changed, rerating.regraded);
    return true;
}

static const struct {
    const char *name;
    bool takes_file;
    cli_runner *run;
} actions[] = {
    {"verify", false, verify},
    {"backup", true, back_up},
    {"merge", true, merge},
    {"rerate", false, rerate},
};

static const char *action_name(int index)
{
    return index < GP_LENGTH(actions) ? actions[index].name : NULL;
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    const char *const *operands = cli_operands(args);
    if (!operands[0])
        return gp_fail_usage(error,
                             "db needs an action: verify, backup FILE, merge FILE or rerate");
    int chosen = gp_name_find(action_name, "action", operands[0], error);
    if (chosen < 0)
        return false;
    if (cli_operand_count(args) != 1 + actions[chosen].takes_file || (operands[1] && !*operands[1]))
        return gp_fail_usage(error, "'db %s' takes %s", actions[chosen].name,
                             actions[chosen].takes_file ? "the name of one file"
                                                        : "no file; name the catalogue with --db");
    if (cli_has(args, "replace") && actions[chosen].run != back_up)
        return gp_fail_usage(error, "--replace is only for 'db backup'; leave it out");
    return actions[chosen].run(args, call, error);
}

static const cli_option options[] = {
    {.name = "replace", .help = "Let backup replace an earlier catalogue of that name"},
    {0},
};

const cli_command cli_db_command = {
    .name = "db",
    .operands = "verify | backup FILE | merge FILE | rerate",
    .summary = "Check, copy, merge or rerate the catalogue",
    .description =
        "verify checks the file, solves every puzzle again, recomputes its keys and holds the "
        "ledger against the appearances. It changes nothing, and warns where an edition's folder "
        "lists other puzzles.\n"
        "backup copies the catalogue to FILE, safely even while other commands write to it.\n"
        "merge adds the puzzles and editions of the catalogue FILE, and lists the solutions that "
        "both have published.\n"
        "rerate rates every puzzle with this release. Editions keep the grades that they printed.",
    .examples = {"gridpress gen -n 5 --store && gridpress db verify",
                 "gridpress db backup --replace backup.db", "gridpress db merge backup.db"},
    .options = {options, cli_catalogue_options, cli_jobs_options},
    .actions = action_name,
    .run = run,
};
