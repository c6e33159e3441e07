/* A mark as the player checks it and speaks of it. */
#pragma once

#include "rate/board.h"
#include "render/web/json.h"

/* A `Constraint`. `board` is any position of the mark's puzzle. */
json_t *gp_web_constraint(const gp_wording *wording, const gp_board *board, const gp_mark *mark);
