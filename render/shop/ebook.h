/* A book as a fixed-layout EPUB 3, with a picture of each page. */
#pragma once

#include "base/progress.h"
#include "render/book/plan.h"
#include "render/cover/sheet.h"

/* `cover` may be NULL. Blank pages and those for notes are left out. */
GBytes *gp_ebook_make(const gp_plan *plan, const gp_cover *cover, const gp_progress *progress,
                      gp_error *error);
