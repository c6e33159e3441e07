/* Pages that list puzzles, with the reader's progress at each. The credit and PROOF are those of
 * the set's last puzzle. Each result is a whole HTML document, for g_free(). */
#pragma once

#include "render/web/puzzle.h"

/* The bytes of a date that name its month. */
enum { GP_WEB_MONTH_LENGTH = sizeof "2027-12" - 1 };

/* An edition's index.html: every puzzle, under its section's heading. */
char *gp_web_index(const gp_web_set *set);

/* A site's index.html: its last date's puzzles, the reader's record, the days before, and a link to
 * YYYY-MM.html for each month. `today` is YYYY-MM-DD. */
char *gp_web_home(const gp_web_set *set, const char *today);

/* YYYY-MM.html, for the month that starts with the puzzle at `first`. */
char *gp_web_month(const gp_web_set *set, int first);
