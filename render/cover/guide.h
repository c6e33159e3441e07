/* A template for someone who designs a cover in another program. */
#pragma once

#include "render/cover/sheet.h"

/* A PDF of the cover's exact size that shows its cuts, folds and safe areas, and gives their sizes.
 */
GBytes *gp_cover_guide(const gp_cover *cover, gp_error *error);
