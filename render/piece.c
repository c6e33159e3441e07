#include "render/piece.h"

#include "draw/text.h"

#include <math.h>

#define USUAL_WIDTH (85 * GP_MM)
#define CAPTION_SIZE 8.0

static gp_text_style caption_style(const gp_piece *piece)
{
    return (gp_text_style){.size = fmax(CAPTION_SIZE, piece->style.least_type)};
}

static double caption_top(const gp_piece *piece)
{
    return piece->width + caption_style(piece).size / 2;
}

static void paint(gp_canvas *canvas, const void *subject)
{
    const gp_piece *piece = subject;
    gp_text_style type = caption_style(piece);
    gp_grid_draw(canvas, &piece->style, &piece->view, (gp_point){0, 0}, piece->width);
    if (piece->caption)
        gp_text_draw(canvas, &type, piece->caption, 0, caption_top(piece), piece->width);
}

static bool settle_width(gp_piece *piece, gp_error *error)
{
    const gp_shape *shape = piece->view.puzzle->shape;
    unsigned needs = piece->view.candidates ? GP_GRID_PENCIL_MARKS : 0;
    double least = gp_grid_least_side(&piece->style, shape, needs);
    if (piece->width == 0)
        piece->width = fmax(USUAL_WIDTH, ceil(least / GP_MM) * GP_MM);
    if (piece->width < least && piece->view.answers) {
        piece->view.omit_cages = true;
        least = gp_grid_least_side(&piece->style, shape, GP_GRID_OMIT_CAGES);
    }
    return piece->width >= least ||
           gp_fail_usage(error,
                         "this %s grid needs a width of %s to keep its type at %spt: make it "
                         "wider, or lower grid.least_type",
                         shape->name, gp_length_text(least).text,
                         gp_number_text(piece->style.least_type, 1).text);
}

bool gp_piece_write(const gp_piece *piece, const gp_output *output, gp_fonts *fonts,
                    const char *path, gp_error *error)
{
    gp_piece settled = *piece;
    if (!settle_width(&settled, error))
        return false;
    gp_size size = {settled.width, settled.width};
    gp_text_style type = caption_style(piece);
    if (piece->caption)
        size.height = caption_top(&settled) +
                      gp_text_measure(fonts, &type, piece->caption, settled.width).height;
    return gp_paint_file(path, output, fonts, size, paint, &settled, error);
}
