/* Placing whole pages on other pages: a user's own in a book, and a book's on folded sheets. */
#pragma once

#include "press/prepress/document.h"
#include "press/prepress/plates.h"

/* The width and height of a page as a reader sees it: trimmed, and turned upright. */
void gp_page_size(qpdf_data qpdf, qpdf_oh page, double *width, double *height);

/* Draws page `from` of `source` in the plates' inks on page `to` of `document`, as large as fits in
 * `area`, under whatever is there. With NULL for plates it keeps its colours. Pages count from 0.
 * `source` must stay open until `document` is saved. */
bool gp_place_page(gp_document *document, int to, gp_document *source, int from, gp_bounds area,
                   const gp_plates *plates, gp_error *error);

/* Takes the bleed off each page's edge at the binding: the left of the first page, and then each
 * side in turn. */
void gp_crop_binding(gp_document *document);

/* The page, from 0, on the left or right of one side of a sheet in a booklet that is folded in
 * the middle. `pages` is a multiple of 4. */
int gp_booklet_page(int pages, int side, bool right);

/* Replaces the pages with sides of sheets, two pages on each, in the order of gp_booklet_page(). */
bool gp_impose_booklet(gp_document *document, gp_error *error);
