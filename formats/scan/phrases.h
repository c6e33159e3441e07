/* The words on a page, joined into phrases where they stand close together on a line. */
#pragma once

#include "formats/scan/greys.h"

typedef struct gp_phrase_box {
    gp_spot start, end; /* opposite corners */
    char text[120];     /* UTF-8; a longer line makes several phrases */
} gp_phrase_box;

/* An array of gp_phrase_box from the table of words that pdftotext and Tesseract both write, on a
 * page that is taken to have the `size` given. A figure of which the program was unsure becomes
 * "?". */
GArray *gp_phrase_boxes_parse(GBytes *table, gp_spot size);
