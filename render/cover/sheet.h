/* Where a cover's parts lie, and its colours: back, spine and front on one sheet, or front and back
 * as two pages. */
#pragma once

#include "draw/picture.h"
#include "press/preflight/preflight.h"
#include "render/book/book.h"
#include "render/cover/settings.h"

/* The colours of the built-in design, all made from the one or two that the user chose. */
typedef struct gp_palette {
    gp_colour ground, text;
    gp_colour accent, on_accent;
    gp_colour near, far, panel; /* shades of the ground */
    gp_colour on_white;
} gp_palette;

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
    gp_palette palette;
    double unit; /* a hundredth of the width of a 6 by 9 book, and in proportion for others */
    double least_type;
    gp_picture *picture; /* or NULL */
    bool picture_wraps;  /* it is the whole cover, not just the front */
} gp_cover;

/* False where the printer has no formula for the spine and cover.spine is not set. */
bool gp_cover_has_spine(const gp_book *book);

/* For a filled book of so many pages, which must outlive the cover. */
gp_cover *gp_cover_new(const gp_book *book, int pages, gp_error *error);
void gp_cover_free(gp_cover *cover);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_cover, gp_cover_free)

/* What the picture has to fill. */
gp_box gp_cover_picture_box(const gp_cover *cover);

/* The front, with the bleed on the sides that are cut. */
gp_box gp_cover_bled_front(const gp_cover *cover);

gp_cover_zones gp_cover_text_zones(const gp_cover *cover);
