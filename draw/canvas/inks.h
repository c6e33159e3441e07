/* Turning the RGB that Cairo writes in an EPS into inks. */
#pragma once

#include "draw/press.h"

/* The first gp_colour in `colours` that looks like this one, or NULL. */
const gp_colour *gp_colour_find(const GArray *colours, gp_colour colour);

/* Rewrites the operators `rg` and `RG` in a page that Cairo wrote, as `g`, `G`, `k` or `K`.
 * `colours` are those that were given as CMYK. */
GString *gp_inks_rewrite(const char *content, size_t size, const gp_press *press,
                         const GArray *colours);
