/* Turning the RGB that Cairo writes into inks. A press would spread RGB black over four plates. */
#pragma once

#include "draw/press.h"

static inline bool gp_colour_is_grey(gp_colour colour)
{
    return colour.red == colour.green && colour.green == colour.blue;
}

/* The first gp_colour in `colours` that looks like this one, or NULL. */
const gp_colour *gp_colour_find(const GArray *colours, gp_colour colour);

/* Rewrites the operators `rg` and `RG` in a page that Cairo wrote, as `g`, `G`, `k` or `K`.
 * `colours` are those that were given as CMYK. With `opaque`, the `gs` operators go too. */
GString *gp_inks_rewrite(const char *content, size_t size, const gp_press *press,
                         const GArray *colours, bool opaque);
