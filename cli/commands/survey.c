#include "service/survey.h"
#include "cli/input.h"
#include "cli/look.h"
#include "cli/options.h"
#include "cli/report.h"
#include "cli/steps.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct inquiry {
    gp_techniques techniques;
    gp_survey survey;
} inquiry;

/* One that was asked for by name is listed even if it was never of use. */
static bool is_listed(const inquiry *asked, int technique)
{
    return asked->survey.steps[technique] > 0 || asked->techniques & GP_TECHNIQUE_BIT(technique);
}

/* The fullest unsolved puzzle and the position in which it was left, as words. */
typedef struct fullest {
    char puzzle[GP_TEXT_SIZE], position[GP_TEXT_SIZE];
} fullest;

static fullest fullest_of(const gp_survey *survey)
{
    fullest words;
    gp_puzzle position = gp_puzzle_with_digits(&survey->fullest, survey->fullest_digits);
    gp_puzzle_write(&survey->fullest, words.puzzle);
    gp_puzzle_write(&position, words.position);
    return words;
}

static json_t *fullest_json(const gp_survey *survey)
{
    if (survey->fullest_empty == 0)
        return json_null();
    fullest words = fullest_of(survey);
    return json_pack("{s:s, s:s, s:i}", "puzzle", words.puzzle, "position", words.position, "empty",
                     survey->fullest_empty);
}

static void print_json(const inquiry *asked, uint64_t rejected)
{
    const gp_survey *survey = &asked->survey;
    json_t *techniques = json_object(), *grades = json_object();
    for (int i = 0; i < GP_TECHNIQUE_COUNT; i++)
        if (is_listed(asked, i))
            json_object_set_new(techniques, gp_technique_name(i),
                                json_pack("{s:I, s:I}", "steps", (json_int_t)survey->steps[i],
                                          "puzzles", (json_int_t)survey->users[i]));
    for (int i = 0; i < GP_GRADE_COUNT; i++)
        json_object_set_new(grades, gp_grade_name(i), json_integer((json_int_t)survey->grades[i]));
    cli_print_json(json_pack("{s:I, s:I, s:I, s:f, s:f, s:f, s:o, s:o, s:o}", "puzzles",
                             (json_int_t)survey->puzzles, "solved", (json_int_t)survey->solved,
                             "rejected", (json_int_t)rejected, "share_solved",
                             gp_survey_mean(survey, survey->solved), "mean_filled",
                             gp_survey_mean(survey, survey->filled), "mean_erased",
                             gp_survey_mean(survey, survey->erased), "techniques", techniques,
                             "grades", grades, "fullest_unsolved", fullest_json(survey)));
}

static void print_text(const inquiry *asked)
{
    const gp_survey *survey = &asked->survey;
    printf("puzzles                 %" PRIu64 "\n", survey->puzzles);
    printf("solved                  %" PRIu64 " (%.1f%%)\n", survey->solved,
           100 * gp_survey_mean(survey, survey->solved));
    printf("mean cells filled       %.2f\n", gp_survey_mean(survey, survey->filled));
    printf("mean candidates erased  %.2f\n", gp_survey_mean(survey, survey->erased));
    printf("\n%-22s %9s %7s %10s\n", "technique", "puzzles", "share", "steps");
    for (int i = 0; i < GP_TECHNIQUE_COUNT; i++)
        if (is_listed(asked, i))
            printf("%-22s %9" PRIu64 " %6.1f%% %10" PRIu64 "\n", gp_technique_name(i),
                   survey->users[i], 100 * gp_survey_mean(survey, survey->users[i]),
                   survey->steps[i]);
    printf("\n%-22s %9s %7s\n", "grade", "puzzles", "share");
    for (int i = 0; i < GP_GRADE_COUNT; i++)
        printf("%-22s %9" PRIu64 " %6.1f%%\n", gp_grade_name(i), survey->grades[i],
               100 * gp_survey_mean(survey, survey->grades[i]));
    if (survey->fullest_empty > 0) {
        fullest words = fullest_of(survey);
        printf("\nfullest puzzle left unsolved, with %d cells empty\npuzzle    %s\nposition  %s\n",
               survey->fullest_empty, words.puzzle, words.position);
    }
}

static bool run(const cli_args *args, const gp_call *call, gp_error *error)
{
    g_auto(gp_look) look = {0};
    gp_template_request asked_look = cli_look(args);
    gp_survey_request request;
    bool json;
    const char *path = cli_text(args, "output");
    int medium = path ? cli_output_extension(path, gp_medium_name_at, error) : GP_MEDIUM_NONE;
    if (medium < 0 || !cli_techniques(args, &request.techniques, error) ||
        !cli_wants_json(args, &json, error) ||
        (path && !(gp_look_read(&look, &asked_look, error) && gp_look_load_fonts(&look, error))) ||
        !cli_input(args, NULL, &request.input, error))
        return false;
    if (!path)
        cli_warn_of_idle(args, cli_wording_options, "without -o");
    if (medium != GP_MEDIUM_PNG)
        cli_warn_of_idle(args, cli_image_options, "except on a PNG");
    inquiry asked = {.techniques = request.techniques};
    gp_input_tally tally;
    if (!gp_survey_puzzles(call, &request, &asked.survey, &tally, error))
        return false;
    cli_progress_clear();
    if (json)
        print_json(&asked, tally.rejected);
    else
        print_text(&asked);
    if (path && !gp_survey_write(&asked.survey, asked.techniques, &look, medium, path, error))
        return false;
    return tally.rejected == 0;
}

static const cli_option options[] = {
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .help = "Also draw the charts, as .pdf, .eps, .svg or .png"},
    {0},
};

const cli_command cli_survey_command = {
    .name = "survey",
    .operands = "[INPUT...]",
    .summary = "Measure how far a set of techniques gets with a collection",
    .description =
        "Gives the share of puzzles solved, the mean cells filled and candidates erased, how often "
        "each technique is used, the spread of grades, and the fullest puzzle left unsolved. "
        "Grades are the puzzles' own, whatever the techniques. As jsonl it is one object.\n"
        "A puzzle without exactly one solution is reported, left out, and makes the exit status 1.",
    .examples = {"gridpress gen -n 100 | gridpress survey --techniques hidden-single,naked-single",
                 "gridpress gen -n 100 | gridpress survey --format jsonl -o charts.pdf"},
    .options = {cli_technique_options, cli_report_format_options, options, cli_wording_options,
                cli_image_options, cli_input_options, cli_jobs_options, cli_catalogue_options},
    .run = run,
};
