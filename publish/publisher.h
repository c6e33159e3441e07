/* What every edition of one run is made with. */
#pragma once

#include "base/progress.h"
#include "db/edition.h"

/* What a request can name as its formats. */
typedef enum {
    GP_FILE_PDF,
    GP_FILE_EPS,
    GP_FILE_SVG,
    GP_FILE_PNG,
    GP_FILE_HTML,
    GP_FILE_PIECES, /* this and the rest are for books alone */
    GP_FILE_EPUB,
    GP_FILE_LISTING,
    GP_FILE_COUNT,
} gp_file_type;

/* A set of those, as bit `1 << type`. */
typedef unsigned gp_file_types;

/* Also the extension of its files. A gp_name_at. */
const char *gp_file_type_name(int type);

static inline bool gp_file_types_have(gp_file_types formats, gp_file_type type)
{
    return formats >> type & 1;
}

/* Reads names separated by commas. */
bool gp_file_types_parse(const char *list, gp_file_types *formats, gp_error *error);

/* What gp_file_types_parse() reads back. Release with g_free(). */
char *gp_file_types_write(gp_file_types formats);

#define GP_DEFAULT_OUT "out"

typedef struct gp_publisher {
    gp_catalogue *catalogue;
    /* The folder that holds each edition's folder. NULL: the one that the edition was last written
     * to, if it is still there, and otherwise GP_DEFAULT_OUT. */
    const char *out;
    gp_file_types formats; /* 0: those that the edition had, or for a new one its kind's default */
    uint64_t seed;
    int threads;
    int64_t effort; /* as in gp_generation */
    bool dry_run;
    bool allow_repeats;
    const gp_progress *progress;
    /* Optional. Told of each file whose contents changed or that was removed, and then of the
     * edition's folder. */
    void (*file_changed)(void *context, const char *path, bool is_removed);
    void (*edition_written)(void *context, const gp_edition *edition, const char *folder);
    void *context;
    /* Needed for a dry run, which keeps its gp_editions here in place of the catalogue, so that
     * each is what the real run would make after the ones before. */
    GPtrArray *proofs;
    const GPtrArray
        *held; /* optional: solution keys to leave in stock, besides the catalogue's holds */
    struct gp_timeline
        *timeline; /* while a week is rendered: the editions that were read with it */
    /* These two make a dry run a preview. The first fills its slots (publish/stand_ins.h). The
     * second, which is optional, is given the edition, and then nothing is drawn. */
    struct gp_stand_ins *stand_ins;
    bool (*take_draft)(void *context, const gp_edition *draft, gp_error *error);
} gp_publisher;

static inline bool gp_publisher_marks_proof(const gp_publisher *publisher)
{
    return publisher->dry_run && !publisher->stand_ins;
}

/* gp_edition_list(), followed by the run's proofs that match. */
GPtrArray *gp_publisher_list(const gp_publisher *publisher, const gp_edition_filter *filter,
                             gp_error *error);

/* gp_edition_find(), likewise. */
bool gp_publisher_find(const gp_publisher *publisher, const char *name, gp_edition **edition,
                       gp_error *error);

/* The folder that is to hold the edition's, as `out` describes it. `edition` may be NULL. */
const char *gp_publisher_out(const gp_publisher *publisher, const gp_edition *edition);
