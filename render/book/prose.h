/* Running text. */
#pragma once

#include "render/book/book.h"
#include "render/layout/item.h"
#include "words/passages.h"

/* These add to a column that will be cut into pages. */
gp_item *gp_add_subheading(gp_item *flow, const gp_book *book, const char *title);
gp_item *gp_add_paragraph(gp_item *flow, const gp_book *book, gp_type_role role, const char *text);

void gp_add_passages(gp_item *flow, const gp_book *book, const GArray *passages);
/* The passages of a plain text. */
void gp_add_prose(gp_item *flow, const gp_book *book, const char *text);

/* A paragraph, an item or a rule, in any column. */
gp_item *gp_add_passage(gp_item *column, const gp_text_style *style,
                        const gp_text_passage *passage);
