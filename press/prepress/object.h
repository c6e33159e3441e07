/* A PDF's objects, with the conveniences that libqpdf's C interface lacks. */
#pragma once

#include "press/prepress/bounds.h"

#include <glib.h>
#include <qpdf/qpdf-c.h>
#include <stdbool.h>

/* Forms that nest deeper than this are taken to contain themselves. */
enum { GP_PDF_MAX_NESTING = 32 };

/* Adds an object's id to a set. False if it was there; a direct object is always new. */
bool gp_pdf_is_new(qpdf_data qpdf, qpdf_oh object, GHashTable *ids);

/* The value under a key of a dictionary or stream; PDF's null if there is none. */
qpdf_oh gp_pdf_get(qpdf_data qpdf, qpdf_oh object, const char *key);

/* PDF's null unless `array` is an array with such an item. */
qpdf_oh gp_pdf_item(qpdf_data qpdf, qpdf_oh array, int index);
int gp_pdf_length(qpdf_data qpdf, qpdf_oh array);
double gp_pdf_number(qpdf_data qpdf, qpdf_oh object, double otherwise);

/* Whether the value under a key is that name, such as "/Image". */
bool gp_pdf_is(qpdf_data qpdf, qpdf_oh object, const char *key, const char *name);

/* For a value that may be one item or an array of them, as /Filter and /Contents are. */
qpdf_oh gp_pdf_list(qpdf_data qpdf, qpdf_oh object, const char *key);

/* Offers `look` every object that `start` leads to, short of other pages, until it returns a
 * finding. Objects that nest too deeply for libqpdf to copy are a finding too. */
typedef const char *gp_pdf_look(qpdf_data qpdf, qpdf_oh object);
const char *gp_pdf_search(qpdf_data qpdf, qpdf_oh start, gp_pdf_look *look, GHashTable *seen);

/* Sets a key of a dictionary or stream to a value in PDF's own syntax. */
void gp_pdf_set(qpdf_data qpdf, qpdf_oh object, const char *key, const char *value);

/* Empty unless `array` is a rectangle. */
gp_bounds gp_pdf_bounds(qpdf_data qpdf, qpdf_oh array);
void gp_pdf_set_bounds(qpdf_data qpdf, qpdf_oh dictionary, const char *key, gp_bounds bounds);

/* The page as it is cut: its TrimBox, else its CropBox, else its MediaBox. */
gp_bounds gp_pdf_trim(qpdf_data qpdf, qpdf_oh page);

/* The decoded bytes of a stream, or the content of a page. NULL if they cannot be decoded. */
GBytes *gp_pdf_data(qpdf_data qpdf, qpdf_oh object);
/* The same for an image of 8 bits a sample, with any inversion undone. */
GBytes *gp_pdf_pixels(qpdf_data qpdf, qpdf_oh image);
void gp_pdf_set_data(qpdf_data qpdf, qpdf_oh stream, const void *bytes, size_t size);
qpdf_oh gp_pdf_new_stream(qpdf_data qpdf, const void *bytes, size_t size);

/* 1, 3 or 4 for a grey, RGB or CMYK colour space, calibrated or not. Otherwise 0. A name is looked
 * up in `resources`. */
int gp_pdf_components(qpdf_data qpdf, qpdf_oh space, qpdf_oh resources);

/* Whether a graphics state or an image lets what lies under it show through. */
bool gp_pdf_is_transparent(qpdf_data qpdf, qpdf_oh object);
