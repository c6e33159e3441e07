#include "render/piece.h"

#include "render/layout/figures.h"

#include <math.h>

#define USUAL_WIDTH (85 * GP_MM)
#define CAPTION_SIZE 8.0

static bool settle_width(gp_piece *piece, gp_error *error)
{
    const gp_shape *shape = piece->view.puzzle->shape;
    unsigned needs = piece->view.candidates ? GP_GRID_PENCIL_MARKS : 0;
    double least = gp_grid_least_side(&piece->style, shape, needs);
    if (piece->width == 0)
        piece->width = fmax(USUAL_WIDTH, ceil(least / GP_MM) * GP_MM);
    if (piece->width < least && piece->view.answers)
        least = gp_grid_least_side(&piece->style, shape, GP_GRID_OMIT_CAGES);
    return piece->width >= least ||
           gp_fail_usage(error,
                         "this %s grid needs a width of %s to keep its type at %spt: make it "
                         "wider, or lower grid.least_type",
                         shape->name, gp_length_text(least).text,
                         gp_number_text(piece->style.least_type, 1).text);
}

GBytes *gp_piece_make(const gp_piece *piece, const gp_output *output, gp_fonts *fonts,
                      gp_error *error)
{
    gp_piece settled = *piece;
    if (!settle_width(&settled, error))
        return NULL;
    gp_text_style type = {.size = fmax(CAPTION_SIZE, piece->style.least_type)};
    g_autoptr(gp_item) page = gp_column_new(fonts, .gap = type.size / 2);
    gp_add_grid(page, &piece->style, &piece->view, .width = settled.width);
    gp_add_text(page, &type, piece->caption, 0);
    gp_item_set(page, (gp_size){settled.width, INFINITY});
    return gp_items_make(&page, 1, output, fonts, error);
}
