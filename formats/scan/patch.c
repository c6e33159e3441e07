#include "formats/scan/patch.h"

#include <string.h>

enum { SIDE = GP_PATCH_SIDE, LEAST_CELL_PIXELS = 30 };
/* In pixels from the cell's sides. What is left of its lines lies within RIM, or FAR_RIM at worst.
 * Every stroke of a digit comes further in than CORE. */
enum { RIM = 3, FAR_RIM = 6, CORE = 11, HALO = 3 };

/* Divides each column by its paper, the mean of its lighter greys, and returns the middle one's.
 * A line is as dark as its own paper, so it goes, while a digit is too short to count. */
static float whiten_columns(gp_patch *patch)
{
    float paper[SIDE] = {0};
    for (int round = 0; round < 3; round++) {
        float sum[SIDE] = {0}, count[SIDE] = {0};
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                float is_light = patch->ink[y][x] >= paper[x];
                sum[x] += is_light * patch->ink[y][x];
                count[x] += is_light;
            }
        }
        for (int x = 0; x < SIDE; x++)
            paper[x] = 0.99F * sum[x] / count[x];
    }
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            patch->ink[y][x] /= paper[x];
    return paper[SIDE / 2];
}

static void transpose(gp_patch *patch)
{
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < y; x++) {
            float ink = patch->ink[y][x];
            patch->ink[y][x] = patch->ink[x][y];
            patch->ink[x][y] = ink;
        }
    }
}

float gp_patch_cut(gp_patch *patch, const gp_greys *page, const gp_lattice *lattice, int row,
                   int column)
{
    const gp_spot *corner = &lattice->nodes[row][column];
    const gp_greys *greys = gp_greys_zoom(page, corner[1] - corner[0], LEAST_CELL_PIXELS);
    for (int y = 0; y < SIDE; y++) {
        gp_spot start = gp_lattice_spot(lattice, column, row + (y + 0.5F) / SIDE);
        gp_spot end = gp_lattice_spot(lattice, column + 1, row + (y + 0.5F) / SIDE);
        gp_spot step = (end - start) / (float)SIDE;
        for (int x = 0; x < SIDE; x++)
            patch->ink[y][x] = 4; /* so that black can be divided by */
        gp_greys_add_along(greys, start + step / 2, step, SIDE, GP_BEYOND_EDGE, patch->ink[y]);
    }
    float paper = whiten_columns(patch);
    transpose(patch);
    whiten_columns(patch);
    transpose(patch);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            patch->ink[y][x] = MAX(0, 1 - patch->ink[y][x]);
    return paper;
}

void gp_patch_blur(gp_patch *patch, int times)
{
    for (int axis = 0; axis < 2; axis++) {
        for (int time = 0; time < times; time++) {
            gp_patch sharp = *patch;
            for (int y = 1; y < SIDE - 1; y++)
                for (int x = 0; x < SIDE; x++)
                    patch->ink[y][x] =
                        (sharp.ink[y - 1][x] + 2 * sharp.ink[y][x] + sharp.ink[y + 1][x]) / 4;
        }
        transpose(patch);
    }
}

/* Adds the ink above `least` that is joined to (x, y), and wipes it. */
static void take_ink(gp_patch *patch, int x, int y, float least, gp_blot *blot)
{
    if (MIN(x, y) < RIM || MAX(x, y) >= SIDE - RIM || patch->ink[y][x] <= least)
        return;
    patch->ink[y][x] = 0;
    blot->top = MIN(blot->top, y);
    blot->bottom = MAX(blot->bottom, y);
    blot->left = MIN(blot->left, x);
    blot->right = MAX(blot->right, x);
    take_ink(patch, x + 1, y, least, blot);
    take_ink(patch, x - 1, y, least, blot);
    take_ink(patch, x, y + 1, least, blot);
    take_ink(patch, x, y - 1, least, blot);
}

gp_blot gp_patch_blot(const gp_patch *patch)
{
    gp_patch rest = *patch;
    gp_patch_blur(&rest, 1);
    gp_blot blot = {.top = SIDE, .left = SIDE};
    for (int y = CORE; y < SIDE - CORE; y++)
        for (int x = CORE; x < SIDE - CORE; x++)
            blot.contrast = MAX(blot.contrast, rest.ink[y][x]);
    for (int y = CORE; y < SIDE - CORE; y++)
        for (int x = CORE; x < SIDE - CORE; x++)
            take_ink(&rest, x, y, 0.4F * blot.contrast, &blot);
    return blot;
}

float gp_patch_stray_ink(const gp_patch *patch, const gp_blot *digit)
{
    float darkest = 0;
    for (int y = FAR_RIM; y < SIDE - FAR_RIM; y++)
        for (int x = FAR_RIM; x < SIDE - FAR_RIM; x++)
            if (!digit || y < digit->top - HALO || y > digit->bottom + HALO ||
                x < digit->left - HALO || x > digit->right + HALO)
                darkest = MAX(darkest, patch->ink[y][x]);
    return darkest;
}
