/* A puzzle drawn in ASCII for people, in a way that reads back.
 *
 * Any shape but classic is announced by a line "shape: RULES", where RULES is the puzzle's word
 * without its cells. */
#include "formats/write/layout.h"

#include "grid/rules.h"

#include <string.h>

static void write_rules(GString *out, const gp_puzzle *puzzle)
{
    char word[GP_TEXT_SIZE];
    gp_puzzle_write(puzzle, word);
    const char *after_cells = strchr(word, ':') + 1 + puzzle->shape->cells;
    g_string_append_printf(out, "shape: %s%s\n", puzzle->shape->name, after_cells);
}

/* -1 outside the puzzle. */
static int cell_at(const gp_rules *rules, int row, int column)
{
    int side = rules->shape->side;
    return row >= 0 && row < side && column >= 0 && column < side ? rules->cell_at[row][column]
                                                                  : -1;
}

/* The box, region or cage that is drawn around a position. Cells in no cage are an area too, so
 * that the border runs round them: without it, a line between two rows could be blank. */
static int area_at(const gp_rules *rules, int row, int column)
{
    enum { OUTSIDE = -2 };
    int cell = cell_at(rules, row, column);
    if (cell < 0)
        return OUTSIDE;
    return gp_shape_reasons_by(rules->shape, GP_BY_CAGE_SUMS) ? rules->cells[cell].cage
                                                              : rules->cells[cell].houses[0];
}

static bool has_wall_above(const gp_rules *rules, int row, int column)
{
    return area_at(rules, row, column) != area_at(rules, row - 1, column);
}

static bool has_wall_before(const gp_rules *rules, int row, int column)
{
    return area_at(rules, row, column) != area_at(rules, row, column - 1);
}

static bool is_irregular(const gp_shape *shape)
{
    return gp_shape_has_marks(shape);
}

/* Room is left for a wall only between lines where some puzzle of the shape has one. */
static bool has_gap(const gp_shape *shape, int line, int box_size)
{
    return is_irregular(shape) || line % box_size == 0;
}

static void end_line(GString *out)
{
    while (out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

static const char *corner(const gp_rules *rules, int row, int column)
{
    bool across = has_wall_above(rules, row, column - 1) || has_wall_above(rules, row, column);
    bool down = has_wall_before(rules, row - 1, column) || has_wall_before(rules, row, column);
    return across && down ? "+" : across ? "-" : down ? "|" : " ";
}

/* The sum of the cage that starts at a position, which is written in the wall above it; or 0. */
static int sum_at(const gp_rules *rules, int row, int column)
{
    int cell = cell_at(rules, row, column), cage = cell < 0 ? -1 : rules->cells[cell].cage;
    return cage >= 0 && rules->marks[cage].cells[0] == cell ? rules->marks[cage].value : 0;
}

static void write_walls(GString *out, const gp_rules *rules, int row)
{
    const gp_shape *shape = rules->shape;
    for (int column = 0; column <= shape->side; column++) {
        bool wall = has_wall_above(rules, row, column);
        if (has_gap(shape, column, shape->box_width)) {
            g_string_append(out, corner(rules, row, column));
            g_string_append_c(out, wall ? '-' : ' ');
        }
        int sum = sum_at(rules, row, column);
        if (sum)
            g_string_append_printf(out, sum < 10 ? "%d-" : "%d", sum);
        else
            g_string_append(out, wall ? "--" : "  ");
    }
    end_line(out);
}

static void write_cells(GString *out, const gp_rules *rules, const uint8_t *digits, int row)
{
    const gp_shape *shape = rules->shape;
    for (int column = 0; column <= shape->side; column++) {
        if (has_gap(shape, column, shape->box_width))
            g_string_append(out, has_wall_before(rules, row, column) ? "| " : "  ");
        int cell = cell_at(rules, row, column);
        g_string_append_c(out, cell < 0 ? ' ' : gp_digit_symbol(digits[cell]));
        g_string_append_c(out, ' ');
    }
    end_line(out);
}

static void write_drawing(GString *out, const gp_puzzle *puzzle, const uint8_t *digits)
{
    const gp_shape *shape = puzzle->shape;
    if (shape != GP_CLASSIC)
        write_rules(out, puzzle);
    const gp_rules *rules = gp_rules_acquire(puzzle);
    for (int row = 0; row <= shape->side; row++) {
        if (has_gap(shape, row, shape->box_height))
            write_walls(out, rules, row);
        if (row < shape->side)
            write_cells(out, rules, digits, row);
    }
    gp_rules_release(rules);
}

void gp_write_grid(GString *out, const gp_export *export)
{
    if (!export->is_first)
        g_string_append_c(out, '\n');
    write_drawing(out, export->puzzle, export->puzzle->digits);
    if (export->solution) {
        g_string_append(out, "\nSolution\n");
        write_drawing(out, export->puzzle, export->solution);
    }
}
