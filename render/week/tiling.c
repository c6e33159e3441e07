#include "render/week/tiling.h"

#include <math.h>

/* Tilings whose slopes are within this ratio have the same shape. */
#define SHAPE_STEP 1.12
/* A tiling that is this many times less even than the best of its run is not worth trying. */
#define MOST_UNEVEN 2.3

enum { SHAPES = 72 };

struct gp_tilings {
    const gp_squares *squares;
    GArray *runs[GP_MOST_SQUARES][GP_MOST_SQUARES + 1];
};

gp_tiling gp_tiling_of_square(const gp_squares *squares, int index)
{
    const gp_square *square = &squares->each[index];
    return (gp_tiling){
        .kind = GP_TILING_SQUARE,
        .square = index,
        .slope = 1,
        .offset = squares->band,
        .least_width = square->least,
        .most_width = square->most,
        .smallest = 1 / square->ideal,
        .largest = 1 / square->ideal,
    };
}

gp_tiling gp_tiling_join(gp_tiling_kind kind, const gp_tiling *first, const gp_tiling *second,
                         double gap)
{
    const gp_tiling *a = first, *b = second;
    gp_tiling both = {kind, a->has_rest || b->has_rest, a->has_space || b->has_space,
                      .parts = {a, b}};
    if (both.has_rest || both.has_space)
        return both;
    double a_share = 1, b_share = 1;
    if (kind == GP_TILING_COLUMN) {
        both.slope = a->slope + b->slope;
        both.offset = a->offset + b->offset + gap;
        both.least_width = fmax(a->least_width, b->least_width);
        both.most_width = fmin(a->most_width, b->most_width);
    } else {
        both.slope = 1 / (1 / a->slope + 1 / b->slope);
        both.offset = both.slope * (a->offset / a->slope + b->offset / b->slope - gap);
        both.least_width = gp_tiling_width(
            &both, fmax(gp_tiling_height(a, a->least_width), gp_tiling_height(b, b->least_width)));
        both.most_width = gp_tiling_width(
            &both, fmin(gp_tiling_height(a, a->most_width), gp_tiling_height(b, b->most_width)));
        a_share = both.slope / a->slope;
        b_share = both.slope / b->slope;
    }
    both.smallest = fmin(a_share * a->smallest, b_share * b->smallest);
    both.largest = fmax(a_share * a->largest, b_share * b->largest);
    return both;
}

void gp_tiling_divide(const gp_tiling *tiling, gp_box box, double gap, gp_box *cells)
{
    if (tiling->kind == GP_TILING_SQUARE) {
        cells[tiling->square] = box;
        return;
    }
    gp_box first = box, second = box;
    if (tiling->kind == GP_TILING_ROW) {
        first.width = gp_tiling_width(tiling->parts[0], gp_tiling_height(tiling, box.width));
        second.x += first.width + gap;
        second.width -= first.width + gap;
    } else {
        first.height = gp_tiling_height(tiling->parts[0], gp_tiling_width(tiling, box.height));
        second.y += first.height + gap;
        second.height -= first.height + gap;
    }
    gp_tiling_divide(tiling->parts[0], first, gap, cells);
    gp_tiling_divide(tiling->parts[1], second, gap, cells);
}

/* 0 for a cell at the start of the area and 1 for one at its end; `alone` if it is at both. */
static double share_before(double before, double around, double alone)
{
    return around > 0.01 ? before / around : alone;
}

void gp_squares_settle(const gp_squares *squares, gp_box area, gp_box *cells)
{
    for (int i = 0; i < squares->count; i++) {
        gp_box *cell = &cells[i];
        double side = fmin(fmin(cell->width, cell->height - squares->band), squares->each[i].most);
        double height = side + squares->band;
        cell->x +=
            (cell->width - side) * share_before(cell->x - area.x, area.width - cell->width, 0.5);
        cell->y +=
            (cell->height - height) * share_before(cell->y - area.y, area.height - cell->height, 0);
        cell->width = side;
        cell->height = height;
    }
}

gp_tilings *gp_tilings_new(const gp_squares *squares)
{
    gp_tilings *tilings = g_new0(gp_tilings, 1);
    tilings->squares = squares;
    return tilings;
}

void gp_tilings_free(gp_tilings *tilings)
{
    for (int first = 0; first < tilings->squares->count; first++)
        for (int end = first + 1; end <= tilings->squares->count; end++)
            if (tilings->runs[first][end])
                g_array_unref(tilings->runs[first][end]);
    g_free(tilings);
}

static double unevenness(const gp_tiling *tiling)
{
    return tiling->slope > 0 ? tiling->largest / tiling->smallest : INFINITY;
}

static void offer(gp_tiling best[SHAPES], gp_tiling tiling)
{
    int shape = (int)lround(log(tiling.slope) / log(SHAPE_STEP)) + SHAPES / 2;
    gp_tiling *rival = &best[CLAMP(shape, 0, SHAPES - 1)];
    /* Of two that are as even, the earlier has rows, which read in order. */
    if (unevenness(&tiling) < 0.999 * unevenness(rival))
        *rival = tiling;
}

static void offer_joined(gp_tiling best[SHAPES], gp_tiling_kind kind, const GArray *firsts,
                         const GArray *seconds, double gap)
{
    for (unsigned a = 0; a < firsts->len; a++)
        for (unsigned b = 0; b < seconds->len; b++)
            offer(best, gp_tiling_join(kind, &g_array_index(firsts, gp_tiling, a),
                                       &g_array_index(seconds, gp_tiling, b), gap));
}

const GArray *gp_tilings_of(gp_tilings *tilings, int first, int end)
{
    if (tilings->runs[first][end])
        return tilings->runs[first][end];
    gp_tiling best[SHAPES] = {0};
    if (end == first + 1)
        offer(best, gp_tiling_of_square(tilings->squares, first));
    for (gp_tiling_kind kind = GP_TILING_COLUMN; kind >= GP_TILING_ROW; kind--)
        for (int cut = first + 1; cut < end; cut++)
            offer_joined(best, kind, gp_tilings_of(tilings, first, cut),
                         gp_tilings_of(tilings, cut, end), tilings->squares->gap);
    double evenest = INFINITY;
    for (int shape = 0; shape < SHAPES; shape++)
        evenest = fmin(evenest, unevenness(&best[shape]));
    GArray *kept = g_array_new(false, false, sizeof(gp_tiling));
    for (int shape = 0; shape < SHAPES; shape++)
        if (unevenness(&best[shape]) <= MOST_UNEVEN * evenest)
            g_array_append_val(kept, best[shape]);
    tilings->runs[first][end] = kept;
    return kept;
}
