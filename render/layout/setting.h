/* What the files of the layout engine share. */
#pragma once

#include "render/layout/item.h"

/* The space before `child` in a row or a column; `previous` is the last that is not empty. */
double gp_space_before(const gp_item *parent, const gp_item *previous, const gp_item *child);

/* What an item's own size, limits and padding leave of a room for its contents. */
gp_size gp_inner_room(const gp_item *item, gp_size room);

/* Chooses the size of a text item's type, and returns the size of the text. */
gp_size gp_set_text(gp_item *item, gp_size room);
