#include "base/version.h"
#include "cli/help.h"
#include "cli/options.h"
#include "cli/report.h"
#include "grid/classic/simd.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { EXIT_FAILED = 1, EXIT_USAGE = 2 };

static bool run_command(char **words, gp_error *error)
{
    const cli_command *command = cli_command_find(words[0], error);
    cli_args *args = command ? cli_args_parse(command, words, error) : NULL;
    if (!args)
        return false;
    bool done = true;
    gp_call call = {0};
    gp_progress_watch(&call.progress);
    if (cli_has(args, "help"))
        cli_help_describe(command);
    else
        done = gp_simd_check(error) && cli_call(args, &call, error) &&
               command->run(args, &call, error);
    gp_progress_watch(NULL);
    cli_args_free(args);
    return done;
}

static bool run(char **words, gp_error *error)
{
    if (!words[0])
        return gp_fail_usage(error, "no command given: 'gridpress --help' lists them");
    if (strcmp(words[0], "--version") == 0)
        puts("gridpress " GP_VERSION);
    else if (strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0)
        cli_help_overview();
    else if (words[0][0] == '-')
        return gp_fail_usage(error, "the command comes first, as in 'gridpress COMMAND %s'",
                             words[0]);
    else
        return run_command(words, error);
    return true;
}

int main(int argc, char **argv)
{
    /* Past a limit on file size, a write should fail like any other and not end the process. */
    signal(SIGXFSZ, SIG_IGN);

    gp_error error = {0};
    bool done = run(argv + (argc > 0), &error);
    cli_progress_clear();
    errno = 0;
    if ((fflush(stdout) != 0 || ferror(stdout)) && (done || !error.kind))
        done =
            gp_fail(&error, "cannot write to standard output: %s", strerror(errno ? errno : EIO));
    if (done)
        return 0;
    if (error.kind)
        cli_complain("%s", error.message);
    return error.kind == GP_ERROR_USAGE ? EXIT_USAGE : EXIT_FAILED;
}
