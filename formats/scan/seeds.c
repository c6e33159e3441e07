#include "formats/scan/seeds.h"

#include <math.h>
#include <string.h>

/* Each copy of the page gives the seeds of some sizes, in its own pixels. The ranges overlap: fine
 * copies show faint lines, and coarse ones close the gaps in dotted or noisy lines. */
enum { LEAST_SIDE = 9, MOST_SIDE = 90, MOST_PIXELS = 13000000 };
/* Ink is darker than this share of its surroundings. Bold ink alone leaves the boxes of a grid. */
enum { NEIGHBOURHOOD = 6, INK_PERCENT = 97, BOLD_INK_PERCENT = 78 };

typedef struct run {
    int y, first, last;
} run;

/* 1 where a pixel is not darker than those around it. The rim is 0, which bounds every fill. */
static uint8_t *find_paper(const gp_greys *greys, int ink_percent)
{
    enum { SIDE = 2 * NEIGHBOURHOOD + 1 };
    int width = greys->width, height = greys->height;
    uint8_t *paper = g_malloc0_n(width, height);
    g_autofree int *padded = g_new0(int, width + SIDE);
    int *columns = padded + NEIGHBOURHOOD + 1; /* each the sum of SIDE rows */
    for (int y = -SIDE; y < height - 1; y++) {
        const uint8_t *entering = greys->pixels + CLAMP(y + NEIGHBOURHOOD, 0, height - 1) * width;
        const uint8_t *leaving = greys->pixels + MAX(y - NEIGHBOURHOOD - 1, 0) * width;
        for (int x = 0; x < width; x++)
            columns[x] += entering[x] - (y >= 0 ? leaving[x] : 0);
        if (y < 1)
            continue;
        int sum = 0;
        for (int x = 0; x <= MIN(NEIGHBOURHOOD, width - 1); x++)
            sum += columns[x];
        const uint8_t *row = greys->pixels + y * width;
        for (int x = 1; x < width - 1; x++) {
            sum += columns[x + NEIGHBOURHOOD] - columns[x - NEIGHBOURHOOD - 1];
            paper[y * width + x] = row[x] * (100 * SIDE * SIDE) >= sum * ink_percent;
        }
    }
    return paper;
}

static void take_run(uint8_t *paper, int width, int x, int y, GArray *runs)
{
    uint8_t *row = paper + y * width;
    run taken = {y, x, x + (int)strlen((char *)row + x) - 1};
    while (row[taken.first - 1])
        taken.first--;
    memset(row + taken.first, 0, taken.last - taken.first + 1);
    g_array_append_val(runs, taken);
}

/* Moves the patch of paper that holds (x, y) into `runs`. */
static void take_patch(uint8_t *paper, int width, int x, int y, GArray *runs)
{
    g_array_set_size(runs, 0);
    take_run(paper, width, x, y, runs);
    for (unsigned i = 0; i < runs->len; i++) {
        run from = g_array_index(runs, run, i);
        for (int next = from.y - 1; next <= from.y + 1; next += 2) {
            const uint8_t *row = paper + next * width, *found = row + from.first;
            while ((found = memchr(found, 1, row + from.last + 1 - found)))
                take_run(paper, width, found - row, next, runs);
        }
    }
}

/* The end of a run that is furthest along `direction`, or from `origin` if that is 0. */
static gp_spot furthest(const GArray *runs, gp_spot origin, gp_spot direction)
{
    gp_spot best = origin;
    float most = 0;
    for (unsigned i = 0; i < 2 * runs->len; i++) {
        const run *row = &g_array_index(runs, run, i / 2);
        gp_spot end = (i % 2 ? row->last + 1.0F : row->first) + (row->y + 0.5F) * I;
        float reach = crealf((end - origin) * conjf(direction != 0 ? direction : end - origin));
        if (reach > most) {
            most = reach;
            best = end;
        }
    }
    return best;
}

static bool fit_seed(const GArray *runs, gp_seed *seed)
{
    if (runs->len < LEAST_SIDE || runs->len > 8 * MOST_SIDE)
        return false;
    float area = 0;
    gp_spot sum = 0;
    for (unsigned i = 0; i < runs->len; i++) {
        const run *row = &g_array_index(runs, run, i);
        float length = row->last + 1 - row->first;
        area += length;
        sum += length * (row->first + length / 2 + (row->y + 0.5F) * I);
    }
    if (area < LEAST_SIDE * LEAST_SIDE || area > MOST_SIDE * MOST_SIDE)
        return false;
    gp_spot a = furthest(runs, sum / area, 0), c = furthest(runs, a, 0);
    gp_spot b = furthest(runs, a, (a - c) * I), d = furthest(runs, a, (c - a) * I);
    gp_spot right = (b - a + c - d) / 2, down = (d - a + c - b) / 2;
    float width = cabsf(right), height = cabsf(down), outline = gp_spot_cross(right, down);
    if (MAX(width, height) > 1.6F * MIN(width, height) || outline < 0.9F * width * height ||
        cabsf(a + c - b - d) > 0.25F * width || area < 0.55F * outline || area > 1.25F * outline)
        return false;
    if (fabsf(crealf(down)) > fabsf(crealf(right))) {
        gp_spot turned = down;
        down = -right;
        right = turned;
    }
    if (crealf(right) < 0) {
        right = -right;
        down = -down;
    }
    /* The lines' middles lie a little outside the paper. */
    float growth = 1.04F + 2 / width;
    *seed = (gp_seed){(a + b + c + d) / 4, right * growth, down * growth};
    return true;
}

static void add_seeds(const gp_greys *greys, int ink_percent, GArray *seeds)
{
    g_autofree uint8_t *paper = find_paper(greys, ink_percent);
    g_autoptr(GArray) runs = g_array_new(false, false, sizeof(run));
    const uint8_t *end = paper + greys->width * greys->height;
    for (const uint8_t *at = paper; (at = memchr(at, 1, end - at));) {
        int index = at - paper;
        take_patch(paper, greys->width, index % greys->width, index / greys->width, runs);
        gp_seed seed;
        if (!fit_seed(runs, &seed))
            continue;
        float scale = greys->scale;
        seed = (gp_seed){seed.centre * scale, seed.right * scale, seed.down * scale};
        g_array_append_val(seeds, seed);
    }
}

static int by_area(const void *first, const void *second)
{
    const gp_seed *a = first, *b = second;
    float difference = gp_spot_cross(a->right, a->down) - gp_spot_cross(b->right, b->down);
    return (difference > 0) - (difference < 0);
}

GArray *gp_seeds_find(const gp_greys *page)
{
    GArray *seeds = g_array_new(false, false, sizeof(gp_seed));
    for (const gp_greys *greys = page; greys; greys = greys->smaller) {
        if ((int64_t)greys->width * greys->height <= MOST_PIXELS)
            add_seeds(greys, INK_PERCENT, seeds);
        if (greys->scale >= 4)
            add_seeds(greys, BOLD_INK_PERCENT, seeds);
    }
    g_array_sort(seeds, by_area);
    return seeds;
}
