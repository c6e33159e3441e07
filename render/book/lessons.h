/* The steps with which a book teaches: those of its guide, and of the sections of a course. */
#pragma once

#include "rate/board.h"
#include "render/book/book.h"

/* One step of a teaching path. The guide shows its puzzle as it is printed. A course shows it with
 * its digits renamed and its lines moved, so that no cell of the puzzle is given away. */
typedef struct gp_lesson {
    int puzzle;
    gp_puzzle grid;
    gp_board *board; /* before the step */
    gp_step *step;
    char *caption;
    char *where;       /* to look for it */
    int obscurity;     /* lower is clearer */
    double least_side; /* of its diagram */
} gp_lesson;

/* An empty array that owns its gp_lessons. */
GArray *gp_lessons_new(void);

/* Those that the lessons, which may be NULL, show. */
gp_techniques gp_lessons_techniques(const GArray *lessons);

/* Whether the book has any, in its guide or in a section. */
bool gp_book_teaches(const gp_book *book);

/* After gp_book_study(). A section that teaches a technique gets a worked example, positions in
 * which to spot it, and last an example of each other technique that its puzzles are the first to
 * need. The guide gets one for each technique of the other sections, in the order of teaching. */
void gp_lessons_find(gp_book *book);
