/* A publisher's text, plain or Markdown, as paragraphs that are ready to set. */
#pragma once

#include "base/error.h"

#include <glib.h>

typedef enum { GP_PASSAGE_PARAGRAPH, GP_PASSAGE_HEADING, GP_PASSAGE_RULE } gp_passage_kind;

typedef struct gp_text_passage {
    gp_passage_kind kind;
    char *text;      /* with the marks of words/emphasis.h */
    int depth;       /* of the lists and quotations that it is in */
    char bullet[16]; /* such as "•" or "2." if it starts an item; else "" */
} gp_text_passage;

/* A job file wraps text only to stay readable, so this joins the lines of each paragraph. Blank
 * lines, the items of a list and "== " subheadings keep their breaks, and scripts that have no
 * spaces get none. Free with g_free(). */
char *gp_join_lines(const char *text);

/* These give an array of gp_text_passage, which owns their texts. */

/* Blank lines divide paragraphs, and a line that starts with "== " is a subheading. */
GArray *gp_passages_of_plain(const char *text);

/* CommonMark, and those subheadings too. Quotation marks become the language's. Tags print as they
 * are typed, and a picture is an error. */
GArray *gp_passages_of_markdown(const char *text, const char *language, gp_error *error);

/* As one text, for a place that takes no more. Free with g_free(). */
char *gp_passages_join(const GArray *passages);
