/* Who may ask, and which handler answers.
 *
 *   /?token=TOKEN       the page
 *   /TOKEN/FILE         a script or style, from templates/studio/
 *   /TOKEN/api/ROUTE    a studio_route
 *
 * The token is in every address and in no cookie, because a browser sends a cookie to every other
 * port of the machine as well. */
#pragma once

#include "studio/http.h"
#include "studio/state.h"

studio_listener studio_router(studio_state *studio);
