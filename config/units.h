/* Lengths, boxes and colours. A length is in points, 72 to the inch, and y runs down the page. */
#pragma once

#include "base/error.h"

#define GP_INCH 72.0
#define GP_MM (72.0 / 25.4)

typedef struct gp_point {
    double x, y;
} gp_point;

typedef struct gp_size {
    double width, height;
} gp_size;

typedef struct gp_box {
    double x, y, width, height;
} gp_box;

static inline gp_box gp_box_inset(gp_box box, double by)
{
    return (gp_box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static inline gp_point gp_box_centre(gp_box box)
{
    return (gp_point){box.x + box.width / 2, box.y + box.height / 2};
}

/* Every part is from 0 to 1. All zero is black. */
typedef struct gp_colour {
    double red, green, blue;
    bool has_inks;  /* it was given as CMYK, which a press PDF then holds exactly */
    double inks[4]; /* cyan, magenta, yellow, black */
} gp_colour;

/* Black ink that covers `share` of the paper. */
static inline gp_colour gp_tint(double share)
{
    return (gp_colour){.red = 1 - share, .green = 1 - share, .blue = 1 - share};
}

/* That colour where it covers `share` of the paper. */
static inline gp_colour gp_colour_tint(gp_colour colour, double share)
{
    colour.red = 1 - share * (1 - colour.red);
    colour.green = 1 - share * (1 - colour.green);
    colour.blue = 1 - share * (1 - colour.blue);
    for (int i = 0; i < 4; i++)
        colour.inks[i] *= share;
    return colour;
}

#define GP_BLACK gp_tint(1)
#define GP_WHITE gp_tint(0)

/* The readers fail with a usage error that says what is wanted, but not where the text is from. */

/* "85mm", "8.5 cm", "3.35in", "7pt", "11p" or "22p6" (picas and points), or "0". */
bool gp_length_read(const char *text, double *points, gp_error *error);

/* "#1d4e89", "#f80", "cmyk(100, 60, 0, 20)", a tint of black such as "40%", "black" or "white". */
bool gp_colour_read(const char *text, gp_colour *colour, gp_error *error);

/* A plain decimal number that is the whole of `text`. A comma may stand for the point. */
bool gp_number_read(const char *text, double *number, gp_error *error);

/* Short text as a value, to use inside one expression: printf("%s", gp_length_text(w).text). */
typedef struct gp_label {
    char text[40];
} gp_label;

/* With up to `decimals` places and no trailing zeros, whatever the locale. */
gp_label gp_number_text(double number, int decimals);

/* Such as "47.5mm". Rounded up, so that a width suggested in an error is wide enough. */
gp_label gp_length_text(double points);
