/* --format and --columns: a command's rows on standard output. */
#pragma once

#include "cli/args.h"

extern const cli_option cli_output_options[];

/* The options override the format and the columns of `defaults`. Without --columns, a format that
 * holds puzzles gets `solution` if that is the only default column, and otherwise `puzzle`; ipuz
 * gets both. `rows` is what a request takes to fill the writer. */
gp_writer *cli_output_open(const cli_args *args, const gp_writer_plan *defaults, gp_rows *rows,
                           gp_error *error);

/* Wipes the progress bar, and writes what the writer has held back. */
bool cli_output_finish(gp_writer *writer, gp_error *error);
