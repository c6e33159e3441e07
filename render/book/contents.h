/* The lines of a table of contents. */
#pragma once

#include "render/book/plan.h"

void gp_add_contents_entry(gp_item *column, const gp_book *book, const gp_contents_entry *entry);
