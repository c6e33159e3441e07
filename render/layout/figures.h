/* The figures that many layouts have. Each adds a last child, and returns it. */
#pragma once

#include "draw/grid.h"
#include "render/layout/item.h"

/* A square whose floor keeps its type at the style's least size. One with answers leaves out its
 * cages where their sums would be smaller. The view is copied; the style, and whatever the view
 * points to, must outlive the item, as memory given to gp_item_own() does. */
gp_item *gp_item_add_grid(gp_item *parent, const gp_grid_style *style, const gp_grid_view *view,
                          const gp_item_options *options);
#define gp_add_grid(parent, style, view, ...) \
    gp_item_add_grid(parent, style, view, GP_OPTIONS(__VA_ARGS__))

/* A solid band of that height. */
gp_item *gp_add_bar(gp_item *parent, double height, gp_colour colour);

/* A square of that side, without the white that it needs around it. The text is copied. */
gp_item *gp_add_qr(gp_item *parent, const char *text, double side);

/* PROOF across an overlay. Add it first, so that it hides nothing. */
gp_item *gp_add_proof_mark(gp_item *overlay);
