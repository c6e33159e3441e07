/* Pictures in place of a section's digits. */
#pragma once

#include "config/template.h"
#include "draw/picture.h"

/* An array of gp_picture from a setting that names a built-in set, or else lists built-in pictures
 * and files. */
GPtrArray *gp_symbol_pictures_load(const gp_setting *setting, gp_error *error);
