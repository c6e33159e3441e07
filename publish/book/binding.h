/* The interior's PDF as it is handed out. */
#pragma once

#include "publish/folder.h"
#include "render/book/plan.h"
#include "render/cover/sheet.h"

/* Refuses settings for a screen or a classroom in a book that goes to a press or is folded. */
bool gp_binding_check(const gp_book *book, gp_error *error);

/* interior.pdf, with the front of `cover` if that is bound in, and key.pdf if the answers are kept
 * apart. `cover` is NULL for a book without one. */
bool gp_book_write_interior(const gp_plan *plan, GBytes *interior, const gp_cover *cover,
                            gp_folder *folder, gp_error *error);
