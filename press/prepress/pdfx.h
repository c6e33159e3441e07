/* The keys that make a press-ready file PDF/X-1a:2001. Preflight answers for its content. */
#pragma once

#include "press/prepress/document.h"
#include "press/prepress/plates.h"

/* What a file that carries the keys must be saved as. */
#define GP_PDFX_VERSION "1.3"

/* The output intent is the user's profile if `plates` has one, and otherwise SWOP, by name. */
void gp_pdfx_declare(gp_document *document, const char *title, const gp_plates *plates);

/* The first thing among a page's resources that the standard bans, such as "a transfer function";
 * or NULL. */
const char *gp_pdfx_obstacle(qpdf_data qpdf, qpdf_oh page);
