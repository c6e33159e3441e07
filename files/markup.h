/* A user's text inside XML or HTML. */
#pragma once

/* Fit for an element's content or a quoted attribute. Bytes that are not UTF-8, and U+FFFE and
 * U+FFFF, become U+FFFD; control characters other than tabs and line breaks become spaces, since
 * XML cannot hold them even as references. `text` may be NULL. Free with g_free(). */
char *gp_markup_escape(const char *text);
