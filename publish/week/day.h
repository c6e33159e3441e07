/* Dates that can be added and compared. */
#pragma once

#include "db/edition.h"
#include "render/week/keys.h"

/* A date, as GDate's count of days. */
typedef int gp_day;

/* Reads YYYY-MM-DD. A usage error names the text. */
bool gp_day_read(const char *text, gp_day *day, gp_error *error);
/* For a date from the catalogue; 0 if it is empty. */
gp_day gp_day_of(const char *text);
char *gp_day_write(gp_day day, char text[GP_DATE_SIZE]);
GDate gp_day_date(gp_day day);
/* In a zone such as "Europe/London", or with "" the machine's. */
gp_day gp_day_today(const char *time_zone);
/* 0 for Monday. */
int gp_day_weekday(gp_day day);
/* The last day with that weekday, up to `day` itself. */
gp_day gp_day_back_to(gp_day day, int weekday);
