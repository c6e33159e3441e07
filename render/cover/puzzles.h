/* The book's own puzzles as a cover's picture. */
#pragma once

#include "render/cover/sheet.h"

/* Adds a figure that fills its room with one puzzle, or with one each of up to three kinds. */
void gp_cover_add_puzzles(gp_item *parent, const gp_cover *cover, const gp_part *part,
                          const gp_item_options *options);
