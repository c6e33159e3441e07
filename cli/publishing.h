/* The options that `week`, `book` and `edition` share. */
#pragma once

#include "cli/args.h"
#include "service/editions.h"

/* --template and --set, which the command reads itself, and --formats and --out. */
extern const cli_option cli_publishing_options[];

/* --dry-run, --allow-repeats, --effort. */
extern const cli_option cli_choice_options[];

/* Reads --formats, --out, cli_choice_options and --seed. The publisher prints the path of each
 * edition's folder once it is written. */
bool cli_publisher_read(const cli_args *args, gp_publisher *publisher, gp_error *error);

/* After a dry run that made `proofs`, says how to make them real. */
void cli_report_proofs(const cli_args *args, const gp_publisher *publisher, int proofs);

/* Leaves `*day` as it is if the option was not given. */
bool cli_day(const cli_args *args, const char *option, gp_day *day, gp_error *error);
