#include "formats/scan/glyph.h"

#include <math.h>
#include <string.h>

enum { ZONES = GP_GLYPH_ZONES, BEARINGS = GP_GLYPH_BEARINGS, MARGIN = 3 };

/* The middle of the ink and how far it spreads, which blur and noise change less than its edges. */
typedef struct spread {
    float x, y, width, height;
} spread;

static spread measure(const gp_patch *patch, const gp_blot *blot)
{
    float total = 1e-6F, x1 = 0, y1 = 0, x2 = 0, y2 = 0;
    for (int y = blot->top; y <= blot->bottom; y++) {
        for (int x = blot->left; x <= blot->right; x++) {
            float ink = MAX(0, patch->ink[y][x] - 0.2F * blot->contrast);
            total += ink;
            x1 += ink * x;
            y1 += ink * y;
            x2 += ink * x * x;
            y2 += ink * y * y;
        }
    }
    float x = x1 / total, y = y1 / total;
    float across = sqrtf(MAX(x2 / total - x * x, 1)), down = sqrtf(MAX(y2 / total - y * y, 1));
    /* Widths are made only half alike, so that a 1 stays narrower than the rest. */
    return (spread){x, y, 4 * sqrtf(across * down), 4 * down};
}

/* Shares a slope between the two of the eight bearings that it lies between. */
static void split_slope(float right, float down, float shares[BEARINGS])
{
    float across = fabsf(right), along = fabsf(down);
    int straight = across > along ? (right > 0 ? 0 : 4) : (down > 0 ? 2 : 6);
    int slanted = down > 0 ? (right > 0 ? 1 : 3) : (right > 0 ? 7 : 5);
    shares[straight] = fabsf(across - along);
    shares[slanted] = (float)G_SQRT2 * MIN(across, along);
}

/* Shares a pixel's slopes among the four zones nearest to (x, y), in zones. */
static void add_to_zones(gp_glyph *glyph, float x, float y, const float shares[BEARINGS])
{
    for (int row = MAX((int)y, 0); row <= MIN((int)(y + 1), ZONES - 1); row++) {
        for (int column = MAX((int)x, 0); column <= MIN((int)(x + 1), ZONES - 1); column++) {
            float weight = MAX(0, 1 - fabsf(x - column)) * MAX(0, 1 - fabsf(y - row));
            float *zone = &glyph->features[(row * ZONES + column) * BEARINGS];
            for (int bearing = 0; bearing < BEARINGS; bearing++)
                zone[bearing] += weight * shares[bearing];
        }
    }
}

void gp_glyph_describe(gp_glyph *glyph, const gp_patch *patch, const gp_blot *blot)
{
    memset(glyph, 0, sizeof *glyph);
    spread at = measure(patch, blot);
    int last = GP_PATCH_SIDE - 2;
    for (int y = MAX(blot->top - MARGIN, 1); y <= MIN(blot->bottom + MARGIN, last); y++) {
        const float *above = patch->ink[y - 1], *level = patch->ink[y], *below = patch->ink[y + 1];
        for (int x = MAX(blot->left - MARGIN, 1); x <= MIN(blot->right + MARGIN, last); x++) {
            float falling = below[x + 1] - above[x - 1], rising = above[x + 1] - below[x - 1];
            float right = 2 * (level[x + 1] - level[x - 1]) + falling + rising;
            float down = 2 * (below[x] - above[x]) + falling - rising;
            float shares[BEARINGS] = {0};
            split_slope(right * at.width, down * at.height, shares);
            add_to_zones(glyph, ((x - at.x) / at.width + 0.5F) * ZONES - 0.5F,
                         ((y - at.y) / at.height + 0.5F) * ZONES - 0.5F, shares);
        }
    }
    /* Roots let a faint stroke, such as the one that makes a 3 an 8, count beside the bold ones. */
    float total = 1e-9F;
    for (int i = 0; i < GP_GLYPH_FEATURES; i++)
        total += glyph->features[i];
    for (int i = 0; i < GP_GLYPH_FEATURES; i++)
        glyph->features[i] = sqrtf(glyph->features[i] / total);
}

float gp_glyph_distance(const gp_glyph *a, const gp_glyph *b)
{
    float sums[BEARINGS] = {0}; /* several, so that they can be added side by side */
    for (int i = 0; i < GP_GLYPH_FEATURES; i += BEARINGS)
        for (int lane = 0; lane < BEARINGS; lane++)
            sums[lane] += a->features[i + lane] * b->features[i + lane];
    float distance = 1;
    for (int lane = 0; lane < BEARINGS; lane++)
        distance -= sums[lane];
    return distance;
}
