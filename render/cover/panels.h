/* Drawing the parts of a cover, over a sheet that is already in the ground colour. */
#pragma once

#include "draw/draw.h"
#include "render/cover/cover.h"

/* Also draws the user's picture, which may reach round to the back. */
void gp_cover_draw_front(const gp_cover *cover, gp_canvas *canvas);
void gp_cover_draw_spine(const gp_cover *cover, gp_canvas *canvas);
void gp_cover_draw_back(const gp_cover *cover, gp_canvas *canvas);

/* What the design is measured in: a hundredth of the width of a 6 by 9 book, and in proportion for
 * others. */
static inline double gp_cover_unit(const gp_cover *cover)
{
    return MIN(cover->front.width, cover->front.height / 1.42) / 100;
}

/* Where a dry run's mark goes on a panel: low, to leave the words readable. */
static inline gp_box gp_cover_proof_box(const gp_cover *cover, gp_box panel)
{
    panel.y += panel.height / 2;
    panel.height /= 2;
    return gp_box_inset(panel, 9 * gp_cover_unit(cover));
}

/* PROOF across the box, if the book is a dry run. */
void gp_book_mark_proof(const gp_book *book, gp_canvas *canvas, gp_box box);

/* `style` at the largest size from `least` up at which `text` fits. If there is none, the canvas
 * fails with a message that names `key` as the text to shorten. */
gp_text_style gp_fitted(gp_canvas *canvas, gp_text_style style, const char *text, gp_size room,
                        double least, const char *key);

/* As much of the text as fits on one line. Free with g_free(). */
char *gp_one_line(gp_fonts *fonts, const gp_text_style *style, const char *text, double width);
