/* What an editor should know about a look that does work. */
#pragma once

#include "base/progress.h"
#include "render/week/parts.h"

/* Warns of cells that are too small to write in, and of keys that have no effect. */
void gp_week_advise(const gp_week_look *look, const gp_panel *panels, int count,
                    const gp_progress *progress);
