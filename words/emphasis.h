/* Bold and italic inside a text. A mark stands before each character that has them, so the text can
 * be cut anywhere. The marks are Unicode's noncharacters, which no user's text needs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { GP_BOLD = 1 << 0, GP_ITALIC = 1 << 1 } gp_emphasis;

enum { GP_EMPHASIS_MARK_SIZE = 3 };

/* The gp_emphasis bits of the mark at the start of `text`; 0 if there is none. */
unsigned gp_emphasis_at(const char *text);

void gp_emphasis_append(GString *text, const char *words, unsigned emphasis);

/* Without its marks. Free with g_free(). */
char *gp_emphasis_strip(const char *text);

/* Where in `text` the character stands, with its mark, that is at `offset` without the marks. */
size_t gp_emphasis_offset(const char *text, size_t offset);
