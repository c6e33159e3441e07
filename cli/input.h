/* INPUT operands: a file, `-` or nothing for standard input, a typed puzzle or a catalogue id. */
#pragma once

#include "cli/args.h"
#include "service/intake.h"

/* --shape, for puzzles that do not say theirs. A command that reads input also lists the
 * catalogue's options, for ids, and -j if it maps. */
extern const cli_option cli_input_options[];

/* --date-order, for a command that reads dates. */
extern const cli_option cli_history_options[];

/* --number, --date, --publication and --feature, which name a puzzle as it was printed. For a
 * command that reads input, they stand in for its operand. */
extern const cli_option cli_printing_options[];
bool cli_printing(const cli_args *args, gp_printing_filter *filter, gp_error *error);

/* The value of `option`, or with NULL the operands, and the options that say how to read them. */
bool cli_input(const cli_args *args, const char *option, gp_input *input, gp_error *error);
