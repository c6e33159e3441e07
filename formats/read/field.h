/* What a row's or an object's other fields add to its puzzle. */
#pragma once

#include "formats/read/reading.h"

/* Takes the date or the number, if the finding lacks it; or else keeps the field as a tag. */
void gp_take_field(gp_reading *reading, gp_finding *finding, const char *name, gp_column_role role,
                   const char *text);

/* Tags a puzzle with the name that it stood under, unless that says only that it is one. */
void gp_tag_column(gp_reading *reading, gp_finding *finding);
