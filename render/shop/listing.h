/* What a shop's page shows of a book. Each function returns a file's contents. */
#pragma once

#include "render/book/plan.h"
#include "render/cover/sheet.h"

enum { GP_MOST_SPREADS = 4 };

/* Fills in the left-hand pages of the spreads that show the book best, and returns how many: its
 * first and last sections' puzzles, a page that teaches, and answers. */
int gp_listing_spreads(const gp_plan *plan, int pages[GP_MOST_SPREADS]);

/* PNGs of the open book, and of the closed one. */
GBytes *gp_listing_spread(const gp_plan *plan, int left_page, gp_error *error);
GBytes *gp_listing_mockup(const gp_cover *cover, gp_error *error);

/* A PDF of the front cover, the opening pages, and the start of the first sections. */
GBytes *gp_listing_sample(const gp_plan *plan, const gp_cover *cover, gp_error *error);

/* Plain text in the book's language: what the back says, and the book's facts. */
GBytes *gp_listing_description(const gp_cover *cover);
