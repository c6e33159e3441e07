/* Opening a PDF that somebody else made. A small file can ask for any amount of memory and time,
 * so it is held to limits before anything is decoded or copied. */
#pragma once

#include "press/prepress/document.h"

/* The document has from 1 to 2,000 pages, each of which can be followed to its end. */
gp_document *gp_foreign_open(GBytes *bytes, const char *name, gp_error *error);
gp_document *gp_foreign_load(const char *path, gp_error *error);
