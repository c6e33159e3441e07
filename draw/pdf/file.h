/* Binding pages into a PDF that a press takes: no transparency, every page box, and no date or
 * random id to differ between runs. */
#pragma once

#include "draw/pdf/page.h"

/* `pages` holds one or more sealed gp_pdf_page. */
GBytes *gp_pdf_bind(const GPtrArray *pages, const gp_press *press);
