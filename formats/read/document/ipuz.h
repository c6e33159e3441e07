/* ipuz documents. A rule that cannot be kept is an error, never left out. */
#pragma once

#include "formats/read/document/tree.h"

bool gp_value_is_ipuz(json_t *value);

/* Sets the finding's puzzle or gives it a fault. */
bool gp_read_ipuz(gp_reading *reading, gp_finding *finding, json_t *document);
