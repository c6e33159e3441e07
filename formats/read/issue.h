/* The dates and numbers of back issues. Each function does nothing unless history is being read,
 * and gives the finding a fault rather than guess. */
#pragma once

#include "formats/read/reading.h"

/* A field that should be a date or a number, or empty. */
void gp_read_date(gp_reading *reading, gp_finding *finding, const char *text);
void gp_read_number(gp_reading *reading, gp_finding *finding, const char *text);

/* ipuz lays down that the month comes first. */
void gp_read_ipuz_date(gp_reading *reading, gp_finding *finding, const char *text);

/* Looks in a title, or in the rest of a puzzle's line, for what the finding still lacks. With
 * `takes_bare_number`, or beside a date, a lone whole number needs no "No." before it. */
void gp_find_issue(gp_reading *reading, gp_finding *finding, const char *text,
                   bool takes_bare_number);

/* For the only puzzle of a file: takes the date in the file's name, if it has no other. */
void gp_date_from_name(gp_reading *reading, gp_finding *finding);
