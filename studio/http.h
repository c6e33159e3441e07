/* HTTP on the loopback address, by libmicrohttpd. That is loaded only here, so that it and the TLS
 * library under it cost other commands nothing. */
#pragma once

#include "base/error.h"

#include <glib.h>
#include <jansson.h>

/* A request's line and headers. A header that is missing is NULL. */
typedef struct studio_head {
    const char *method, *path;
    const char *host, *origin, *fetch_site;
    json_t *query; /* an object of texts */
} studio_head;

typedef struct studio_response {
    unsigned status;
    const char *type;
    GBytes *body;    /* given up to the server */
    char *file_name; /* likewise; NULL unless it is a download */
    bool is_fixed;   /* the browser may keep it */
} studio_response;

/* Both are called on a connection's own thread. */
typedef struct studio_listener {
    /* Before any of the body is taken: gives its limit, or returns false with the refusal. */
    bool (*admit)(void *context, const studio_head *head, size_t *most_bytes,
                  studio_response *refusal);
    /* `body` is NULL if it is past that limit. */
    studio_response (*answer)(void *context, const studio_head *head, GBytes *body);
    void *context;
} studio_listener;

typedef struct studio_http studio_http;

/* `*port` may be 0 for any that is free, and is filled in before the first request. */
studio_http *studio_http_start(int *port, studio_listener listener, gp_error *error);

/* Waits for the requests that are being answered. */
void studio_http_stop(studio_http *http);
