/* A cover's colours. All are made from two, so that a design still reads when a user changes those.
 */
#pragma once

#include "config/units.h"

typedef enum {
    GP_PAINT_NONE,
    GP_PAINT_GROUND,
    GP_PAINT_TEXT, /* reads on the ground */
    GP_PAINT_ACCENT,
    GP_PAINT_ON_ACCENT,
    GP_PAINT_DEEP,   /* the ground, dark enough to read on white */
    GP_PAINT_STRONG, /* the accent if that reads on white, and otherwise deep */
    GP_PAINT_BRIGHT, /* the lighter of the ground and the accent, to read on black */
    GP_PAINT_LIGHTER,
    GP_PAINT_DARKER,
    GP_PAINT_PANEL, /* near the ground, and text reads on it */
    GP_PAINT_PALE,  /* a tint of the ground on which deep reads */
    GP_PAINT_PALE_ACCENT,
    GP_PAINT_OWN,
} gp_paint_role;

/* A colour in a design: one of the palette's, or its own. All zero is none. */
typedef struct gp_paint {
    gp_paint_role role;
    gp_colour own;
} gp_paint;

enum { GP_MAX_PAINTS = 9 };

typedef struct gp_paints {
    int count;
    gp_paint items[GP_MAX_PAINTS];
} gp_paints;

/* For a key's `read`: a role's name or a colour, and a list of those. */
bool gp_paint_read(const char *text, void *paint, gp_error *error);
bool gp_paints_read(const char *text, void *paints, gp_error *error);

typedef struct gp_palette {
    gp_colour colours[GP_PAINT_OWN];
} gp_palette;

/* With NULL for the accent, one is chosen that suits the ground. */
gp_palette gp_palette_make(gp_colour ground, const gp_colour *accent);

/* Whether large type in one colour can be read on the other. */
bool gp_colours_contrast(gp_colour one, gp_colour other);

/* So far along the way from one to the other. */
gp_colour gp_colours_mix(gp_colour from, gp_colour to, double share);
