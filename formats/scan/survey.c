#include "formats/scan/survey.h"

#include <stdlib.h>

enum { LEAST_HEIGHT = GP_PATCH_SIDE / 4 };
static const float faintest_print = 0.07F;

static int descending(const void *first, const void *second)
{
    float a = *(const float *)first, b = *(const float *)second;
    return (a < b) - (a > b);
}

/* That of the digit in the middle of the fewest that a puzzle can have, which is a cell in five. */
static float usual_contrast(const gp_grid_survey *survey, int count)
{
    float contrasts[GP_MAX_CELLS];
    for (int i = 0; i < count; i++)
        contrasts[i] = survey->cells[i].blot.contrast;
    qsort(contrasts, count, sizeof *contrasts, descending);
    /* Where there are fewer, the darkest shows what print looks like. */
    return MAX(contrasts[count / 10], contrasts[0] / 3);
}

static int height(const gp_blot *blot)
{
    return blot->bottom - blot->top + 1;
}

/* Old-style figures have a short 1 and 2, which must pass. */
static void find_outsize(gp_grid_survey *survey, int count)
{
    float heights[GP_MAX_CELLS];
    for (int i = 0; i < count; i++)
        heights[i] =
            survey->cells[i].content == GP_CONTENT_SYMBOL ? height(&survey->cells[i].blot) : 0;
    qsort(heights, count, sizeof *heights, descending);
    float usual = heights[survey->symbols / 2];
    for (gp_surveyed_cell *cell = survey->cells; cell < survey->cells + count; cell++)
        cell->is_outsize =
            cell->content == GP_CONTENT_SYMBOL &&
            (height(&cell->blot) > 1.35F * usual || height(&cell->blot) < 0.6F * usual);
}

static gp_content judge(const gp_surveyed_cell *cell)
{
    const gp_blot *blot = &cell->blot;
    if (height(blot) < LEAST_HEIGHT || cell->strength < 0.15F)
        return GP_CONTENT_NONE;
    bool is_dark = cell->strength >= 0.45F && blot->contrast >= faintest_print;
    return is_dark ? GP_CONTENT_SYMBOL : GP_CONTENT_TRACE;
}

gp_grid_survey *gp_survey_new(const gp_greys *page, const gp_lattice *lattice)
{
    int count = lattice->rows * lattice->columns;
    gp_grid_survey *survey = g_malloc0(sizeof *survey + count * sizeof *survey->cells);
    for (int i = 0; i < count; i++) {
        gp_surveyed_cell *cell = &survey->cells[i];
        cell->paper =
            gp_patch_cut(&cell->patch, page, lattice, i / lattice->columns, i % lattice->columns);
        cell->blot = gp_patch_blot(&cell->patch);
    }
    float usual = MAX(usual_contrast(survey, count), 2 * faintest_print);
    for (int i = 0; i < count; i++) {
        gp_surveyed_cell *cell = &survey->cells[i];
        cell->strength = cell->blot.contrast / usual;
        cell->content = judge(cell);
        const gp_blot *symbol = cell->content == GP_CONTENT_SYMBOL ? &cell->blot : NULL;
        cell->has_extras = gp_patch_stray_ink(&cell->patch, symbol) > 0.55F * usual;
        survey->symbols += symbol != NULL;
        survey->cells_with_extras += cell->has_extras;
    }
    find_outsize(survey, count);
    return survey;
}
