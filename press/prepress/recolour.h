/* Rewriting a PDF page, whoever made it, for the press. */
#pragma once

#include "press/prepress/document.h"
#include "press/prepress/plates.h"

/* Converts the text, shapes, images, gradients and nested forms of a page into the plates' inks;
 * with NULL for plates, colours stay as they are. Hidden layers and resources that are never used
 * go. Fails on what has no plain conversion, such as a spot colour. */
bool gp_recolour(gp_document *document, qpdf_oh page, const gp_plates *plates, gp_error *error);
