/* Packing bytes into a zlib stream, in a fraction of the time that zlib takes for line art and for
 * a page's operators. The same bytes always give the same stream. */
#pragma once

#include <glib.h>
#include <stdint.h>

GBytes *gp_deflate(const void *bytes, size_t size);

/* The same for bytes that come as runs, which cost next to nothing however long they are. */
typedef struct gp_deflater gp_deflater;

enum { GP_LONGEST_RUN = 1 << 24 }; /* in one call */

gp_deflater *gp_deflater_new(void);
void gp_deflater_repeat(gp_deflater *deflater, uint8_t byte, size_t count);

/* Frees the deflater. */
GBytes *gp_deflater_finish(gp_deflater *deflater);
