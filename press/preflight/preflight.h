/* Holding a book to its printer's rules. A failure names the rule, the measured value and the
 * setting that mends it. */
#pragma once

#include "press/preflight/printer.h"
#include "press/prepress/document.h"

bool gp_preflight_trim(const gp_printer *printer, gp_size trim, gp_error *error);

/* Whether its rules say anything of the trim. */
bool gp_printer_checks_trim(const gp_printer *printer);

/* Against the fewest pages, and their multiple. */
bool gp_preflight_count(const gp_printer *printer, int pages, gp_error *error);

/* Against the most pages alone, which a book that is still to get its guide and hints can fail. */
bool gp_preflight_length(const gp_printer *printer, gp_size trim, int pages, gp_error *error);

/* Pages that came from a user's file, whose faults no setting of the layout mends. */
typedef struct gp_foreign_pages {
    const char *path;
    int first, count; /* from 0 */
} gp_foreign_pages;

/* Where a cover may have text. The spine's is empty if it may have none. */
typedef struct gp_cover_zones {
    gp_bounds back, spine, front;
    const char *foreign; /* the user's file that the cover came from, or NULL */
} gp_cover_zones;

/* An interior with no foreign pages, from the gp_page_facts of each. */
bool gp_preflight_pages(const gp_printer *printer, const GArray *pages, gp_error *error);

/* The next two measure a finished document, and invalidate its object handles. */
bool gp_preflight_interior(const gp_printer *printer, gp_document *document,
                           const gp_foreign_pages *foreign, int foreign_count, gp_error *error);
bool gp_preflight_cover(const gp_printer *printer, gp_document *document,
                        const gp_cover_zones *zones, gp_error *error);
