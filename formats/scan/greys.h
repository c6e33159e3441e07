/* A page as grey pixels, which can be looked at from nearer or further. */
#pragma once

#include "base/error.h"

#include <complex.h>
#include <glib.h>
#include <stdint.h>

/* A place on a page or a step across it, in the page's pixels from its top left corner: x is the
 * real part and y the imaginary, so that places can be added and scaled. */
typedef float complex gp_spot;

/* Positive if `b` turns clockwise from `a`. Its size is the area of their parallelogram. */
static inline float gp_spot_cross(gp_spot a, gp_spot b)
{
    return crealf(a) * cimagf(b) - cimagf(a) * crealf(b);
}

typedef struct gp_greys {
    int width, height;
    int scale;                /* how many of the page's pixels lie along one of these */
    struct gp_greys *smaller; /* the same at half the size; NULL when that would be tiny */
    uint8_t pixels[];         /* by rows, from 0 for black to 255 */
} gp_greys;

enum { GP_SCAN_MOST_MEGAPIXELS = 70 };

/* From a PNG or a JPEG, turned as its Exif says, or from a binary PGM of 8 bits. */
gp_greys *gp_greys_decode(GBytes *file, gp_error *error);

void gp_greys_free(gp_greys *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_greys, gp_greys_free)

/* Makes light dark and dark light, if most of the page is dark. Returns whether it did. */
bool gp_greys_invert_if_dark(gp_greys *page);

/* The smallest copy in which `step` is still `pixels` long, or else the page itself. */
const gp_greys *gp_greys_zoom(const gp_greys *page, gp_spot step, float pixels);

bool gp_greys_holds(const gp_greys *greys, gp_spot spot);

/* What is seen beyond the page. White shows up a line at the very edge. */
typedef enum { GP_BEYOND_WHITE, GP_BEYOND_EDGE } gp_beyond;

/* Adds to `sums` the greys at `count` spots, `step` apart. */
void gp_greys_add_along(const gp_greys *greys, gp_spot start, gp_spot step, int count,
                        gp_beyond beyond, float *sums);
