/* Putting a publication's puzzles online. */
#pragma once

#include "publish/site/site.h"
#include "service/call.h"

bool gp_make_site(const gp_call *call, const gp_site_request *request, gp_site_result *result,
                  gp_error *error);
