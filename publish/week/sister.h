/* Sister publications: reprints of weeks that have numbers and solutions of their own. */
#pragma once

#include "publish/publisher.h"

/* `wanted` is `original` with other settings, of which `sets` were given one by one. If it also has
 * another name, it becomes a sister's week when it is given another publication or first number, or
 * when that name is a sister's, perhaps followed by a date. Under the same name those settings only
 * get a warning. `*needs_numbers` says whether it is to be numbered afresh. */
bool gp_sister_place(const gp_publisher *publisher, const gp_edition *original,
                     const char *const *sets, gp_edition *wanted, bool *needs_numbers,
                     gp_error *error);
