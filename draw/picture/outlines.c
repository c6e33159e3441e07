#include "draw/picture/outlines.h"

#include "draw/canvas/state.h"

#include <math.h>

static void free_outline(void *outline)
{
    g_array_unref(((gp_outline *)outline)->path);
    g_free(outline);
}

GPtrArray *gp_outlines_new(void)
{
    return g_ptr_array_new_with_free_func(free_outline);
}

/* A grey that is too light for the press goes to the nearer of white and the lightest it takes. */
static void set_colour(gp_canvas *canvas, gp_colour colour, gp_colour black, bool in_colour)
{
    double least = canvas->output.press.least_tint;
    if (gp_colour_is_grey(colour) && colour.red == 0)
        colour = black;
    if (!in_colour && !gp_colour_is_grey(colour))
        colour = gp_tint(1 - (0.3 * colour.red + 0.59 * colour.green + 0.11 * colour.blue));
    if (gp_colour_is_grey(colour) && 1 - colour.red < least)
        colour = gp_tint(1 - colour.red < least / 2 ? 0 : least);
    gp_canvas_set_colour(canvas, colour);
}

/* Leaves the context in the outline's own space. */
static void trace(cairo_t *cairo, const gp_outline *outline, const cairo_matrix_t *picture)
{
    cairo_set_matrix(cairo, picture);
    cairo_transform(cairo, &outline->matrix);
    cairo_new_path(cairo);
    cairo_append_path(cairo, &(cairo_path_t){.data = (void *)outline->path->data,
                                             .num_data = (int)outline->path->len});
    cairo_set_fill_rule(cairo,
                        outline->even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
}

/* Drawing programs make many a rule as a thin rectangle. */
static void thicken_bar(gp_canvas *canvas, const gp_outline *outline)
{
    enum { MOST_IN_A_RECTANGLE = 13, LINE_SHAPE = 7 };
    if (outline->path->len > MOST_IN_A_RECTANGLE || outline->stroked)
        return;
    gp_size unit = gp_canvas_unit(canvas);
    double left = 0, top = 0, right = 0, bottom = 0;
    cairo_path_extents(canvas->cairo, &left, &top, &right, &bottom);
    gp_size size = {(right - left) * unit.width, (bottom - top) * unit.height};
    double least = canvas->output.press.least_line;
    double thickness = MIN(size.width, size.height);
    if (thickness <= 0 || thickness >= least ||
        MAX(size.width, size.height) < LINE_SHAPE * thickness)
        return;
    /* Cairo rounds each edge to a 256th of a point. */
    least += 2.0 / 256;
    size = (gp_size){MAX(size.width, least) / unit.width, MAX(size.height, least) / unit.height};
    cairo_new_path(canvas->cairo);
    cairo_rectangle(canvas->cairo, (left + right - size.width) / 2,
                    (top + bottom - size.height) / 2, size.width, size.height);
}

static void stroke(gp_canvas *canvas, const gp_outline *outline)
{
    cairo_t *cairo = canvas->cairo;
    gp_size unit = gp_canvas_unit(canvas);
    double least = canvas->output.press.least_line / MIN(unit.width, unit.height);
    cairo_set_line_width(cairo, MAX(outline->width, least));
    cairo_set_line_cap(cairo, outline->cap);
    cairo_set_line_join(cairo, outline->join);
    cairo_set_miter_limit(cairo, outline->miter_limit);
    cairo_set_dash(cairo, NULL, 0, 0);
    gp_canvas_stroke(canvas);
}

void gp_outlines_draw(gp_canvas *canvas, const GPtrArray *outlines, gp_colour black, bool in_colour)
{
    cairo_t *cairo = canvas->cairo;
    cairo_matrix_t picture;
    cairo_get_matrix(cairo, &picture);
    for (guint i = 0; i < outlines->len; i++) {
        const gp_outline *outline = outlines->pdata[i];
        if (outline->is_clip)
            continue;
        cairo_save(cairo);
        for (const gp_outline *clip = outline->clip; clip; clip = clip->clip) {
            trace(cairo, clip, &picture);
            gp_canvas_clip(canvas);
        }
        trace(cairo, outline, &picture);
        if (outline->filled) {
            thicken_bar(canvas, outline);
            set_colour(canvas, outline->fill, black, in_colour);
            gp_canvas_fill_preserve(canvas);
        }
        if (outline->stroked) {
            set_colour(canvas, outline->stroke, black, in_colour);
            stroke(canvas, outline);
        }
        cairo_new_path(cairo);
        for (const gp_outline *clip = outline->clip; clip; clip = clip->clip)
            gp_canvas_unclip(canvas);
        cairo_restore(cairo);
    }
}
