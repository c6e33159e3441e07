#include "cli/input.h"
#include "cli/look.h"
#include "cli/options.h"
#include "cli/steps.h"

enum { EVERY_DEPTH = -1 };

static const char *depth_name_at(int index)
{
    static const char *const names[GP_DEPTH_COUNT] = {"where", "technique", "reason"};
    return index < GP_DEPTH_COUNT ? names[index] : NULL;
}

static void print_mistakes(const gp_explanation *hint, bool json)
{
    for (unsigned i = 0; i < hint->mistakes->len; i++) {
        const gp_mistake *mistake = &g_array_index(hint->mistakes, gp_mistake, i);
        if (json)
            cli_print_json(
                json_pack("{s:o, s:s}", "mistake",
                          gp_candidate_json(hint->entry.record.puzzle.shape, mistake->entry),
                          "text", mistake->text));
        else
            puts(mistake->text);
    }
}

/* All the steps at one depth, so that a reader can stop before the next. */
static void print_depth(gp_explanation *hint, gp_depth depth, bool has_heading)
{
    g_autofree char *heading = g_strconcat("steps.hint.", depth_name_at(depth), NULL);
    if (has_heading)
        printf("%s%s\n", depth > 0 ? "\n" : "", gp_wording_text(hint->look.wording, heading));
    for (int i = 0; i < hint->path.step_count; i++) {
        gp_scene scene = gp_explanation_scene(hint, i);
        g_autofree char *text = gp_step_text(hint->look.wording, &scene, depth);
        if (has_heading)
            fputs("  ", stdout);
        if (hint->path.step_count > 1)
            printf("%d. ", i + 1);
        puts(text);
    }
}

static void print_text(gp_explanation *hint, int asked_depth)
{
    for (int depth = 0; depth < GP_DEPTH_COUNT && hint->path.step_count > 0; depth++)
        if (asked_depth == EVERY_DEPTH || asked_depth == depth)
            print_depth(hint, depth, asked_depth == EVERY_DEPTH);
    if (hint->path.filled == 0)
        puts(hint->outcome);
}

static void print_json(gp_explanation *hint)
{
    cli_print_steps_json(hint, hint->path.filled == 0 && !hint->path.solved);
    if (hint->path.filled == 0 && hint->path.solved)
        cli_print_json(json_pack("{s:b}", "solved", true));
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_explain_request request;
    gp_input attempt;
    int depth = EVERY_DEPTH;
    bool json, has_attempt = cli_has(args, "attempt");
    if (!cli_choice(args, "depth", &depth, error) || !cli_wants_json(args, &json, error) ||
        !cli_explain_request(args, &request, error) ||
        (has_attempt && !cli_input(args, "attempt", &attempt, error)))
        return false;
    request.is_hint = true;
    request.attempt = has_attempt ? &attempt : NULL;
    g_auto(gp_explanation) hint = {0};
    if (!gp_explain(call, &request, &hint, error))
        return false;
    if (hint.mistakes->len)
        print_mistakes(&hint, json);
    else if (json)
        print_json(&hint);
    else
        print_text(&hint, depth);
    return true;
}

static const cli_option options[] = {
    {.name = "attempt",
     .value = "INPUT",
     .help = "The player's grid so far, with or without the givens"},
    {.name = "depth",
     .value = "DEPTH",
     .help = "Give away only this much; all three by default",
     .choices = depth_name_at},
    {0},
};

const cli_command cli_hint_command = {
    .name = "hint",
    .operands = "[INPUT]",
    .summary = "Point out a player's mistakes, or the next step",
    .description =
        "If the attempt has wrong entries, names them and nothing more. Otherwise gives the steps "
        "from that position up to the next one that fills a cell, at three depths: where to look, "
        "which technique, and the whole reasoning.",
    .examples = {"gridpress gen --grade hard --seed 1 | gridpress hint --depth where",
                 "gridpress hint 4x4:1.....2..3.....4 --attempt 4x4:12....2..3.....4"},
    .options = {options, cli_technique_options, cli_path_options, cli_report_format_options,
                cli_symbol_options, cli_wording_options, cli_input_options, cli_printing_options,
                cli_catalogue_options},
    .run = run,
};
