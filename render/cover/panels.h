/* What a cover has besides its design's parts. Text that does not fit fails the canvas. */
#pragma once

#include "render/cover/sheet.h"

void gp_cover_draw_back_text(const gp_cover *cover, gp_canvas *canvas);
/* With its parts. One that is too thin for text has neither. */
void gp_cover_draw_spine(const gp_cover *cover, gp_canvas *canvas);

/* The user's picture, with the title over it if that is asked for. */
void gp_cover_draw_picture(const gp_cover *cover, gp_canvas *canvas);

/* The back's paragraphs. Free with g_free(). */
char *gp_cover_description(const gp_cover *cover);

/* What the back says in a list: the user's lines, or else what is true of the book. Free with
 * g_strfreev(). */
char **gp_cover_bullets(const gp_cover *cover);
