/* A PDF's layers, which it calls optional content. */
#pragma once

#include "press/prepress/object.h"

/* Whether what belongs to a layer, or to a rule about layers, is printed when the document is
 * opened as it was saved. True for PDF's null. */
bool gp_layer_prints(qpdf_data qpdf, qpdf_oh layer);
