/* What shows whether 03/04/2024 has its day or its month first. */
#pragma once

#include "formats/entry.h"
#include "formats/options.h"

/* What the dates in the start of a file prove: by a part above 12, or by being the date in the
 * file's name when read one way and not the other. */
gp_date_proof gp_prove_date_order(const char *text, const char *name);

/* The same for all the files of a run, which are looked through at the first call. */
gp_date_proof gp_prove_date_order_of_run(gp_read_run *run);

/* The one order that a set of gp_date_proof's has, or GP_DATES_UNSTATED. */
gp_date_order gp_proven_order(unsigned orders);

/* The order in which the parts make a date that the name has too, or GP_DATES_UNSTATED. */
gp_date_order gp_order_by_name(const char *name, int first, int second, int year);

/* The last date in a name that has its year first, as in "2024/sudoku-2024-03-04.sdk". */
bool gp_date_in_name(const char *name, char date[GP_ENTRY_DATE_SIZE]);
