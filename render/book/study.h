/* What a book learns from the teaching paths of its puzzles: their techniques, and their hints. */
#pragma once

#include "render/book/book.h"

/* Gives each puzzle of the grade in hints.from, or a higher one, its hint; and `taught` to those
 * and to all that the guide or a section's lesson speaks of. */
void gp_book_study(gp_book *book);

/* All that the section's puzzles are `taught` with. */
gp_techniques gp_section_taught(const gp_book *book, const gp_book_section *section);
