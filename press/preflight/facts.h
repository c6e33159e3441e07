/* What a page of a finished PDF really holds. */
#pragma once

#include "press/prepress/object.h"

/* A plain value. A least value is INFINITY if the page has nothing of the kind. */
typedef struct gp_page_facts {
    gp_bounds trim;
    gp_bounds ink;  /* of all that is not white; text counts by its advance and its em */
    gp_bounds text; /* the same, of text alone */
    double thinnest_line, smallest_type;
    double lightest_tint; /* the share of ink in the lightest flat grey that is not white */
    double lowest_dpi;
    double most_ink; /* in any CMYK colour or pixel, where 4 is all four inks solid */
    bool rgb;        /* or any other space that is neither grey nor CMYK */
    bool cmy;        /* cyan, magenta or yellow ink */
    bool transparency, annotations, bookmarks;
    char unembedded_font[64]; /* the name of one, or empty */
    const char *fault;        /* why the page could not be followed to its end, or NULL */
} gp_page_facts;
