/* The one puzzle that a reader means by its number or its date. */
#pragma once

#include "service/query.h"

/* The grid as it was printed. It is an error if none matches, or several that differ do. */
bool gp_find_printed(const gp_call *call, const gp_printing_filter *filter, gp_record *record,
                     gp_error *error);
