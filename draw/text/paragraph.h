/* Shaped text, for the files that measure and draw it. All text is shaped at one size and scaled,
 * so a face is loaded once, and a line breaks alike at every size and in every medium. The process
 * keeps what it has shaped lately, for all its threads and jobs. */
#pragma once

#include "draw/text.h"
#include "draw/text/shaping.h"

/* For the caller to release. Safe on many threads at once. */
gp_paragraph *gp_paragraph_get(const gp_fonts *fonts, const gp_text_style *style, const char *text,
                               double width);
void gp_paragraph_release(gp_paragraph *paragraph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_paragraph, gp_paragraph_release)

/* True if no character is missing; otherwise an error that says which face to add. */
bool gp_paragraph_check(const gp_fonts *fonts, const gp_paragraph *paragraph, gp_error *error);

/* A long text is looked through in parts, since shaping gets slower with its length. */
enum { GP_BYTES_CHECKED_AT_ONCE = 2000 };
