/* Checksums. */
#pragma once

#include <stddef.h>

/* In hexadecimal, for g_free(). */
char *gp_sha256(const void *bytes, size_t size);
