/* A grid's look, from a template. */
#include "draw/grid.h"

#define LINE_KEY(key, value, text)                                                           \
    {                                                                                        \
        .name = (key), .type = GP_KEY_LENGTH, .initial = (value), .least = 0.05, .most = 12, \
        .help = (text)                                                                       \
    }

static const char *weight_name_at(int index)
{
    static const char *const names[] = {"thin",     "extralight", "light",     "regular", "medium",
                                        "semibold", "bold",       "extrabold", "black",   NULL};
    return names[MIN(index, (int)G_N_ELEMENTS(names) - 1)];
}

const gp_key gp_grid_keys[] = {
    LINE_KEY("grid.cell_line", "0.5pt",
             "Lines between cells. Weights are for 9mm cells, and follow the cells' size"),
    LINE_KEY("grid.box_line", "1.6pt", "Lines between boxes or regions"),
    LINE_KEY("grid.border_line", "2pt", "The line around the grid"),
    LINE_KEY("grid.cage_line", "0.55pt", "The dashed lines of cages"),
    LINE_KEY("grid.least_line", "0.35pt", "No line is lighter than this, however small the grid"),
    {.name = "grid.digit_scale",
     .type = GP_KEY_PERCENT,
     .initial = "62%",
     .least = 0.3,
     .most = 0.78,
     .help = "The digits' type size, as a share of a cell's side"},
    {.name = "grid.least_type",
     .type = GP_KEY_LENGTH,
     .initial = "7pt",
     .least = 1,
     .most = 72,
     .help = "No digit, sum or pencil mark is smaller than this"},
    {.name = "grid.given_weight",
     .type = GP_KEY_CHOICE,
     .initial = "semibold",
     .choices = weight_name_at,
     .help = "The weight of givens"},
    {.name = "grid.answer_weight",
     .type = GP_KEY_CHOICE,
     .initial = "light",
     .choices = weight_name_at,
     .help = "The weight of the other digits in a solution"},
    {.name = "grid.house_tint",
     .type = GP_KEY_PERCENT,
     .initial = "15%",
     .least = 0.03,
     .most = 0.6,
     .help = "The tint of diagonals and other extra houses; 25% at most for newsprint"},
    {.name = "grid.mark_tint",
     .type = GP_KEY_PERCENT,
     .initial = "22%",
     .least = 0.03,
     .most = 0.6,
     .help = "The tint of marked cells, such as those of a hidden word"},
    {.name = "grid.line_colour",
     .type = GP_KEY_COLOUR,
     .initial = "black",
     .help = "The colour of lines: black, a tint such as 60%, #1d4e89 or cmyk(100, 60, 0, 20)"},
    {.name = "grid.given_colour",
     .type = GP_KEY_COLOUR,
     .initial = "black",
     .help = "The colour of givens and sums"},
    {.name = "grid.answer_colour",
     .type = GP_KEY_COLOUR,
     .initial = "black",
     .help = "The colour of answers and pencil marks"},
    {.name = "grid.symbols",
     .initial = "numbers",
     .help =
         "What stands for the digits: numbers, letters, alphanumeric, hex, figures, or your own "
         "characters in order"},
    {0},
};

static int weight_of(const gp_template *template, const char *name)
{
    return 100 * (gp_template_choice(template, name) + 1);
}

gp_grid_style gp_grid_style_read(const gp_template *template)
{
    return (gp_grid_style){
        .cell_line = gp_template_number(template, "grid.cell_line"),
        .box_line = gp_template_number(template, "grid.box_line"),
        .border_line = gp_template_number(template, "grid.border_line"),
        .cage_line = gp_template_number(template, "grid.cage_line"),
        .least_line = gp_template_number(template, "grid.least_line"),
        .digit_scale = gp_template_number(template, "grid.digit_scale"),
        .least_type = gp_template_number(template, "grid.least_type"),
        .given_weight = weight_of(template, "grid.given_weight"),
        .answer_weight = weight_of(template, "grid.answer_weight"),
        .house_tint = gp_template_number(template, "grid.house_tint"),
        .mark_tint = gp_template_number(template, "grid.mark_tint"),
        .line_colour = gp_template_colour(template, "grid.line_colour"),
        .given_colour = gp_template_colour(template, "grid.given_colour"),
        .answer_colour = gp_template_colour(template, "grid.answer_colour"),
    };
}
