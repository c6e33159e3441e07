/* The words of a design's parts. */
#pragma once

#include "render/cover/sheet.h"

/* The part's text with the book's facts filled in. Free with g_free(). */
char *gp_lettering_text(const gp_cover *cover, const gp_part *part);

/* Adds that text, which shrinks to fit; nothing, if it is empty. */
void gp_lettering_add(gp_item *parent, const gp_cover *cover, const gp_part *part,
                      const gp_item_options *options);
