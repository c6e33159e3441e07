/* Telling an editor what size would do. */
#pragma once

#include "render/layout/item.h"
#include "render/week/look.h"

/* NULL if `subject` does not fit. A height of 0 is free. */
typedef gp_item *gp_sized_layout(const void *subject, gp_size size);

/* Sets an error that says that `what` does not fit `size`, and names the nearest height or width in
 * whole millimetres that it would. Returns whether the width is the side to change. */
bool gp_refuse_size(const gp_week_look *look, const char *what, gp_size size,
                    gp_sized_layout *lay_out, const void *subject, gp_error *error);
