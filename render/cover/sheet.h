/* Where a cover's parts lie, and its colours: back, spine and front on one sheet, or front and back
 * as two pages. */
#pragma once

#include "press/preflight/preflight.h"
#include "render/book/book.h"
#include "render/cover/design.h"
#include "render/cover/settings.h"

/* Boxes are trimmed, and measured from the top left of the sheet with its bleed. On a hardcover,
 * the back and the front are the boards without their hinges. */
typedef struct gp_cover {
    const gp_book *book;
    const gp_cover_settings *settings;
    int pages;
    bool wraps;
    gp_size sheet;
    gp_box back, spine, front;
    gp_box barcode; /* kept clear; empty if neither printer nor ISBN needs it */
    gp_design *design;
    gp_palette palette;
    gp_fonts *fonts; /* the design's, before the book's */
    double unit;     /* a hundredth of the width of a 6 by 9 book, and in proportion for others */
    double least_type;
    gp_picture *picture; /* or NULL */
    bool picture_wraps;  /* it is the whole cover, not just the front */
    GBytes *finished;    /* the user's own PDF, or NULL */
} gp_cover;

/* False where the printer has no formula for the spine and cover.spine is not set. */
bool gp_cover_has_spine(const gp_book *book);

/* For a book of so many pages, which must outlive the cover, and be filled before it is drawn. */
gp_cover *gp_cover_new(const gp_book *book, int pages, gp_error *error);
void gp_cover_free(gp_cover *cover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_cover, gp_cover_free)

/* A design that takes the book's heading face takes no heavier a weight than its theme does. */
int gp_cover_weight(const gp_cover *cover, gp_face face, int weight);

/* The words that buyers of large print look for; empty for any other book. */
const char *gp_cover_large_print(const gp_cover *cover);

/* Whether cover.leave_out names it. */
bool gp_cover_leaves_out(const gp_cover *cover, const char *name);

/* The paint's colour, or that of the role `otherwise` if it is none. */
static inline gp_colour gp_cover_colour(const gp_cover *cover, gp_paint paint,
                                        gp_paint_role otherwise)
{
    return paint.role == GP_PAINT_OWN ? paint.own
                                      : cover->palette.colours[paint.role ? paint.role : otherwise];
}

/* What the picture has to fill. */
gp_box gp_cover_picture_box(const gp_cover *cover);

/* The front or the back, out to the fold and the edges of the sheet. */
gp_box gp_cover_bled_front(const gp_cover *cover);
gp_box gp_cover_bled_back(const gp_cover *cover);

gp_cover_zones gp_cover_text_zones(const gp_cover *cover);

/* Makes a file of the cover's pages: the whole wrap, or else the front and then the back. */
typedef void gp_cover_painter(const gp_cover *cover, gp_canvas *canvas, bool front, bool back);
GBytes *gp_cover_draw_pages(const gp_cover *cover, const gp_output *output, gp_fonts *fonts,
                            gp_cover_painter *paint, gp_error *error);
