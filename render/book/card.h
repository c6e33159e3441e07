/* The parts of a card, which is a grid with its captions. */
#pragma once

#include "render/book/plan.h"

typedef struct gp_card {
    const gp_book *book;
    int puzzle;
    const gp_whereabouts *pages;
    double size;  /* of the small type */
    int minutes;  /* to beat, or 0 */
    gp_size body; /* of its page */
} gp_card;

gp_card gp_card_of(const gp_plan *plan, int puzzle);

static inline int gp_card_band(const gp_card *at)
{
    return gp_book_band(at->book, at->puzzle);
}

/* A bare grid, as a card has it. */
gp_item *gp_add_book_grid(gp_item *parent, const gp_book *book, int puzzle, bool with_answers);

/* The grid, and under it any letters or figures that it uses, and its quote. */
void gp_card_add_grid(gp_item *column, const gp_card *at);

/* "12", "No. 12" or "Puzzle 12", as the theme has it, in the style of a bare number of that size.
 */
gp_item *gp_card_add_number(gp_item *row, const gp_card *at, gp_text_style style);

/* The style of a number in one small line. */
gp_text_style gp_compact_number(const gp_book *book);

/* These add a line to a row, or nothing if the card has no such thing. */
void gp_card_add_phrase(gp_item *row, const gp_card *at, const char *name);
void gp_card_add_minutes(gp_item *row, const gp_card *at, const gp_text_style *style);
void gp_card_add_reference(gp_item *row, const gp_card *at, const char *phrase, int page);

/* For a book that has QR codes. */
gp_item *gp_card_add_qr(gp_item *parent, const gp_card *at);
