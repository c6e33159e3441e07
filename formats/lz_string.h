/* The packing of the lz-string library, in its base 64, which puzzle links use. It is LZW over
 * UTF-16 units, with each new character spelt out once. */
#pragma once

#include "base/error.h"

/* `text` is ASCII. Release with g_free(). */
char *gp_lz_pack(const char *text);

/* Reads up to the first character that is no part of it. NULL with an error that goes on from
 * "the link ", also for a text of over a million characters. Release with g_free(). */
char *gp_lz_unpack(const char *packed, gp_error *error);
