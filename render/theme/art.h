/* Pictures by name, and pictures in a layout. */
#pragma once

#include "draw/picture.h"
#include "render/layout/item.h"

/* A path, or the name of a picture in templates/art/. */
gp_picture *gp_art_load(const char *name, gp_error *error);

/* A picture, which must outlive the item, as it is to be shown. */
typedef struct gp_shown_art {
    const gp_picture *picture;
    gp_fit fit;    /* with any but GP_FIT_INSIDE, it takes the shape of its room */
    bool is_inked; /* its black takes `ink` */
    gp_colour ink;
    bool mirrored, upside_down;
} gp_shown_art;

/* Adds a last child and returns it. Without a picture, that takes no room and no gap. */
gp_item *gp_item_add_art(gp_item *parent, gp_shown_art art, const gp_item_options *options);
#define gp_add_art(parent, art, ...) gp_item_add_art(parent, art, GP_OPTIONS(__VA_ARGS__))
