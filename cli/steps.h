/* What the commands that show steps share: `explain`, `hint`, `steps` and `survey`. */
#pragma once

#include "cli/args.h"
#include "service/explain.h"
#include "words/steps/step_json.h"

/* --techniques. Without it the set is 0, which stands for those of each puzzle's shape. */
extern const cli_option cli_technique_options[];
bool cli_techniques(const cli_args *args, gp_techniques *techniques, gp_error *error);

/* --format: text for people, or jsonl. */
extern const cli_option cli_report_format_options[];
bool cli_wants_json(const cli_args *args, bool *json, gp_error *error);

/* --path. */
extern const cli_option cli_path_options[];

/* Reads the command's one INPUT, its techniques, its path and its look. */
bool cli_explain_request(const cli_args *args, gp_explain_request *request, gp_error *error);

/* A line with its number, as wide as `last`. */
void cli_print_step(const gp_wording *wording, const gp_scene *scene, int number, int last);

/* Prints one line, and releases the value. */
void cli_print_json(json_t *value);

/* A line for each step, and one for the position in which they stalled. */
void cli_print_steps_json(gp_explanation *solve, bool has_stalled);

/* Prints the grid, with each empty cell's candidates in brackets. */
void cli_print_position(const gp_board *board, const gp_symbols *symbols);
