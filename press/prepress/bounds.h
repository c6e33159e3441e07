/* Rectangles in PDF's space: points, with y upwards. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <math.h>
#include <stdbool.h>

typedef struct gp_bounds {
    double left, bottom, right, top;
} gp_bounds;

/* Holds no point, and grows into whatever is added to it. */
static inline gp_bounds gp_bounds_empty(void)
{
    return (gp_bounds){INFINITY, INFINITY, -INFINITY, -INFINITY};
}

static inline bool gp_bounds_is_empty(gp_bounds bounds)
{
    return !(bounds.left <= bounds.right && bounds.bottom <= bounds.top);
}

/* `matrix` may be NULL. */
static inline void gp_bounds_add(gp_bounds *bounds, const cairo_matrix_t *matrix, double x,
                                 double y)
{
    double across = matrix ? matrix->xx * x + matrix->xy * y + matrix->x0 : x;
    double up = matrix ? matrix->yx * x + matrix->yy * y + matrix->y0 : y;
    *bounds = (gp_bounds){MIN(bounds->left, across), MIN(bounds->bottom, up),
                          MAX(bounds->right, across), MAX(bounds->top, up)};
}

static inline gp_bounds gp_bounds_transform(gp_bounds bounds, const cairo_matrix_t *matrix)
{
    gp_bounds moved = gp_bounds_empty();
    for (int corner = 0; corner < 4 && !gp_bounds_is_empty(bounds); corner++)
        gp_bounds_add(&moved, matrix, corner & 1 ? bounds.left : bounds.right,
                      corner & 2 ? bounds.bottom : bounds.top);
    return moved;
}

static inline gp_bounds gp_bounds_intersect(gp_bounds a, gp_bounds b)
{
    return (gp_bounds){MAX(a.left, b.left), MAX(a.bottom, b.bottom), MIN(a.right, b.right),
                       MIN(a.top, b.top)};
}
