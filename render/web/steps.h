/* The solve that a page's hints draw on. */
#pragma once

#include "render/web/json.h"

/* Adds `steps`, and the `houseNames` and `words` with which the player tells them. */
void gp_web_add_steps(json_t *data, const gp_wording *wording, const gp_web_puzzle *puzzle);
