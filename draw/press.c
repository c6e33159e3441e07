#include "draw/press.h"

#include <math.h>
#include <string.h>

enum { GREY = 1, RGB = 3, CMYK = 4 };

static int copy(double *to, const double *from, int count)
{
    memcpy(to, from, count * sizeof *to);
    return count;
}

static int separate_plainly(const gp_press *press, gp_colour colour, double parts[CMYK])
{
    const double rgb[] = {colour.red, colour.green, colour.blue};
    /* Plain black text must stay on one plate even beside a rich black, which looks the same. */
    if (gp_colour_is_grey(colour))
        return copy(parts, rgb, GREY);
    if (press->plates ? !colour.has_inks : press->inks == GP_INKS_SCREEN)
        return copy(parts, rgb, RGB);
    if (colour.has_inks)
        return copy(parts, colour.inks, CMYK);
    double brightest = fmax(colour.red, fmax(colour.green, colour.blue));
    for (int i = 0; i < RGB; i++)
        parts[i] = 1 - rgb[i] / brightest;
    parts[RGB] = 1 - brightest;
    return CMYK;
}

int gp_press_separate(const gp_press *press, gp_colour colour, double parts[4])
{
    int count = separate_plainly(press, colour, parts);
    if (!press->plates)
        return count;
    gp_plates_convert_flat(press->plates, parts, count, parts);
    return gp_plates_components(press->plates);
}
