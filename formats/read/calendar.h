/* Dates as YYYY-MM-DD, within the years in which a puzzle could have been printed. */
#pragma once

#include "formats/entry.h"

/* These return false if there is no such date. */
bool gp_date_of_parts(int year, int month, int day, char date[GP_ENTRY_DATE_SIZE]);
/* From a spreadsheet's count of days, in which 45355 is 4 March 2024. */
bool gp_date_of_day_number(uint64_t number, char date[GP_ENTRY_DATE_SIZE]);
