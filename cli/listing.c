#include "cli/listing.h"

#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"

bool cli_listing_run(const cli_args *args, const gp_call *call, gp_listing_request request,
                     gp_format format, const char *columns, gp_error *error)
{
    gp_scale scale;
    if (!cli_scale(args, &scale, error))
        return false;
    const gp_writer_plan defaults = {
        .scale = &scale, .format = format, .columns = columns, .is_bulk = true};
    g_autoptr(gp_writer) writer = cli_output_open(args, &defaults, &request.rows, error);
    gp_input_tally tally;
    if (!writer || !cli_input(args, NULL, &request.input, error) ||
        !gp_list_puzzles(call, &request, &tally, error))
        return false;
    return cli_output_finish(writer, error) && tally.rejected == 0;
}
