/* A PDF or a picture file as pages of pixels. What we cannot decode goes through other programs. */
#pragma once

#include "formats/scan/greys.h"

enum { GP_SCAN_MOST_PAGES = 2000 };

typedef struct gp_pages gp_pages;

/* By a file's first bytes. */
bool gp_pages_recognise(const char *head, size_t size);

/* For a file that is recognised. */
gp_pages *gp_pages_open(GBytes *file, gp_error *error);
void gp_pages_close(gp_pages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_pages, gp_pages_close)

int gp_pages_count(const gp_pages *pages);

/* Pages count from 1. */
gp_greys *gp_pages_draw(const gp_pages *pages, int number, gp_error *error);

/* The page's own words as a table, for gp_phrase_boxes_parse(); empty unless it is a PDF's. */
GBytes *gp_pages_words(const gp_pages *pages, int number, gp_error *error);
