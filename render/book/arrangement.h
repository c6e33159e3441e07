/* How grids share a page. A card is a grid with its captions. */
#pragma once

#include "render/book/book.h"

typedef enum {
    GP_CAPTIONS_AROUND,  /* a header, and two lines under the grid */
    GP_CAPTIONS_BESIDE,  /* a column next to it */
    GP_CAPTIONS_COMPACT, /* one small line above and one below, for crowded pages */
    GP_CAPTIONS_COUNT,
} gp_captions;

/* A plain value. */
typedef struct gp_arrangement {
    int columns, rows;
    double side; /* of each grid */
    gp_captions captions;
    double header, footer; /* the room above and below each grid */
} gp_arrangement;

static inline int gp_arrangement_count(const gp_arrangement *arrangement)
{
    return arrangement->columns * arrangement->rows;
}

bool gp_arrangement_equal(const gp_arrangement *a, const gp_arrangement *b);

/* Each gives the largest grids for as many a page as the book, or `most`, asks for, or for fewer if
 * the shape needs the room. Each fails if not even one fits. */
bool gp_arrange_puzzles(const gp_book *book, const gp_book_puzzle *puzzle, gp_size body,
                        gp_arrangement *arrangement, gp_error *error);
bool gp_arrange_answers(const gp_book *book, const gp_shape *shape, gp_size body,
                        gp_arrangement *arrangement, gp_error *error);
bool gp_arrange_few_answers(const gp_book *book, const gp_shape *shape, gp_size body, int most,
                            gp_arrangement *arrangement, gp_error *error);

/* The card at `place`, counted by rows. */
gp_box gp_arrangement_card(const gp_book *book, const gp_arrangement *arrangement, gp_size body,
                           int place);

/* A page of answers as it fills. All zero is before the first. */
typedef struct gp_answer_flow {
    gp_box card; /* the latest */
    int count;
    gp_arrangement run; /* of the latest cards, since the size last changed */
    int run_count;
    double run_top; /* 0 if they began the page */
} gp_answer_flow;

/* Places the next card, and returns whether it begins a page. Cards of another size start a new
 * row, so that a change of shape wastes no more than the end of one. */
bool gp_answer_flow_add(gp_answer_flow *flow, const gp_book *book,
                        const gp_arrangement *arrangement, gp_size body);

/* Between a grid and the captions beside it. */
double gp_caption_gap(const gp_book *book);

/* The least height of those captions, and the height of their number with its dress. */
double gp_caption_height(const gp_book *book, bool with_your_time);
double gp_caption_top(const gp_book *book);

/* The room under a grid for its letters or figures, since the clues may not show them all. */
double gp_symbol_strip_height(const gp_book *book, const gp_book_section *section);

/* Of the line under a grid that says when a reprinted puzzle first appeared; 0 for none. */
double gp_first_date_height(const gp_book *book, const gp_book_section *section);
