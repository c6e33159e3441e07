#include "service/steps.h"
#include "cli/input.h"
#include "cli/look.h"
#include "cli/options.h"
#include "cli/report.h"
#include "cli/steps.h"

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_explain_request asked;
    g_auto(gp_open_steps) open = {0};
    bool json;
    if (!cli_wants_json(args, &json, error) || !cli_explain_request(args, &asked, error) ||
        !gp_steps_list(call, &(gp_steps_request){asked.input, asked.look, asked.techniques}, &open,
                       error))
        return false;
    for (int i = 0; i < open.steps.count; i++) {
        gp_scene scene = {open.board, &open.steps.at[i], &open.symbols};
        if (json)
            cli_print_json(gp_step_json(open.look.wording, &scene, i + 1));
        else
            cli_print_step(open.look.wording, &scene, i + 1, open.steps.count);
    }
    if (open.steps.count == 0)
        cli_inform(args, "The techniques find no step in this position.");
    return true;
}

const cli_command cli_steps_command = {
    .name = "steps",
    .operands = "INPUT",
    .summary = "List every step that is open in a position",
    .description =
        "INPUT is a puzzle, a grid of pencil marks or a line of HoDoKu's library. The last two "
        "keep the player's entries and candidates.\n"
        "Without --techniques it uses those of the teaching path, and lists chains that branch "
        "only if nothing else is open. Steps of one technique with the same outcome are listed "
        "once.",
    .examples = {"gridpress gen --grade expert --seed 1 | gridpress steps",
                 "gridpress gen --seed 1 | gridpress steps --techniques pointing,skyscraper "
                 "--format jsonl"},
    .options = {cli_technique_options, cli_report_format_options, cli_symbol_options,
                cli_wording_options, cli_input_options, cli_catalogue_options},
    .run = run,
};
