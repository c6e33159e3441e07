/* Fitting lines to an image's pixels, so that equal lines look equal. */
#include "draw/canvas/state.h"

#include <math.h>

/* False where there is nothing to snap to. */
static bool pixel_matrix(const gp_canvas *canvas, cairo_matrix_t *matrix)
{
    if (canvas->output.medium != GP_MEDIUM_PNG)
        return false;
    cairo_get_matrix(canvas->cairo, matrix);
    return matrix->xy == 0 && matrix->yx == 0 && matrix->xx > 0 && matrix->xx == matrix->yy;
}

double gp_canvas_snap_width(const gp_canvas *canvas, double width)
{
    cairo_matrix_t matrix;
    return pixel_matrix(canvas, &matrix) ? fmax(1, round(width * matrix.xx)) / matrix.xx : width;
}

gp_point gp_canvas_snap_point(const gp_canvas *canvas, gp_point point, double width)
{
    cairo_matrix_t matrix;
    if (!pixel_matrix(canvas, &matrix))
        return point;
    double half = width * matrix.xx / 2;
    cairo_user_to_device(canvas->cairo, &point.x, &point.y);
    point = (gp_point){round(point.x - half) + half, round(point.y - half) + half};
    cairo_device_to_user(canvas->cairo, &point.x, &point.y);
    return point;
}

gp_box gp_canvas_snap_box(const gp_canvas *canvas, gp_box box)
{
    if (canvas->output.medium != GP_MEDIUM_PNG)
        return box;
    gp_point near = gp_canvas_snap_point(canvas, (gp_point){box.x, box.y}, 0);
    gp_point far =
        gp_canvas_snap_point(canvas, (gp_point){box.x + box.width, box.y + box.height}, 0);
    return (gp_box){near.x, near.y, far.x - near.x, far.y - near.y};
}
