/* Measuring what a finished PDF really holds, by following its content as a press would. */
#pragma once

#include "press/preflight/facts.h"
#include "press/prepress/document.h"

/* An array of gp_page_facts, one for each page, up to the first that has a fault. Invalidates the
 * document's object handles. */
GArray *gp_inspect(gp_document *document);

/* The same, and appends to `strings` the gp_bounds of each run of text that shows. */
GArray *gp_inspect_strings(gp_document *document, GArray *strings);

/* What a page's content shows, if that uses no resources but `fonts`, which has each gp_pdf_font by
 * its name. The trim, annotations and bookmarks are left for the caller. Safe on many threads. */
gp_page_facts gp_inspect_content(const char *content, size_t size, GHashTable *fonts,
                                 gp_bounds sheet);
