/* A publication's site, as far as it has appeared. */
#pragma once

#include "draw/fonts.h"
#include "render/web/puzzle.h"

typedef struct gp_web_site {
    gp_web_set set; /* by date, and none after today */
    const char *publication;
    const char *today; /* YYYY-MM-DD */
    GTimeZone *zone;   /* in which its dates begin */
    const char *url;   /* where it is online, ending in a slash; or "" */
    gp_fonts *fonts;
} gp_web_site;
