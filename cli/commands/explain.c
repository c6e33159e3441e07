#include "cli/input.h"
#include "cli/look.h"
#include "cli/options.h"
#include "cli/report.h"
#include "cli/steps.h"
#include "files/file.h"

static void print_solve(gp_explanation *solve)
{
    int count = solve->path.step_count;
    for (int i = 0; i < count; i++) {
        gp_scene scene = gp_explanation_scene(solve, i);
        int run = gp_path_run_of_singles(&solve->path, i);
        if (run == 0) {
            cli_print_step(solve->look.wording, &scene, i + 1, count);
            continue;
        }
        g_autofree char *text = gp_singles_text(solve->look.wording, &scene, run);
        printf("%*d. %s: %s\n", snprintf(NULL, 0, "%d", count), i + 1,
               gp_wording_text(solve->look.wording, "steps.solve.singles"), text);
        i += run - 1;
    }
    printf("%s%s\n\n", count ? "\n" : "", solve->outcome);
    cli_print_position(gp_explanation_scene(solve, count).board, &solve->symbols);
}

static const cli_option paper_options[] = {
    {.name = "paper",
     .value = "SIZE",
     .help = "The walkthrough's paper; a4 by default",
     .choices = gp_paper_name_at},
    {0},
};

static bool write_solve(const cli_args *args, gp_explanation *solve, gp_paper paper,
                        gp_medium medium, gp_error *error)
{
    const char *path = cli_text(args, "output");
    if (!cli_has(args, "step")) {
        if (!solve->path.solved)
            cli_inform(args, "%s", solve->outcome);
        return gp_explanation_write(solve, paper, path, error);
    }
    if (solve->path.step_count == 0)
        return gp_fail(error, "--step: the techniques find no step in this puzzle");
    int64_t step = 0;
    return cli_integer(args, "step", 1, solve->path.step_count, &step, error) &&
           gp_file_save(path, gp_explanation_draw_step(solve, (int)step - 1, medium, error), error);
}

static bool read_output(const cli_args *args, int *medium, gp_error *error)
{
    const char *path = cli_text(args, "output");
    bool is_one_step = cli_has(args, "step");
    if (!path && is_one_step)
        return gp_fail_usage(error, "--step draws a diagram: say where with -o, as in -o step.png");
    if (path && cli_has(args, "format"))
        return gp_fail_usage(error, "--format is for standard output: leave out -o, or --format");
    *medium =
        path ? cli_output_extension(path, is_one_step ? gp_medium_name_at : cli_pdf_alone, error)
             : GP_MEDIUM_NONE;
    if (!path || is_one_step)
        cli_warn_of_idle(args, paper_options, "except on a walkthrough");
    if (*medium != GP_MEDIUM_PNG)
        cli_warn_of_idle(args, cli_image_options, "except on a PNG");
    return *medium >= 0;
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    gp_explain_request request;
    g_auto(gp_explanation) solve = {0};
    bool json;
    int paper = GP_PAPER_A4, medium;
    if (!cli_wants_json(args, &json, error) || !cli_choice(args, "paper", &paper, error) ||
        !read_output(args, &medium, error) || !cli_explain_request(args, &request, error))
        return false;
    if (!gp_explain(call, &request, &solve, error))
        return false;
    if (cli_has(args, "output"))
        return write_solve(args, &solve, paper, medium, error);
    if (json)
        cli_print_steps_json(&solve, !solve.path.solved);
    else
        print_solve(&solve);
    return true;
}

static const cli_option options[] = {
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .help = "Write a PDF walkthrough, with a diagram for each step past singles"},
    {.name = "step",
     .value = "N",
     .help = "With -o, draw only this step's diagram, as .pdf, .eps, .svg or .png"},
    {0},
};

const cli_command cli_explain_command = {
    .name = "explain",
    .operands = "[INPUT]",
    .summary = "Solve a puzzle step by step, and say why each step holds",
    .description =
        "Gives the steps behind the puzzle's rating, in the cells and digits of the puzzle as you "
        "gave it. Cells are named by row and column, as in r4c7.\n"
        "Where the techniques stall, it says so and shows the position with its candidates. That "
        "is an answer, so the exit status is still 0.",
    .examples =
        {"gridpress gen --grade hard --seed 1 | gridpress explain",
         "gridpress gen --grade expert --seed 1 | gridpress explain --path teaching -o "
         "walkthrough.pdf",
         "gridpress gen --seed 1 | gridpress explain --techniques naked-single --format jsonl"},
    .options = {cli_technique_options, cli_path_options, cli_report_format_options, options,
                paper_options, cli_symbol_options, cli_image_options, cli_wording_options,
                cli_input_options, cli_printing_options, cli_catalogue_options},
    .run = run,
};
