/* INPUT operands: a file, `-` or nothing for standard input, a typed puzzle or a catalogue id. */
#pragma once

#include "cli/args.h"
#include "service/intake.h"

/* --shape, for puzzles that do not say theirs. A command that reads input also lists the
 * catalogue's options, for ids, and -j if it maps. */
extern const cli_option cli_input_options[];

/* --date-order, for a command that reads dates. */
extern const cli_option cli_history_options[];

/* The value of `option`, or with NULL the operands, and the options that say how to read them. */
bool cli_input(const cli_args *args, const char *option, gp_input *input, gp_error *error);
