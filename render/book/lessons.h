/* What a book teaches from its own puzzles' steps: the guide's lessons, and the hints. */
#pragma once

#include "rate/step.h"
#include "render/book/book.h"

/* One technique, with a step that shows it. */
typedef struct gp_lesson {
    gp_technique technique;
    const char *summary;
    char *caption;
    int puzzle;
    struct gp_board *board; /* before the step */
    gp_step *step;
    double least_side; /* of its diagram */
} gp_lesson;

/* An empty array that owns its gp_lessons. */
GArray *gp_lessons_new(void);

/* Adds a lesson for each technique that the book's puzzles use, the easiest first. */
void gp_lessons_find(gp_book *book);

/* Gives each puzzle of the grade in hints.from, or a higher one, its hint. */
void gp_hints_find(gp_book *book, int threads);
