/* Reading drawings back with other programs' eyes: poppler and Ghostscript. These run commands, so
 * they belong in a shell_test(). Pages count from 1, and y runs down from the top. */
#pragma once

#include "config/units.h"
#include "tests/support/shell.h"

#include <glib.h>

typedef struct pdf_word {
    char text[64];
    gp_box box; /* as high as the face's line, not as its ink */
} pdf_word;

/* An array of pdf_word, for g_array_unref(). */
GArray *pdf_words(const char *path, int page);

gp_size pdf_page_size(const char *path);

/* The grey at a place on a page, which is given in points. */
int pdf_grey_at(const char *path, int page, int x, int y);

/* Fails the test if any page of a PDF or EPS has cyan, magenta or yellow, or if none has black. */
void pdf_assert_black_only(const char *path);

/* Grey pixels, from 0 for black to 255. */
typedef struct picture {
    int width, height;
    uint8_t *greys;
} picture;

/* A PNG as it is, or the first page of a PDF or EPS as Ghostscript draws it. */
picture picture_of_png(const char *path);
picture picture_of_page(const char *path, int dpi);
void picture_clear(picture *image);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(picture, picture_clear)

static inline int picture_grey(const picture *image, int x, int y)
{
    return image->greys[y * image->width + x];
}
