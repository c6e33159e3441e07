/* service/ has a function for each thing that a user asks for. Each takes a gp_call and a request,
 * gives its results as data, and keeps nothing from one call to the next, so any number may run at
 * once on different threads. */
#pragma once

#include "db/catalogue.h"
#include "formats/writer.h"

/* What every request comes with. */
typedef struct gp_call {
    /* NULL for $GRIDPRESS_DB, else $XDG_DATA_HOME/gridpress/catalogue.db. */
    const char *catalogue;
    int threads;
    gp_spelling spelling; /* of mentions in results; those in messages are left to the door */
    gp_progress progress;
} gp_call;

/* Of a fault in part of the input, after which the work goes on. */
#define gp_call_complain(call, ...) gp_progress_warn(&(call)->progress, __VA_ARGS__)

/* Release with g_free(). */
char *gp_call_catalogue_path(const gp_call *call);

/* The call's catalogue, which the call must outlive. */
gp_catalogue *gp_call_open(const gp_call *call, gp_catalogue_mode mode, gp_error *error);

/* Where a request's rows go, in order and on the calling thread. */
typedef struct gp_rows {
    unsigned facts;    /* the gp_fact bits that each row's record must know */
    bool needs_ledger; /* each row must say where its puzzle was published */
    /* The row lasts for the call. False with an error ends the request. */
    bool (*put)(void *context, const gp_row *row, gp_error *error);
    void *context;
} gp_rows;

static inline bool gp_rows_put(const gp_rows *rows, const gp_row *row, gp_error *error)
{
    return rows->put(rows->context, row, error);
}

/* Rows that go to a writer, which the caller finishes. */
gp_rows gp_rows_to_writer(gp_writer *writer);

/* Defines write_NAME(), a column's function. It gives `value` through `helper`, in terms of `it`,
 * the row's `extra`. */
#define GP_COLUMN_WRITER(name, type, helper, value)            \
    static bool write_##name(const gp_row *row, GString *text) \
    {                                                          \
        const type *it = row->extra;                           \
        return helper(text, value);                            \
    }
