/* Packing files into a zip archive. They are stored as they are and carry no date, so the same
 * files give the same bytes. */
#pragma once

#include "base/error.h"

#include <glib.h>

typedef struct gp_zip_entry {
    const char *name; /* UTF-8, with '/' between folders */
    GBytes *contents;
} gp_zip_entry;

/* In the order given. NULL past the format's limits of 65,535 files and 4 GB. */
GBytes *gp_zip_write(const gp_zip_entry *entries, size_t count, gp_error *error);
