/* Commands that only write a row for each puzzle of their input. */
#pragma once

#include "cli/args.h"
#include "service/listing.h"

/* The whole of such a command. It fills in the request's input and rows. */
bool cli_listing_run(const cli_args *args, const gp_call *call, gp_listing_request request,
                     gp_format format, const char *columns, gp_error *error);
