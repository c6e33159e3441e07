/* What a printer needs of a file, and the inks that its colours become. */
#pragma once

#include "config/units.h"
#include "press/preflight/facts.h"
#include "press/prepress/plates.h"

typedef enum {
    /* Greys become DeviceGray, so a drawing without colour is on the black plate alone. Other
     * colours become DeviceCMYK. */
    GP_INKS_PRESS,
    GP_INKS_SCREEN, /* greys become DeviceGray, and other colours stay RGB */
} gp_inks;

/* All zero will do. */
typedef struct gp_press {
    const char *title, *author, *language; /* optional */
    gp_inks inks;
    double bleed; /* how far the TrimBox lies inside the page, which is the BleedBox */

    /* Optional, for a PDF: all its colours and pictures go into these inks. Without them, colours
     * are converted plainly, with no profile, and pictures are grey. */
    const gp_plates *plates;
    double least_dpi, least_line, least_tint; /* what pictures are held to */

    bool is_pdfx; /* the PDF declares itself PDF/X-1a:2001, for which preflight has to answer */
    /* Optional: gets the gp_page_facts of each page that has no picture in pixels. They are what
     * gp_inspect() would find, read from each page's content as it is drawn. */
    GArray *facts;
} gp_press;

static inline bool gp_colour_is_grey(gp_colour colour)
{
    return colour.red == colour.green && colour.green == colour.blue;
}

/* Returns how many parts the colour has in a file: 1 for grey, 3 for RGB or 4 for CMYK. A press
 * would spread RGB black over four plates. */
int gp_press_separate(const gp_press *press, gp_colour colour, double parts[4]);
