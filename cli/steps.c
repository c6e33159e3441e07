#include "cli/steps.h"

#include "base/bits.h"
#include "base/memory.h"
#include "cli/input.h"
#include "cli/look.h"

#include <stdio.h>
#include <string.h>

const cli_option cli_technique_options[] = {
    {.name = "techniques",
     .value = "LIST",
     .help = "Use only these, with commas between; by default, all that the path may use",
     .choices = gp_technique_name},
    {0},
};

bool cli_techniques(const cli_args *args, gp_techniques *techniques, gp_error *error)
{
    const char *list = cli_text(args, "techniques");
    *techniques = 0;
    return !list || gp_techniques_parse(list, techniques, error) ||
           gp_fail_within(error, "--techniques");
}

/* "table" is what other commands call their form for people. */
GP_NAMES(format_name_at, "jsonl", "text", "table")

const cli_option cli_report_format_options[] = {
    {.name = "format",
     .value = "FORMAT",
     .help = "JSON lines for programs, or text (the default; also called table)",
     .choices = format_name_at},
    {0},
};

bool cli_wants_json(const cli_args *args, bool *json, gp_error *error)
{
    int format = -1;
    bool read = cli_choice(args, "format", &format, error);
    *json = format == 0;
    return read;
}

GP_NAMES(path_name_at, "ladder", "teaching")

const cli_option cli_path_options[] = {
    {.name = "path",
     .value = "PATH",
     .help = "The steps behind the rating (the default), or the most familiar ones and no more "
             "than are needed",
     .choices = path_name_at},
    {0},
};

bool cli_explain_request(const cli_args *args, gp_explain_request *request, gp_error *error)
{
    *request = (gp_explain_request){.look = cli_look(args)};
    if (cli_operand_count(args) > 1)
        return gp_fail_usage(error, "give one INPUT, not %d", cli_operand_count(args));
    int path = 0;
    if (!cli_choice(args, "path", &path, error))
        return false;
    request->is_for_teaching = path;
    return cli_techniques(args, &request->techniques, error) &&
           cli_input(args, NULL, &request->input, error);
}

void cli_print_step(const gp_wording *wording, const gp_scene *scene, int number, int last)
{
    g_autofree char *heading =
        gp_step_heading(wording, scene->step->technique, scene->step->rating);
    g_autofree char *reason = gp_step_text(wording, scene, GP_DEPTH_REASON);
    printf("%*d. %s: %s\n", snprintf(NULL, 0, "%d", last), number, heading, reason);
}

void cli_print_json(json_t *value)
{
    /* Enough for any share or mean, and too few for 1.2 to print as 1.1999999999999999. */
    enum { PRECISION = 10 };
    json_dumpf(value, stdout, JSON_COMPACT | JSON_REAL_PRECISION(PRECISION));
    putchar('\n');
    json_decref(value);
}

void cli_print_steps_json(gp_explanation *solve, bool has_stalled)
{
    int count = solve->path.step_count;
    for (int i = 0; i < count; i++) {
        gp_scene scene = gp_explanation_scene(solve, i);
        cli_print_json(gp_step_json(solve->look.wording, &scene, i + 1));
    }
    if (has_stalled)
        cli_print_json(
            gp_stall_json(&solve->entry.record.puzzle, gp_explanation_scene(solve, count).board));
}

static char *cell_text(const gp_board *board, const gp_symbols *symbols, int cell)
{
    if (cell < 0)
        return g_strdup("");
    if (board->digits[cell])
        return g_strdup(gp_symbol_text(symbols, board->digits[cell]).text);
    GString *text = g_string_new("[");
    GP_FOR_BITS (bit, board->candidates[cell])
        g_string_append_printf(text, "%s%s", text->len > 1 && board->rules->digits > 9 ? "," : "",
                               gp_symbol_text(symbols, bit + 1).text);
    return g_string_free(g_string_append_c(text, ']'), false);
}

void cli_print_position(const gp_board *board, const gp_symbols *symbols)
{
    const gp_rules *rules = board->rules;
    const gp_shape *shape = rules->shape;
    long widths[GP_MAX_SIDE] = {0};
    for (int cell = 0; cell < rules->cell_count; cell++) {
        g_autofree char *text = cell_text(board, symbols, cell);
        long *width = &widths[rules->cells[cell].position.column];
        *width = MAX(*width, g_utf8_strlen(text, -1));
    }
    for (int row = 0; row < shape->side; row++) {
        g_autoptr(GString) line = g_string_new(NULL);
        for (int column = 0; column < shape->side; column++) {
            g_autofree char *text = cell_text(board, symbols, rules->cell_at[row][column]);
            int gap = !gp_shape_has_regions(shape) && (column + 1) % shape->box_width == 0 ? 3 : 1;
            g_string_append_printf(line, "%s%*s", text,
                                   (int)(widths[column] - g_utf8_strlen(text, -1)) + gap, "");
        }
        bool starts_band = !gp_shape_has_regions(shape) && row > 0 && row % shape->box_height == 0;
        printf("%s%s\n", starts_band ? "\n" : "", g_strchomp(line->str));
    }
}
