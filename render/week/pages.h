/* A week set as a magazine's pages: the puzzles, and then the solutions that are due with them. */
#pragma once

#include "render/week/parts.h"

/* An array that owns its gp_items, one for each page. NULL with an error if they do not fit. */
GPtrArray *gp_pages_lay_out(const gp_week_look *look, const gp_panel *panels, int count,
                            gp_error *error);
