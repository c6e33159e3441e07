/* The small things that recur through a book and on its cover. */
#pragma once

#include "draw/draw.h"
#include "render/book/book.h"

#define GP_BAR_HEIGHT 2.5

/* A level line. */
void gp_draw_rule(gp_canvas *canvas, const gp_pen *pen, gp_point from, double width);

/* The heavy rule under headings, from its top left. */
void gp_draw_bar(gp_canvas *canvas, gp_point corner, double width);

/* A grade as six cells, of which so many are filled. `at` is their bottom left. */
void gp_draw_pips(const gp_book *book, gp_canvas *canvas, gp_point at, double size, gp_grade grade);
void gp_draw_coloured_pips(gp_canvas *canvas, gp_point at, double size, gp_grade grade,
                           gp_colour filled, gp_colour empty);
double gp_pips_width(double size);

/* Faint lines to write on, down the box. */
void gp_draw_writing_lines(const gp_book *book, gp_canvas *canvas, gp_box box);

/* A link to a page, in books that have links. */
void gp_book_link(const gp_book *book, gp_canvas *canvas, gp_box box, int page);

/* PROOF across the box, if the book is a dry run. */
void gp_book_mark_proof(const gp_book *book, gp_canvas *canvas, gp_box box);

/* One line in the middle of a box. */
void gp_draw_centred(gp_canvas *canvas, gp_text_style style, const char *text, gp_box box);

/* `style` at the largest size from `least` up at which `text` fits. If there is none, the canvas
 * fails with a message that names `key` as the text to shorten. */
gp_text_style gp_fitted(gp_canvas *canvas, gp_text_style style, const char *text, gp_size room,
                        double least, const char *key);

/* As much of the text as fits on one line. Free with g_free(). */
char *gp_one_line(gp_fonts *fonts, const gp_text_style *style, const char *text, double width);

/* The clues of one of the book's puzzles, or of its top left corner: the picture on the title page
 * and the cover. A plain value. */
typedef struct gp_motif {
    int side;
    int box_width, box_height;
    uint8_t digits[9][9]; /* by row and column */
} gp_motif;

gp_motif gp_motif_of(const gp_book *book);

/* The tile at a row and a column, which may lie outside the motif, of one that fills `square`. */
gp_box gp_motif_tile(const gp_motif *motif, gp_box square, int row, int column);
