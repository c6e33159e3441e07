/* A book's type and colours, from its theme. */
#pragma once

#include "render/book/book.h"

/* For a book that has its printer. */
bool gp_book_read_style(gp_book *book, gp_error *error);

/* Changes a copy of a book to the theme's colour whose turn it is, as a section does. */
void gp_book_take_colour(gp_book *book, int turn);
