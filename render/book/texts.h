/* The publisher's own texts: in the job or in files, plain or Markdown. */
#pragma once

#include "render/book/book.h"
#include "render/layout/item.h"

/* For a book that has its wording, fonts and sections. Clear the texts even if this fails. */
bool gp_book_texts_read(gp_book *book, gp_error *error);
void gp_book_texts_clear(gp_book_texts *texts);

/* The field that names a PDF to go before the section; NULL if it has none. */
const char *const *gp_section_pdf(const gp_book *book, int section);

/* One line of the job, with any Markdown in it applied. Free with g_free(). */
char *gp_book_inline(const gp_book *book, const char *line);

/* The room for a quote under each of a section's grids, on a page with that body; 0 for none. */
double gp_quote_height(const gp_book *book, const gp_book_section *section, gp_size body);
void gp_add_quote(gp_item *column, const gp_book *book, int puzzle, gp_size body);
