/* What PDF/X-1a:2001 bans from a user's page. */
#pragma once

#include "press/prepress/object.h"

/* The first thing among a page's resources that the standard bans, such as "a transfer function";
 * or NULL. */
const char *gp_pdfx_obstacle(qpdf_data qpdf, qpdf_oh page);
