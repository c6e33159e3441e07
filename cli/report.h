/* Messages and the progress bar, on standard error. Control characters in users' text are shown as
 * escapes, so that a file cannot drive the terminal. */
#pragma once

#include "cli/args.h"

extern const gp_spelling cli_spelling;

/* "gridpress: MESSAGE". Never silenced. */
void cli_complain(const char *format, ...) GP_PRINTF(1, 2);

/* A line of news, unless --quiet was given. */
void cli_inform(const cli_args *args, const char *format, ...) GP_PRINTF(2, 3);

/* Warns of each option of the group that was given. `reason` is such as "without -o". */
void cli_warn_of_idle(const cli_args *args, const cli_option *group, const char *reason);

/* Prints the call's notices and complaints as those two do, and draws a bar on a terminal once work
 * has lasted a second. The bar gives way to messages, and is wiped when the work is done and at
 * exit. */
void cli_report_listen(const cli_args *args, gp_call *call);

/* Wipes the bar. Call it before printing results in the middle of work. */
void cli_progress_clear(void);
