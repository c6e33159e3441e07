/* One puzzle from a JSON value. Each function sets the finding's puzzle or gives it a fault. */
#pragma once

#include "formats/read/reading.h"

#include <jansson.h>

/* An ipuz document, an object with keys such as "puzzle" and "date", a word, or an array. */
bool gp_read_json_puzzle(gp_reading *reading, gp_finding *finding, json_t *value);

bool gp_read_ipuz(gp_reading *reading, gp_finding *finding, json_t *document);

/* Sets the shape, and any regions or cages, from an ipuz document's kinds, zones and cages. `side`
 * is how many rows its grid has. */
bool gp_read_ipuz_rules(gp_finding *finding, json_t *document, int side);
