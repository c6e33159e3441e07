/* One request from the browser: its arguments, what it hears while it runs, and its reply. */
#pragma once

#include "base/names.h"
#include "studio/state.h"

#include <jansson.h>

typedef struct studio_request {
    studio_state *studio;
    json_t *args;   /* an object: the body if that is JSON, or else the query */
    GBytes *upload; /* the body, for a route that takes a file */
    gp_call call;
    atomic_bool cancelled;
    bool is_previewer; /* it is among the studio's */

    GMutex lock;      /* over the next four, which another thread may read */
    json_t *messages; /* of {text, is_warning} */
    uint64_t unlisted_messages;
    char activity[64];
    uint64_t done, total;

    /* A reply that is not JSON. */
    GBytes *file;
    const char *type;
    char *file_name; /* to save it under, or NULL to show it */
    bool is_fixed;   /* the same address always gives the same bytes */
} studio_request;

/* Takes over `args` and `upload`, which may be NULL. */
studio_request *studio_request_new(studio_state *studio, json_t *args, GBytes *upload);
void studio_request_free(studio_request *request);

/* Those of one document, or with NULL all. The caller holds the documents_lock. */
void studio_cancel_previews(const studio_state *studio, const char *name);

/* Returns the reply, or NULL with an error. */
typedef json_t *studio_handler(studio_request *request, gp_error *error);

typedef enum {
    STUDIO_READS,   /* GET */
    STUDIO_CHANGES, /* POST of JSON */
    STUDIO_UPLOADS, /* POST of a file */
    STUDIO_WORKS,   /* POST of JSON, which starts a task; the reply is that task */
} studio_manner;

typedef struct studio_route {
    const char *path; /* NULL ends a table */
    studio_manner manner;
    studio_handler *handle;
} studio_route;

/* Arguments. One that is missing, empty or of another type gives NULL, false or `fallback`. */
const char *studio_text(const studio_request *request, const char *name);
bool studio_flag(const studio_request *request, const char *name);
/* Brought within its limits. */
int64_t studio_integer(const studio_request *request, const char *name, int64_t least, int64_t most,
                       int64_t fallback);
/* A text that must be there. */
const char *studio_need(const studio_request *request, const char *name, gp_error *error);
/* The texts of an array, or the one text, ended by NULL. Release with g_strfreev(). */
char **studio_texts(const studio_request *request, const char *name);
/* From arguments with the names of gp_target_key(). */
bool studio_target(const studio_request *request, gp_target *target, gp_error *error);

/* JSON for any bytes, and null for NULL. */
json_t *studio_string(const char *text);
json_t *studio_names(gp_name_at *names);
json_t *studio_error_json(const gp_error *error);

/* For a handler to return: takes over `file`, which may be NULL after an error. */
json_t *studio_reply_file(studio_request *request, GBytes *file, const char *type);

/* A request's rows as JSON objects, through the columns that the commands have. Start from {0}. */
typedef struct studio_table {
    gp_rows rows;
    gp_writer *writer;
    FILE *stream;
    char *text;
    size_t size;
} studio_table;

/* The plan's format is filled in. */
bool studio_table_open(studio_table *table, gp_writer_plan plan, gp_error *error);
/* An array of what was put. */
json_t *studio_table_json(studio_table *table, gp_error *error);
void studio_table_clear(studio_table *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(studio_table, studio_table_clear)
