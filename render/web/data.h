/* What the player is told of a puzzle. It knows no shape by name: it draws, checks and speaks what
 * this describes. */
#pragma once

#include "render/web/json.h"

/* All of a `Puzzle` but its keys and the `others` to go on to. */
json_t *gp_web_puzzle_data(const gp_wording *wording, const gp_web_puzzle *puzzle);
