/* Drawing a design's parts. */
#pragma once

#include "render/cover/sheet.h"

/* Those on the panel "front", "back", "spine" or "wrap". Text too long fails the canvas. */
void gp_cover_draw_parts(const gp_cover *cover, gp_canvas *canvas, const char *name);

/* Adds a part that has text; nothing, if that comes out empty. */
void gp_cover_add_words(gp_item *parent, const gp_cover *cover, const gp_part *part);

/* Shares of a panel as a box on the sheet. */
gp_box gp_cover_place(gp_box panel, gp_box shares);
