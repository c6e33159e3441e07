/* The settings of an output file, and its limits. */
#include "base/memory.h"
#include "draw/canvas.h"

#include <math.h>

#define MOST_PIXELS 400e6
#define MOST_PIXELS_A_SIDE 32767.0   /* Cairo's limit */
#define LONGEST_SIDE (200 * GP_INCH) /* PDF's limit */

const char *gp_medium_name_at(int index)
{
    static const char *const names[] = {"pdf", "eps", "svg", "png"};
    return index < GP_LENGTH(names) ? names[index] : NULL;
}

const char *gp_pixels_name_at(int index)
{
    static const char *const names[] = {"grey", "1-bit", "colour"};
    return index < GP_LENGTH(names) ? names[index] : NULL;
}

const gp_key gp_output_keys[] = {
    {"png.dpi", GP_KEY_NUMBER, G_STRINGIFY(GP_USUAL_DPI),
     "Pixels to the inch; line art for newsprint needs 600 or more", 10, 100000,
     GP_INTO(gp_output, dpi)},
    {"png.pixels", GP_KEY_CHOICE, "grey",
     "What a pixel holds; with 1-bit, tints become halftone dots", .choices = gp_pixels_name_at,
     GP_INTO(gp_output, pixels)},
    {0},
};

gp_output gp_output_read(const gp_template *template, gp_medium medium)
{
    gp_output output = *GP_SETTINGS(template, gp_output);
    output.medium = medium;
    return output;
}

bool gp_output_check(const gp_output *output, gp_size size, gp_error *error)
{
    if (!(size.width >= 1 && size.height >= 1) || fmax(size.width, size.height) > LONGEST_SIDE)
        return gp_fail(error,
                       "a page of %s by %s is past the limits: each side may be 1pt to 200in",
                       gp_length_text(size.width).text, gp_length_text(size.height).text);
    if (output->medium != GP_MEDIUM_PNG)
        return true;
    double dpi = output->dpi > 0 ? output->dpi : GP_USUAL_DPI;
    double most_dpi = GP_INCH * fmin(sqrt(MOST_PIXELS / (size.width * size.height)),
                                     MOST_PIXELS_A_SIDE / fmax(size.width, size.height));
    if (dpi > most_dpi)
        return gp_fail(error,
                       "an image of %.0f by %.0f pixels is past the limit of 400 million pixels, "
                       "or 32767 a side: use %.0f dpi or less",
                       size.width * dpi / GP_INCH, size.height * dpi / GP_INCH, floor(most_dpi));
    return true;
}
