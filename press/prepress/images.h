/* Converting a PDF's images and gradients into the inks of the press. */
#pragma once

#include "press/prepress/document.h"
#include "press/prepress/plates.h"

/* Each returns what stood in its way, such as "a complex gradient", or NULL. */
const char *gp_recolour_image(qpdf_data qpdf, qpdf_oh image, qpdf_oh resources,
                              const gp_plates *plates);
const char *gp_recolour_gradient(gp_document *document, qpdf_oh shading, qpdf_oh resources,
                                 const gp_plates *plates);
