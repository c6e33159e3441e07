/* The small things that recur through a book and on its cover. */
#pragma once

#include "render/book/book.h"
#include "render/layout/figures.h"

#define GP_BAR_HEIGHT 2.5

/* Text in one of the book's styles. A word too long for a line is cut. */
#define gp_add_words(parent, book, role, text, ...) \
    gp_add_text(parent, &(book)->type[role], text, .may_cut = true, __VA_ARGS__)

/* One line that stands on the foot of its row, which is thus its baseline. */
#define gp_add_line(row, style, text, ...) \
    gp_add_text(row, style, text, .down = 1, .one_line = true, .trimmed = true, __VA_ARGS__)

/* Text that shrinks to its `least_size`, and then blames the setting `key`. */
gp_item *gp_item_add_fitted(gp_item *parent, const gp_text_style *style, const char *text,
                            const char *key, const gp_item_options *options);
#define gp_add_fitted(parent, style, text, key, ...) \
    gp_item_add_fitted(parent, style, text, key, GP_OPTIONS(__VA_ARGS__))

/* Sets a tree in which each name is a complaint, and fails the canvas with that of what is
 * cramped. */
void gp_set_or_fail(gp_canvas *canvas, gp_item *root, gp_size room);

/* A grade as six cells, of which so many are filled. `at` is their bottom left. */
gp_item *gp_add_pips(gp_item *parent, const gp_book *book, double size, gp_grade grade);
void gp_draw_coloured_pips(gp_canvas *canvas, gp_point at, double size, gp_grade grade,
                           gp_colour filled, gp_colour empty);
double gp_pips_width(double size);

/* Faint lines to write on, down the rest of a column. */
gp_item *gp_add_writing_lines(gp_item *parent, const gp_book *book);

/* The page, for `link_page`, in books that have links; else 0. */
int gp_book_link(const gp_book *book, int page);

/* One line in the middle of an overlay, or of a box. */
gp_item *gp_add_centred(gp_item *overlay, const gp_text_style *style, const char *text);
void gp_draw_centred(gp_canvas *canvas, gp_text_style style, const char *text, gp_box box);
