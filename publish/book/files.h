/* The files of a book beyond its interior. */
#pragma once

#include "publish/folder.h"
#include "render/book/plan.h"
#include "render/cover/sheet.h"

/* Takes over `contents`. If that is NULL, its maker has failed, and so does this. */
bool gp_book_write_file(gp_folder *folder, const char *name, GBytes *contents, gp_error *error);

/* cover.pdf, cover-guide.pdf and front-cover.png, as far as they are asked for. */
bool gp_book_write_cover(const gp_publisher *publisher, const gp_cover *cover, gp_folder *folder,
                         gp_error *error);

/* book.epub and listing/, as far as they are asked for. `cover` is NULL for a book without one. */
bool gp_book_write_for_shops(const gp_publisher *publisher, const gp_plan *plan,
                             const gp_cover *cover, gp_folder *folder, gp_error *error);

/* pages/001.png... */
bool gp_book_write_pages(const gp_publisher *publisher, const gp_plan *plan, gp_folder *folder,
                         gp_error *error);

/* pieces/001-puzzle.EXT and pieces/001-answer.EXT..., in each of the publisher's formats or else as
 * PDF, and the tables pieces/merge.csv and merge-indesign.txt. */
bool gp_book_write_pieces(const gp_publisher *publisher, const gp_plan *plan, gp_folder *folder,
                          gp_error *error);

/* web/index.html and web/1.html... */
bool gp_book_write_web(const gp_book *book, gp_folder *folder, gp_error *error);
