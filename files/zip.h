/* The files in a zip archive, as streams. Nothing is written to disk, so a name is only a label.
 *
 * This reads the archive's directory itself, since a workbook's parts are needed out of order and
 * zlib, unlike an archive library, costs the program nothing to load. */
#pragma once

#include "files/inflate.h"

enum { GP_MAX_ZIP_ENTRIES = 100000 };

typedef struct gp_zip gp_zip;

/* NULL with an error if the archive is damaged, has too many entries or would unpack to more than
 * `allowance`, which must outlive the archive and its streams. */
gp_zip *gp_zip_open(GBytes *bytes, gp_allowance *allowance, gp_error *error);
void gp_zip_free(gp_zip *zip);

/* The names of its files, as stored and in no order; then NULL. Release with g_free(). */
const char **gp_zip_names(const gp_zip *zip);
bool gp_zip_has(const gp_zip *zip, const char *name);

/* A file that is missing, encrypted or packed in an unusual way gives a stream that has failed. */
gp_stream *gp_zip_read(const gp_zip *zip, const char *name);
