/* The inks that a file is printed with, and the conversion of any colour into them. */
#pragma once

#include "base/error.h"

#include <glib.h>
#include <stdint.h>

typedef struct gp_plates gp_plates;

/* Black alone. */
gp_plates *gp_plates_grey(void);

/* Process colour through an ICC profile: the file `profile`, or the system's SWOP profile if that
 * is empty. No colour gets more than `limit` ink, where 4 is all four inks solid. */
gp_plates *gp_plates_cmyk(const char *profile, double limit, gp_error *error);

void gp_plates_free(gp_plates *plates);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_plates, gp_plates_free)

/* 1 or 4. */
int gp_plates_components(const gp_plates *plates);

/* "/DeviceGray" or "/DeviceCMYK". */
const char *gp_plates_space(const gp_plates *plates);

/* The user's own profile and its description, for a PDF/X output intent. Otherwise NULL. */
GBytes *gp_plates_profile(const gp_plates *plates, const char **description);

/* Converts `count` pixels of 1 (grey), 3 (sRGB) or 4 (CMYK) bytes, in PDF's conventions. */
void gp_plates_convert(const gp_plates *plates, const uint8_t *from, int components, uint8_t *to,
                       size_t count);

/* Converts the colour of text or a shape. Unlike a photograph's, its greys go on the black plate
 * alone, so that small type and barcodes stay sharp. */
void gp_plates_convert_flat(const gp_plates *plates, const double *from, int components,
                            double *to);
