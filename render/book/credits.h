/* Whose faces and pictures a book uses, and under which licences. */
#pragma once

#include "render/book/book.h"

/* Sets `credits` and `uncredited`, for a book that has its sections. */
void gp_book_find_credits(gp_book *book);
