/* The editor's view of a week: every puzzle with its solution, rating, minutes and techniques. */
#pragma once

#include "render/week/parts.h"

/* An array that owns its gp_items, one for each page. */
GPtrArray *gp_proof_lay_out(const gp_week_look *look, const char *edition, const gp_panel *panels,
                            int count);
