/* A book's cover as a file. It needs the book's page count, but none of its pages. */
#pragma once

#include "render/cover/sheet.h"

/* The PDF, in the printer's colours, once it has passed preflight. */
GBytes *gp_cover_make(const gp_cover *cover, gp_error *error);

/* A colour PNG of the trimmed front, or of back, spine and front side by side. */
GBytes *gp_cover_view(const gp_cover *cover, bool front_only, double dpi, gp_error *error);
