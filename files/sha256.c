/* Through Nettle, which uses the processor's own instructions as GLib does not. libqpdf loads it
 * in any case. */
#include "files/sha256.h"

#include <glib.h>
#include <nettle/base16.h>
#include <nettle/sha2.h>

char *gp_sha256(const void *bytes, size_t size)
{
    struct sha256_ctx state;
    uint8_t digest[SHA256_DIGEST_SIZE];
    sha256_init(&state);
    if (size > 0)
        sha256_update(&state, size, bytes);
    sha256_digest(&state, sizeof digest, digest);
    char *text = g_malloc0(2 * sizeof digest + 1);
    base16_encode_update(text, sizeof digest, digest);
    return text;
}
