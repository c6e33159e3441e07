/* Groups of options that several commands take, each with the function that reads it. */
#pragma once

#include "cli/args.h"
#include "rate/scale.h"

/* --db. */
extern const cli_option cli_catalogue_options[];

/* -j, --jobs; all processors by default, and fewer than asked where memory is capped. */
extern const cli_option cli_jobs_options[];

/* The call that every command is run with: those two options, and reports on standard error. */
bool cli_call(const cli_args *args, gp_call *call, gp_error *error);

/* --seed; from the system by default. */
extern const cli_option cli_seed_options[];
bool cli_seed(const cli_args *args, uint64_t *seed, gp_error *error);

/* One for each key of a target: --grade, --rating and so on. */
extern const cli_option cli_target_options[];
bool cli_target(const cli_args *args, gp_target *target, gp_error *error);

/* --scale. Without it, `scale` is none. */
extern const cli_option cli_scale_options[];
bool cli_scale(const cli_args *args, gp_scale *scale, gp_error *error);

/* --level, which is one of that scale's; NULL without it. */
extern const cli_option cli_level_options[];
bool cli_level(const cli_args *args, const gp_scale *scale, const gp_scale_level **level,
               gp_error *error);
