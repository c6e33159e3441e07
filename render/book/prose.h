/* Running text. */
#pragma once

#include "render/book/book.h"
#include "render/layout/item.h"

/* A job file wraps text only to stay readable, so this joins the lines of each paragraph. Blank
 * lines, the items of a list and "== " subheadings keep their breaks, and scripts that have no
 * spaces get none. Free with g_free(). */
char *gp_join_lines(const char *text);

/* These add to a column that will be cut into pages. */
gp_item *gp_add_subheading(gp_item *flow, const gp_book *book, const char *title);
gp_item *gp_add_paragraph(gp_item *flow, const gp_book *book, gp_type_role role, const char *text);

/* Blank lines divide paragraphs, and a line that starts with "== " is a subheading. */
void gp_add_prose(gp_item *flow, const gp_book *book, const char *text);
