/* Rewriting a PDF page, whoever made it, in the inks of the press. */
#pragma once

#include "press/prepress/document.h"
#include "press/prepress/plates.h"

/* Converts the text, shapes, images, gradients and nested forms of a page or a form. Fails on
 * what has no plain conversion, such as a spot colour. */
bool gp_recolour(qpdf_data qpdf, qpdf_oh page, const gp_plates *plates, gp_error *error);
