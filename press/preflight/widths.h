/* What preflight needs to know about a font in a PDF. */
#pragma once

#include "press/prepress/object.h"

typedef struct gp_pdf_font {
    char name[64]; /* ASCII */
    bool embedded;
    int code_size;  /* bytes to a character */
    GArray *widths; /* of double, in ems, by code */
    double default_width;
} gp_pdf_font;

gp_pdf_font *gp_pdf_font_read(qpdf_data qpdf, qpdf_oh font);

/* A GDestroyNotify. */
void gp_pdf_font_free(void *font);

/* In ems. */
double gp_pdf_font_width(const gp_pdf_font *font, unsigned code);
