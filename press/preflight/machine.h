/* The state of the interpreter behind gp_inspect(), shared by its graphics and its text. */
#pragma once

#include "press/preflight/facts.h"
#include "press/preflight/widths.h"
#include "press/prepress/content.h"

typedef struct gp_graphics_state {
    cairo_matrix_t matrix;
    gp_bounds clip;
    double line_width;
    double fill_ink, stroke_ink; /* 0 for white */
    const gp_pdf_font *font;
    double font_size, character_space, word_space, stretch, leading;
} gp_graphics_state;

typedef struct gp_machine {
    qpdf_data qpdf; /* NULL for content that needs nothing but `named_fonts` */
    GHashTable *named_fonts;
    qpdf_oh resources;
    gp_page_facts *facts;
    GHashTable *fonts;  /* gp_pdf_font by object id, for the whole document */
    GHashTable *images; /* the gp_image_inks of CMYK images, likewise */
    long *effort;       /* what the page has cost so far */
    GArray *strings;    /* of gp_bounds, or NULL */
    GString *scratch;
    int depth;

    gp_graphics_state state;
    GArray *saved;
    gp_bounds path;
    double thinnest_bar; /* among the path's rectangles that are long enough to be lines */
    bool clips;
    cairo_matrix_t text, line;
} gp_machine;

/* Counts work, in units of about one look-up. A page that takes too much gets a fault, so that
 * forms which draw one another cannot go on for ever. Returns whether to carry on. */
bool gp_machine_spend(const gp_machine *machine, size_t effort);

/* The resource of a category, such as "/Font", that the operation's first operand names. */
qpdf_oh gp_machine_resource(const gp_machine *machine, const gp_operation *operation,
                            const char *category);

/* The operation's six numbers. */
cairo_matrix_t gp_machine_matrix(const gp_operation *operation);

/* Notes that `ink` was put on the page within `bounds`. Returns whether any of it shows. */
bool gp_machine_mark(gp_machine *machine, gp_bounds bounds, double ink);

void gp_machine_paint_image(gp_machine *machine, qpdf_oh image);
void gp_machine_paint_inline_image(gp_machine *machine, const gp_operation *operation);

/* Ignores an operation that has nothing to do with text. */
void gp_machine_run_text(gp_machine *machine, const gp_operation *operation);
