/* Making a book from its settings, and then giving it its puzzles. */
#pragma once

#include "render/book/book.h"

/* Reads and checks a template, in which every section has its count. The template must outlive the
 * book. Without its puzzles a book can be paginated, to see whether it would fit, but not drawn. */
gp_book *gp_book_new(const gp_template *template, gp_error *error);
void gp_book_free(gp_book *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_book, gp_book_free)

/* Gives the book its puzzles, which must outlive it and know every fact, and prepares its guide
 * and hints from them. */
bool gp_book_fill(gp_book *book, const gp_record *const *records, int count, int threads,
                  gp_error *error);
