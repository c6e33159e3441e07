/* Warnings about a book's design: settings that can have no effect, and credits that are missing.
 */
#pragma once

#include "base/progress.h"
#include "render/book/book.h"

void gp_book_warn_of_design(const gp_progress *progress, const gp_book *book);
