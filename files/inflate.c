#include "files/inflate.h"

#include <zlib.h>

enum { MIB = 1 << 20, FREE_MIB = 16, MOST_RATIO = 200, INPUT_BYTES = 1 << 14, GZIP_WRAPPER = 16 };

bool gp_allowance_check(const gp_allowance *allowance, uint64_t more, gp_error *error)
{
    uint64_t most = (uint64_t)FREE_MIB * MIB + MOST_RATIO * allowance->file->position;
    if (more <= most && allowance->unpacked <= most - more)
        return true;
    return gp_fail(error,
                   "it unpacks to more than the limit of %d MiB and %d times its own size: "
                   "if you trust it, unpack it yourself",
                   FREE_MIB, MOST_RATIO);
}

typedef struct {
    gp_stream *packed;
    gp_allowance *allowance;
    gp_packing packing;
    bool is_gzip, is_at_end;
    uint64_t size; /* so far */
    uint32_t checksum;
    z_stream zlib;
    char input[INPUT_BYTES];
} unpacker;

/* Files that were gzipped apart and then joined are one file, and zeros may pad its end. */
static size_t inflate_some(unpacker *u, gp_stream *stream, char *to, size_t room)
{
    z_stream *zlib = &u->zlib;
    zlib->next_out = (Bytef *)to;
    zlib->avail_out = room = MIN(room, MIB);
    while (zlib->avail_out == room && !stream->failure) {
        if (zlib->avail_in == 0) {
            zlib->next_in = (Bytef *)u->input;
            zlib->avail_in = gp_stream_read(u->packed, u->input, INPUT_BYTES);
        }
        if (u->is_at_end && (!u->is_gzip || zlib->avail_in == 0 || *zlib->next_in == 0))
            break;
        if (u->is_at_end)
            inflateReset(zlib);
        int status = inflate(zlib, Z_NO_FLUSH);
        u->is_at_end = status == Z_STREAM_END;
        if (status != Z_OK && status != Z_STREAM_END)
            gp_stream_fail(stream, "%s",
                           u->packed->failure      ? u->packed->failure
                           : status == Z_BUF_ERROR ? "the compressed data is cut short"
                                                   : "the compressed data is damaged");
    }
    return room - zlib->avail_out;
}

static size_t fetch_unpacked(gp_stream *stream, char *to, size_t room)
{
    unpacker *u = stream->state;
    size_t size = u->packing.is_deflated ? inflate_some(u, stream, to, room)
                                         : gp_stream_read(u->packed, to, room);
    gp_error error;
    if (!gp_allowance_check(u->allowance, size, &error))
        gp_stream_fail(stream, "%s", error.message);
    u->allowance->unpacked += size;
    if (u->is_gzip) /* which zlib checks */
        return size;
    u->size += size;
    u->checksum = crc32_z(u->checksum, (const Bytef *)to, size);
    bool is_right = u->size == u->packing.size && u->checksum == u->packing.checksum;
    if (u->size > u->packing.size || (!is_right && (size == 0 || u->size == u->packing.size))) {
        gp_stream_fail(stream, "it is damaged: its size or checksum is not as the archive says");
        return 0;
    }
    return size;
}

static void release(void *state)
{
    unpacker *u = state;
    inflateEnd(&u->zlib);
    gp_stream_free(u->packed);
    g_free(u);
}

static gp_stream *start(gp_stream *packed, gp_packing packing, bool is_gzip,
                        gp_allowance *allowance)
{
    unpacker *u = g_new(unpacker, 1);
    *u = (unpacker){packed, allowance, packing, .is_gzip = is_gzip};
    if (inflateInit2(&u->zlib, is_gzip ? GZIP_WRAPPER + MAX_WBITS : -MAX_WBITS) != Z_OK)
        g_error("zlib is out of memory");
    return gp_stream_new(fetch_unpacked, u, release, packing.size);
}

gp_stream *gp_gunzip(gp_stream *packed, gp_allowance *allowance)
{
    return start(packed, (gp_packing){.is_deflated = true}, true, allowance);
}

gp_stream *gp_unpack(gp_stream *packed, gp_packing packing, gp_allowance *allowance)
{
    return start(packed, packing, false, allowance);
}
