/* Making Cairo's PDF fit for a press: no RGB, no transparency group, page boxes, and no date or
 * random id to differ between runs. */
#pragma once

#include "config/units.h"

#include <glib.h>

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
    double bleed;        /* how far the TrimBox lies inside the page, which is the BleedBox */
    const char *version; /* such as "1.3"; NULL means 1.4 */

    /* Optional, for GP_INKS_PRESS: fills in `colour->inks` for a colour that is not grey and was
     * not given as CMYK. Without it the conversion is the plain one, with no profile. */
    void (*separate)(void *context, gp_colour *colour);
    void *context;
} gp_press;

/* Cairo cannot link to a page that it has yet to write, so links are added here. */
typedef struct gp_link {
    int page; /* from 1 */
    gp_box box;
    int target_page;
    char *url; /* or NULL, for a link to `target_page` */
} gp_link;

/* Returns the finished PDF. `colours` is an array of the gp_colour values given as CMYK that the
 * drawing used, and `links` one of gp_link. Images and gradients are left as they are. */
GBytes *gp_press_finish(GBytes *pdf, const gp_press *press, const GArray *colours,
                        const GArray *links, gp_error *error);
