/* The keys under [cover]. */
#pragma once

#include "config/template.h"

typedef enum { GP_COVER_WRAP, GP_COVER_PAGES } gp_cover_layout;

typedef struct gp_cover_settings {
    gp_cover_layout layout;
    gp_colour colour, accent;
    const char *text, *picture, *profile;
    bool title_on_picture;
    double spine;
} gp_cover_settings;

extern const gp_key gp_cover_keys[];
