#include "formats/scan/variant.h"

#include <math.h>

enum {
    SIDE = 9,
    LEAST_WEIGHT_CHANGES = 18,
    LEAST_CELLS_WITH_EXTRAS = 10,
    LEAST_EDGE_MARKS = 6,
    LEAST_SOLID_MARKS = 2
};

/* A classic grid's lines keep their weight from end to end. A region's border comes and goes. */
static bool has_regions(const gp_greys *page, const gp_lattice *lattice)
{
    int changes = 0;
    for (int line = 0; line < 2 * (SIDE - 1); line++) {
        bool is_upright = line % 2;
        int across = line / 2 + 1;
        float last = 0;
        for (int along = 0; along < SIDE; along++) {
            float weight = gp_lattice_side(lattice, page, is_upright ? along : across,
                                           is_upright ? across : along, is_upright)
                               .weight;
            changes += along > 0 && MAX(weight, last) > 1.5F * MIN(weight, last) + 0.006F;
            last = weight;
        }
    }
    return changes >= LEAST_WEIGHT_CHANGES;
}

static bool is_in_extra_house(const gp_shape *shape, int cell)
{
    gp_position at = {cell / SIDE, cell % SIDE};
    GP_FOR_KINDS (kind, shape)
        for (int layer = 0; kind->is_shaded && layer < GP_MAX_LAYERS; layer++)
            if (kind->house_at(gp_shape_grid(shape), layer, at) >= 0)
                return true;
    return false;
}

/* Each cell of the houses is compared with its neighbours outside them, since light is uneven. */
static bool shades_extra_houses(const gp_grid_survey *survey, const gp_shape *shape)
{
    int pairs = 0, darker = 0, lighter = 0;
    for (int i = 0; i < 2 * GP_CLASSIC_CELLS; i++) {
        int cell = i / 2, next = cell + (i % 2 ? SIDE : 1);
        if (next >= GP_CLASSIC_CELLS || (next == cell + 1 && next % SIDE == 0) ||
            is_in_extra_house(shape, cell) == is_in_extra_house(shape, next))
            continue;
        float shade = logf(survey->cells[next].paper / survey->cells[cell].paper);
        shade = is_in_extra_house(shape, cell) ? shade : -shade;
        pairs++;
        darker += shade > 0.015F;
        lighter += shade < -0.015F;
    }
    return pairs > 0 && MAX(darker, lighter) >= 0.8F * pairs;
}

/* A line from corner to corner is looked for in the corners of cells, where digits leave room. */
static bool has_diagonal(const gp_greys *page, const gp_lattice *lattice, bool rises)
{
    int crossed = 0;
    for (int i = 0; i < SIDE; i++) {
        gp_spot start = lattice->nodes[rises ? SIDE - i : i][i];
        gp_spot along = lattice->nodes[rises ? SIDE - i - 1 : i + 1][i + 1] - start;
        gp_spot across = along * I / 2;
        crossed +=
            gp_stroke_find(page, start + 0.1F * along, 0.8F * along, across, 0.07F).depth > 0.06F;
    }
    return crossed >= SIDE - 1;
}

/* The darkest grey on a short way along a line, `aside` cells off it. Each is in cells. */
static float darkest_along(const gp_greys *greys, const gp_lattice *lattice, bool is_upright,
                           float across, float from, float length)
{
    enum { STEPS = 8 };
    gp_spot start =
        gp_lattice_spot(lattice, is_upright ? across : from, is_upright ? from : across);
    gp_spot end = gp_lattice_spot(lattice, is_upright ? across : from + length,
                                  is_upright ? from + length : across);
    float line[STEPS] = {0}, darkest = UINT8_MAX;
    gp_greys_add_along(greys, start, (end - start) / (STEPS - 1.0F), STEPS, GP_BEYOND_EDGE, line);
    for (int i = 0; i < STEPS; i++)
        darkest = MIN(darkest, line[i]);
    return darkest;
}

/* A dot, a sign or a crossing line darkens both sides of an edge at its middle, and not at its
 * ends. */
static int count_edge_marks(const gp_greys *page, const gp_lattice *lattice,
                            const gp_grid_survey *survey)
{
    const gp_greys *greys = gp_greys_zoom(page, lattice->nodes[0][1] - lattice->nodes[0][0], 30);
    int marks = 0;
    for (int edge = 0; edge < 2 * SIDE * (SIDE - 1); edge++) {
        bool is_upright = edge % 2;
        int along = edge / 2 % SIDE, line = edge / 2 / SIDE + 1, darkened = 0;
        const gp_surveyed_cell *after =
            &survey->cells[is_upright ? along * SIDE + line : line * SIDE + along];
        const gp_surveyed_cell *before = after - (is_upright ? 1 : SIDE);
        if (before->content == GP_CONTENT_SYMBOL && after->content == GP_CONTENT_SYMBOL)
            continue; /* so would two large digits */
        for (int side = -1; side <= 1; side += 2) {
            float across = line + side * 0.075F;
            float middle = darkest_along(greys, lattice, is_upright, across, along + 0.35F, 0.3F);
            float ends =
                MIN(darkest_along(greys, lattice, is_upright, across, along + 0.17F, 0.06F),
                    darkest_along(greys, lattice, is_upright, across, along + 0.77F, 0.06F));
            darkened += middle < 0.85F * ends;
        }
        marks += darkened == 2;
    }
    return marks;
}

/* Discs and squares that stand for odd and even: ink all over the middle of a cell, but not to its
 * rim. */
static int count_solid_marks(const gp_grid_survey *survey)
{
    enum { FIRST = GP_PATCH_SIDE / 2 - 7, LAST = GP_PATCH_SIDE / 2 + 6 };
    int marks = 0;
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
        const gp_surveyed_cell *seen = &survey->cells[cell];
        float faintest = 1;
        for (int y = FIRST; y <= LAST; y++)
            for (int x = FIRST; x <= LAST; x++)
                faintest = MIN(faintest, seen->patch.ink[y][x]);
        marks += faintest > 0.05F && faintest > 0.7F * seen->blot.contrast;
    }
    return marks;
}

/* A clue stands alone before each row and column, as running text does not. Some have two figures,
 * unlike the labels of rows and columns. */
static bool has_outside_clues(const gp_greys *page, const gp_lattice *lattice)
{
    int alone = 0, wide = 0;
    for (int i = 0; i < 2 * SIDE; i++) {
        int row = i < SIDE ? i : -1, column = i < SIDE ? -1 : i - SIDE;
        gp_lattice outside = {.rows = 1, .columns = 1};
        for (int y = 0; y <= 1; y++)
            for (int x = 0; x <= 1; x++)
                outside.nodes[y][x] = gp_lattice_spot(lattice, column + x, row + y);
        gp_patch patch;
        gp_patch_cut(&patch, page, &outside, 0, 0);
        gp_blot blot = gp_patch_blot(&patch);
        if (blot.contrast < 0.2F || gp_patch_stray_ink(&patch, &blot) > 0.5F * blot.contrast)
            continue;
        alone++;
        wide += blot.right - blot.left > blot.bottom - blot.top;
    }
    return alone >= SIDE + SIDE / 2 && wide >= 3;
}

char *gp_variant_describe(const gp_greys *page, const gp_lattice *lattice,
                          const gp_grid_survey *survey)
{
    for (int i = 0; i < gp_shape_count(); i++)
        if (gp_shapes[i].side == SIDE && shades_extra_houses(survey, &gp_shapes[i]))
            return g_strdup_printf("it is shaded as the shape '%s'", gp_shapes[i].name);
    if (has_diagonal(page, lattice, false) || has_diagonal(page, lattice, true))
        return g_strdup("it has a line along its diagonal");
    if (survey->cells_with_extras >= LEAST_CELLS_WITH_EXTRAS)
        return g_strdup("it has cages, pencil marks or other signs");
    if (count_edge_marks(page, lattice, survey) >= LEAST_EDGE_MARKS)
        return g_strdup("it has dots, signs or lines between its cells");
    if (count_solid_marks(survey) >= LEAST_SOLID_MARKS)
        return g_strdup("it has discs or squares in its cells");
    if (has_outside_clues(page, lattice))
        return g_strdup("it has numbers outside its rows and columns");
    return !lattice->is_unruled && has_regions(page, lattice) ? g_strdup("it is a jigsaw") : NULL;
}
