/* The small things that recur through a book and on its cover. */
#pragma once

#include "render/book/book.h"
#include "render/layout/figures.h"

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

/* The text of a setting, made smaller if it must be to fit that height. */
gp_item *gp_add_setting(gp_item *column, const gp_book *book, const gp_text_style *style,
                        const char *const *text, double most_height);

/* One of the book's styles, centred if its theme is. */
gp_text_style gp_book_aligned(const gp_book *book, gp_type_role role);

/* A grade among those that the book has, to suit type of this size. */
gp_item *gp_add_grade_mark(gp_item *parent, const gp_book *book, double size, int band);

/* The theme's divider, if it has one, for a column of that width and with that space about it. */
gp_item *gp_add_divider(gp_item *column, const gp_book *book, double width, double space);

/* A number in the theme's wreath, or else in a ring; over a word if that is not NULL. */
gp_item *gp_add_wreath(gp_item *parent, const gp_book *book, double side, const char *number,
                       const char *word);
/* The same with the book's count of puzzles, and the word for that many. */
gp_item *gp_add_count_wreath(gp_item *parent, const gp_book *book, double side);
const char *gp_counted_word(const gp_book *book);

/* A column on a solid ground of the theme's colour, and the theme for what stands on that. */
gp_item *gp_add_slab(gp_item *column, const gp_book *book, double width, double height);
gp_theme gp_theme_reversed(const gp_theme *theme);

/* Faint lines to write on, down the rest of a column. */
gp_item *gp_add_writing_lines(gp_item *parent, const gp_book *book);

/* The page, for `link_page`, in books that have links; else 0. */
int gp_book_link(const gp_book *book, int page);

/* One line in the middle of an overlay, or of a box. */
gp_item *gp_add_centred(gp_item *overlay, const gp_text_style *style, const char *text);
void gp_draw_centred(gp_canvas *canvas, gp_text_style style, const char *text, gp_box box);
