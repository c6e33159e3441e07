/* Compressed bytes as a stream, within a limit that stops a small file from unpacking for ever. */
#pragma once

#include "files/stream.h"

/* What everything packed in one file, at any depth, may come to: 16 MiB, and 200 times as much as
 * has been read of the file. Puzzles pack to between a half and a fiftieth of their size. */
typedef struct gp_allowance {
    const gp_stream *file;
    uint64_t unpacked;
} gp_allowance;

/* Whether `more` bytes would fit, with an error that states the limit if not. */
bool gp_allowance_check(const gp_allowance *allowance, uint64_t more, gp_error *error);

/* These take `packed` over. `allowance` must outlive the result. */
gp_stream *gp_gunzip(gp_stream *packed, gp_allowance *allowance);

/* A file in a zip archive, which has to come to its stated size and checksum. */
typedef struct gp_packing {
    bool is_deflated;
    uint64_t size;
    uint32_t checksum;
} gp_packing;

gp_stream *gp_unpack(gp_stream *packed, gp_packing packing, gp_allowance *allowance);
