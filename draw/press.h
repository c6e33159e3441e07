/* Making Cairo's PDF fit for a press: no RGB, no transparency group, page boxes, and no date or
 * random id to differ between runs. */
#pragma once

#include "config/units.h"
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
} gp_press;

/* Cairo cannot link to a page that it has yet to write, so links are added here. */
typedef struct gp_link {
    int page; /* from 1 */
    gp_box box;
    int target_page;
    char *url; /* or NULL, for a link to `target_page` */
} gp_link;

/* Returns the finished PDF. `colours` is an array of the gp_colour values given as CMYK that the
 * drawing used, and `links` one of gp_link. */
GBytes *gp_press_finish(GBytes *pdf, const gp_press *press, const GArray *colours,
                        const GArray *links, gp_error *error);
