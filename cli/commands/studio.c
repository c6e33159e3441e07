#include "studio/studio.h"
#include "cli/options.h"
#include "cli/report.h"

#include <signal.h>

enum { MOST_PORT = 65535 };

/* The browser must not inherit the signals that this process blocks. */
static void unblock_signals(void *signals)
{
    sigprocmask(SIG_UNBLOCK, signals, NULL);
}

static void open_browser(const cli_args *args, char *address, sigset_t *blocked)
{
    char *words[] = {"xdg-open", address, NULL};
    if (!g_spawn_async(NULL, words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL,
                       unblock_signals, blocked, NULL, NULL))
        cli_inform(args,
                   "Open that address in your browser; the package xdg-utils would do it for you.");
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    int64_t port = 0;
    if (cli_operand_count(args) > 1)
        return gp_fail_usage(error, "studio works in one folder, not %d", cli_operand_count(args));
    if (!cli_integer(args, "port", 0, MOST_PORT, &port, error))
        return false;
    /* Blocked before any thread starts, so that only the wait below hears them. */
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    studio_server *server =
        studio_start(call, cli_operand_count(args) ? cli_operands(args)[0] : ".", (int)port, error);
    if (!server)
        return false;
    g_autofree char *address = studio_address(server);
    puts(address);
    fflush(stdout); /* main() reports a failure */
    cli_inform(args, "The studio is running. Press Ctrl-C here to stop it.");
    if (!cli_has(args, "no-browser"))
        open_browser(args, address, &endings);
    int ending;
    sigwait(&endings, &ending);
    /* A second one ends the process at once, which loses nothing either. */
    pthread_sigmask(SIG_UNBLOCK, &endings, NULL);
    studio_stop(server);
    return true;
}

static const cli_option options[] = {
    {.name = "port",
     .value = "N",
     .help = "Listen on this port (default: 0, for any that is free)"},
    {.name = "no-browser", .help = "Only print the address"},
    {0},
};

const cli_command cli_studio_command = {
    .name = "studio",
    .operands = "[DIR]",
    .summary = "Make books and run a paper in your browser",
    .description =
        "Opens your books, papers and stock as pages in your browser, with each page of a book or "
        "panel shown as you change it. It prints its address, and runs until Ctrl-C.\n"
        "It keeps your job files and templates in DIR, by default the current folder, and writes "
        "editions to DIR/out. They are the files that the other commands read, and those can run "
        "at the same time.\n"
        "Only this machine can reach it, and only with the token in the address.",
    .examples = {"gridpress studio", "gridpress studio ~/books --port 8400 --no-browser"},
    .options = {options, cli_catalogue_options, cli_jobs_options},
    .run = run,
};
