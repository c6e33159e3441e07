/* The files of a book beyond its two PDFs. */
#pragma once

#include "publish/folder.h"
#include "render/book/plan.h"

/* pages/001.png... */
bool gp_book_write_pages(const gp_publisher *publisher, const gp_plan *plan, gp_folder *folder,
                         gp_error *error);

/* pieces/001-puzzle.EXT and pieces/001-answer.EXT..., in each of the publisher's formats or else as
 * PDF, and the tables pieces/merge.csv and merge-indesign.txt. */
bool gp_book_write_pieces(const gp_publisher *publisher, const gp_plan *plan, gp_folder *folder,
                          gp_error *error);

/* web/index.html and web/1.html... */
bool gp_book_write_web(const gp_book *book, gp_folder *folder, gp_error *error);
