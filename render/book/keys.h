/* The keys of book templates and jobs. A job is one more layer of the same kind: the template gives
 * the look, and the job gives the title and the sections. */
#pragma once

#include "config/template.h"

enum { GP_BOOK_MAX_PUZZLES = 10000, GP_BOOK_MAX_SECTIONS = 100 };

/* In the order of their keys' choices. */
typedef enum { GP_COVER_WRAP, GP_COVER_PAGES } gp_cover_layout;

extern const gp_template_kind gp_book_template;

/* The name of a section's key, such as "section Easy.count". Free with g_free(). */
char *gp_book_section_key(const char *section, const char *key);
