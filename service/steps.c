#include "service/steps.h"

#include "files/encoding.h"
#include "formats/position.h"
#include "rate/step_map.h"
#include "rate/teaching.h"

enum { MOST_POSITION_BYTES = 1 << 16 };

#define BRANCHING GP_TECHNIQUE_RUN(NISHIO, DYNAMIC_FORCING_CHAIN)
#define DIRECT                                               \
    (GP_TECHNIQUE_RUN(DIRECT_POINTING, DIRECT_HIDDEN_PAIR) | \
     GP_TECHNIQUE_BIT(GP_TECHNIQUE_DIRECT_HIDDEN_TRIPLE))

/* The input as text, or NULL for a file that is no short text and is left to the readers. */
static char *text_of(const gp_input *input, gp_error *error)
{
    const char *name = input->text || !input->names ? NULL : input->names[0];
    if (input->text)
        return g_strdup(input->text);
    if (name && strcmp(name, "-") != 0)
        return g_file_test(name, G_FILE_TEST_EXISTS)
                   ? gp_text_load(name, MOST_POSITION_BYTES, error)
                   : g_strdup(name);
    g_autoptr(gp_stream) stream = gp_stream_of_file(input->stream);
    return gp_text_read(stream, "standard input", MOST_POSITION_BYTES, error);
}

static bool read_position(const gp_call *call, const gp_input *input, gp_position_text *position,
                          gp_error *error)
{
    g_autofree char *text = text_of(input, error);
    bool is_streamed =
        !input->text && (!input->names || !input->names[0] || strcmp(input->names[0], "-") == 0);
    if (text ? !gp_position_read(position, text, error) : is_streamed)
        return false;
    if (text && position->has_candidates)
        return true;
    gp_entry entry;
    if (!gp_input_one(call,
                      is_streamed ? &(gp_input){.text = text, .options = input->options} : input,
                      &entry, error))
        return false;
    *position = (gp_position_text){.puzzle = entry.record.puzzle};
    return true;
}

/* Steps from a position that has gone wrong would only mislead. */
static bool check_position(const gp_board *board, gp_status status, const uint8_t *solution,
                           gp_error *error)
{
    if (status == GP_STATUS_NONE)
        return gp_fail(error, "the position has no solution; `" GP_ACTION(
                                  "check") "` says what is wrong with its digits");
    char name[GP_CELL_NAME_SIZE];
    for (int cell = 0; cell < board->rules->cell_count && status == GP_STATUS_UNIQUE; cell++)
        if (!board->digits[cell] && !(board->candidates[cell] & gp_digit_bit(solution[cell])))
            return gp_fail(error,
                           "the position has no solution: %s has lost a candidate that it needs",
                           gp_cell_name(board->rules->shape, cell, name));
    return true;
}

bool gp_steps_list(const gp_call *call, const gp_steps_request *request, gp_open_steps *open,
                   gp_error *error)
{
    gp_position_text position;
    if (!gp_look_read(&open->look, &request->look, error) ||
        !read_position(call, &request->input, &position, error))
        return false;
    const gp_shape *shape = position.puzzle.shape;
    open->puzzle = position.puzzle;
    open->board = gp_board_new(&open->puzzle);
    for (int cell = 0; cell < GP_CLASSIC_CELLS && position.has_candidates; cell++)
        gp_board_remove(open->board, cell, ~position.candidates[cell]);
    uint8_t solution[GP_MAX_CELLS];
    gp_status status = gp_solve(&open->puzzle, 2, solution).status;
    if (!check_position(open->board, status, solution, error) ||
        !gp_look_symbols(&open->look, shape, &open->symbols, error))
        return false;

    gp_techniques sound =
        status == GP_STATUS_UNIQUE ? ~(gp_techniques)0 : ~GP_TECHNIQUES_ASSUMING_UNIQUENESS;
    if (request->techniques & ~sound)
        gp_progress_notice(
            &call->progress,
            "the position has several solutions, so the techniques that assume one are left out");
    gp_techniques usual = gp_teaching_techniques(shape) & ~BRANCHING & ~DIRECT;
    gp_ladder_list(open->board, sound & (request->techniques ? request->techniques : usual),
                   &open->steps);
    if (!request->techniques && open->steps.count == 0)
        gp_ladder_list(open->board, BRANCHING, &open->steps);

    gp_transform same = gp_transform_identity(shape);
    gp_step_map in_reading_order;
    gp_step_map_init(&in_reading_order, &same, open->board->rules, open->board->rules);
    for (int i = 0; i < open->steps.count; i++)
        gp_step_map_apply(&in_reading_order, &open->steps.at[i]);
    return true;
}

void gp_open_steps_clear(gp_open_steps *open)
{
    free(open->steps.at);
    gp_board_free(open->board);
    gp_look_clear(&open->look);
}
