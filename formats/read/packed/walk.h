/* The plain files that one input comes to, once folders, gzip, zip and workbooks are opened. */
#pragma once

#include "base/progress.h"
#include "files/stream.h"

/* Of any file that has to be read whole, such as a zip file or a PDF. */
enum { GP_MAX_HELD_BYTES = 256 << 20 };

typedef struct gp_walk gp_walk;

/* Without a `stream`, which it takes over, `name` is a path. `progress` hears what is passed over.
 */
gp_walk *gp_walk_new(const char *name, gp_stream *stream, const gp_progress *progress);
void gp_walk_free(gp_walk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_walk, gp_walk_free)

/* Valid until the next is taken. */
typedef struct gp_member {
    const char *name;  /* such as "old.zip/2024/stock.xlsx[May]"; safe to print */
    gp_stream *stream; /* which has failed if the file cannot be had */
    bool is_inner;     /* it is not the input itself, but one of several files or sheets in it */
} gp_member;

/* The files of a folder or an archive come in the order of their names, with 9 before 10. */
bool gp_walk_next(gp_walk *walk, gp_member *member);

/* How far it has come in the input, in units of its own; `*total` is 0 if that is not known. */
void gp_walk_position(const gp_walk *walk, uint64_t *done, uint64_t *total);
