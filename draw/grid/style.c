/* A grid's look, from a template. */
#include "draw/grid.h"

#define INTO(member) GP_INTO(gp_grid_settings, style.member)
#define LINE_KEY(member, value, text)                                       \
    {                                                                       \
        "grid." #member, GP_KEY_LENGTH, value, text, 0.05, 12, INTO(member) \
    }

static const char *weight_name_at(int index)
{
    static const char *const names[] = {"thin",     "extralight", "light",     "regular", "medium",
                                        "semibold", "bold",       "extrabold", "black",   NULL};
    return names[MIN(index, (int)G_N_ELEMENTS(names) - 1)];
}

static bool read_weight(const char *value, void *weight, gp_error *error)
{
    *(int *)weight = 100 * (gp_name_find(weight_name_at, "value", value, error) + 1);
    return *(int *)weight > 0;
}

const gp_key gp_grid_keys[] = {
    LINE_KEY(cell_line, "0.5pt",
             "Lines between cells. Weights are for 9mm cells, and follow the cells' size"),
    LINE_KEY(box_line, "1.6pt", "Lines between boxes or regions"),
    LINE_KEY(border_line, "2pt", "The line around the grid"),
    LINE_KEY(cage_line, "0.55pt", "The dashed lines of cages"),
    LINE_KEY(least_line, "0.35pt", "No line is lighter than this, however small the grid"),
    {"grid.digit_scale", GP_KEY_PERCENT, "62%",
     "The digits' type size, as a share of a cell's side", 0.3, 0.78, INTO(digit_scale)},
    {"grid.least_type", GP_KEY_LENGTH, "7pt", "No digit, sum or pencil mark is smaller than this",
     1, 72, INTO(least_type)},
    {"grid.given_weight", GP_KEY_CHOICE, "semibold", "The weight of givens",
     .choices = weight_name_at, INTO(given_weight), .read = read_weight},
    {"grid.answer_weight", GP_KEY_CHOICE, "light", "The weight of the other digits in a solution",
     .choices = weight_name_at, INTO(answer_weight), .read = read_weight},
    {"grid.house_tint", GP_KEY_PERCENT, "15%",
     "The tint of diagonals and other extra houses; 25% at most for newsprint", 0.03, 0.6,
     INTO(house_tint)},
    {"grid.mark_tint", GP_KEY_PERCENT, "22%",
     "The tint of marked cells, such as those of a hidden word", 0.03, 0.6, INTO(mark_tint)},
    {"grid.box_tint", GP_KEY_PERCENT, NULL, "The tint of every other box; none if empty", 0, 0.4,
     INTO(box_tint)},
    {"grid.region_tint", GP_KEY_PERCENT, NULL,
     "Tints a jigsaw's regions in steps of this much, so that no neighbours are alike", 0, 0.2,
     INTO(region_tint)},
    {"grid.line_colour", GP_KEY_COLOUR, "black",
     "The colour of lines: black, a tint such as 60%, #1d4e89 or cmyk(100, 60, 0, 20)",
     INTO(line_colour)},
    {"grid.given_colour", GP_KEY_COLOUR, "black", "The colour of givens and sums",
     INTO(given_colour)},
    {"grid.answer_colour", GP_KEY_COLOUR, "black", "The colour of answers and pencil marks",
     INTO(answer_colour)},
    {"grid.symbols", GP_KEY_TEXT, "numbers",
     "What stands for the digits: numbers, letters, alphanumeric, hex, figures, or your own "
     "characters in order",
     GP_INTO(gp_grid_settings, symbols)},
    {0},
};

gp_grid_style gp_grid_style_read(const gp_template *template)
{
    return GP_SETTINGS(template, gp_grid_settings)->style;
}
