/* The keys under [cover]. */
#pragma once

#include "config/template.h"

typedef enum { GP_COVER_WRAP, GP_COVER_PAGES } gp_cover_layout;
typedef enum { GP_TITLE_TOP, GP_TITLE_MIDDLE, GP_TITLE_BOTTOM } gp_title_place;

typedef struct gp_cover_settings {
    gp_cover_layout layout;
    const char *design;
    gp_colour colour, accent;
    char **stress, **leave_out;
    const char *heading, *text, *bullets;
    const char *picture;
    bool title_on_picture, title_band;
    gp_title_place title_place;
    gp_colour title_colour;
    const char *file, *profile;
    bool guide;
    double spine;
} gp_cover_settings;

extern const gp_key gp_cover_keys[];
