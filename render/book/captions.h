/* The ways to caption a grid. */
#pragma once

#include "render/book/card.h"

/* Each fills the column that is a whole card. */
void gp_add_captions_around(gp_item *whole, const gp_card *at, const gp_arrangement *arrangement);
void gp_add_captions_compact(gp_item *whole, const gp_card *at, const gp_arrangement *arrangement);
void gp_add_captions_beside(gp_item *whole, const gp_card *at, const gp_arrangement *arrangement);

/* Whether captions beside such grids leave room for spot art. */
bool gp_captions_have_spot(const gp_book *book, const gp_arrangement *arrangement);
