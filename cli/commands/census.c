#include "grid/census.h"
#include "base/bits.h"
#include "cli/options.h"

#include <stdio.h>

static const cli_option options[] = {
    {.name = "shape",
     .value = "SHAPE",
     .help = "4x4, 6x6, 8x8, classic (the default), or latin-4 to latin-7"},
    {0},
};

static void print_class(const gp_census *census, int index)
{
    const gp_band_class *it = &census->classes[index];
    char columns[GP_CENSUS_COLUMNS * 5 + 1], *at = columns, text[3][GP_GRID_COUNT_TEXT];
    for (int column = 0; column < census->shape->digits; column++) {
        GP_FOR_BITS (digit, it->columns[column])
            *at++ = (char)('1' + digit);
        *at++ = ' ';
    }
    *at = '\0';
    printf("%5d  %-40s%18s%15s%31s\n", index + 1, columns, gp_grid_count_text(it->bands, text[0]),
           gp_grid_count_text(it->completions, text[1]),
           gp_grid_count_text((gp_grid_count)it->bands * it->completions, text[2]));
}

static bool run(const cli_args *args, G_GNUC_UNUSED const gp_call *call, gp_error *error)
{
    const char *name = cli_text(args, "shape");
    const gp_shape *shape = name ? gp_shape_find(name, error) : GP_CLASSIC;
    gp_census census;
    if (!shape || !gp_census_take(shape, &census, error))
        return false;
    printf("%5s  %-40s%18s%15s%31s\n", "Class", "Digits in each column", "Bands", "Completions",
           "Grids");
    for (int i = 0; i < census.class_count; i++)
        print_class(&census, i);
    char text[GP_GRID_COUNT_TEXT];
    printf("\n%s has %s full grids.\n", shape->name, gp_grid_count_text(census.grids, text));
    gp_census_clear(&census);
    return true;
}

const cli_command cli_census_command = {
    .name = "census",
    .summary = "Count a shape's full grids, and show the working",
    .description = "The first band is the top line of boxes, with the grid turned so that boxes "
                   "stand upright, or the first two rows of a Latin square. Bands of one class can "
                   "be completed in equally many ways, so only one of each is worked through.",
    .examples = {"gridpress census --shape 6x6"},
    .options = {options},
    .run = run,
};
