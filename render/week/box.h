/* All of one date's puzzles, with the solutions that are due, in a hole of box.width by
 * box.height. */
#pragma once

#include "render/week/parts.h"

/* A tree that has been set. NULL with an error, which names a size that would do if there is one.
 * In a proof, the advertisement's space has a frame. */
gp_item *gp_box_lay_out(const gp_week_look *look, const gp_panel *panels, int count, bool is_proof,
                        gp_error *error);
