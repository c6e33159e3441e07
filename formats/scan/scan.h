/* Reading the grids in a PDF, a scan or a photograph.
 *
 * Every page becomes pixels, so text, outlines and pictures are read alike:
 *
 *   pages -> greys -> seeds -> mesh -> find    where the grids are
 *   survey -> variant                          what each one is
 *   patch -> glyph -> digits -> cells          what it says, and what is in doubt
 *   phrases -> caption                         what is printed beside it */
#pragma once

#include "base/progress.h"
#include "formats/scan/scanned.h"

enum { GP_SCAN_MOST_GRIDS = 20000 };

typedef struct gp_scan {
    GArray *grids; /* of gp_scanned, in reading order */
    /* Why some captions could not be read, such as a missing program, if its kind is set. */
    gp_error caption_failure;
} gp_scan;

/* For a file that gp_pages_recognise() knows. A page that cannot be read is one grid of the kind
 * GP_SCANNED_FAILURE. Clear the scan afterwards, even on failure. */
bool gp_scan_read(gp_scan *scan, GBytes *file, bool wants_captions, const gp_progress *progress,
                  gp_error *error);
void gp_scan_clear(gp_scan *scan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_scan, gp_scan_clear)
