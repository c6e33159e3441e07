#include "render/theme/frame.h"

#define USUAL_PICTURE_WIDTH (9 * GP_MM)
#define AIR 9.0         /* between the frame and what it holds */
#define LINES_APART 3.0 /* of a double frame */
#define DOT 3.5
#define NOTCH 7.0

double gp_frame_inset(const gp_theme *theme)
{
    double width = theme->settings->frame_width;
    if (gp_theme_has(theme, GP_ART_FRAME))
        return (width > 0 ? width : USUAL_PICTURE_WIDTH) + AIR;
    return theme->settings->frame > GP_FRAME_NONE ? 2 * LINES_APART + AIR : 0;
}

/* A line `inset` from the box's edge, with a quarter circle bitten out around each corner. */
static void draw_notched(gp_canvas *canvas, const gp_pen *pen, gp_box box, double inset)
{
    cairo_t *cairo = gp_canvas_cairo(canvas);
    double radius = NOTCH + inset, cut = asin(inset / radius);
    double right = box.x + box.width, bottom = box.y + box.height;
    const gp_point corners[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}};
    cairo_new_path(cairo);
    for (int i = 0; i < 4; i++)
        cairo_arc_negative(cairo, corners[i].x, corners[i].y, radius, (i + 1) * G_PI_2 - cut,
                           i * G_PI_2 + cut);
    cairo_close_path(cairo);
    gp_draw_path(canvas, pen);
}

static void draw_dotted(gp_canvas *canvas, const gp_theme *theme, gp_box box)
{
    double radius = MAX(DOT, 2 * theme->settings->roundness);
    double length = 2 * (box.width + box.height - 2 * DOT) - (8 - 2 * G_PI) * (radius - DOT / 2);
    gp_pen dots = {DOT, theme->accent, .gap = length / round(length / (2.6 * DOT)), .round = true};
    gp_draw_frame(canvas, &dots, box, radius);
}

static void paint_lines(gp_canvas *canvas, gp_box box, const void *subject)
{
    const gp_theme *theme = subject;
    gp_pen fine = {.width = theme->least_line, .colour = theme->accent};
    gp_pen heavy = {.width = MAX(1.5, fine.width), .colour = theme->accent};
    if (theme->settings->frame == GP_FRAME_DOTTED) {
        draw_dotted(canvas, theme, box);
    } else if (theme->settings->frame == GP_FRAME_NOTCHED) {
        draw_notched(canvas, &heavy, box, heavy.width / 2 + 0.1);
        draw_notched(canvas, &fine, box, heavy.width / 2 + LINES_APART);
    } else {
        gp_draw_frame(canvas, &heavy, box, 0);
        gp_draw_frame(canvas, &fine, gp_box_inset(box, heavy.width / 2 + LINES_APART), 0);
    }
}

void gp_add_frame(gp_item *overlay, const gp_theme *theme, double corner)
{
    gp_shown_art border = gp_theme_art(theme, GP_ART_FRAME, 0);
    border.fit = GP_FIT_STRETCH;
    gp_add_art(overlay, border, .fills = true);
    gp_figure lines = {paint_lines, theme, .subject_size = sizeof *theme};
    if (!border.picture && theme->settings->frame > GP_FRAME_NONE)
        gp_add_figure(overlay, &lines, .fills = true);
    gp_item *corners =
        gp_add_overlay(overlay, .pad = gp_edges_all(0.8 * gp_frame_inset(theme)), .fills = true);
    gp_shown_art ornament = gp_theme_art(theme, GP_ART_CORNER, 0);
    for (int i = 0; i < 4 && corner > 0; i++) {
        ornament.mirrored = i % 2;
        ornament.upside_down = i / 2;
        gp_add_art(corners, ornament, .most_width = corner, .most_height = corner,
                   .across = ornament.mirrored, .down = ornament.upside_down);
    }
}
