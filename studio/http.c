#include "studio/http.h"

#include <arpa/inet.h>
#include <dlfcn.h>
#include <errno.h>
#include <microhttpd.h>
#include <string.h>
#include <unistd.h>

enum { MOST_CONNECTIONS = 128, IDLE_SECONDS = 60, STACK_BYTES = 8 << 20 };

// clang-format off
#define FUNCTIONS(X)                                                                   \
    X(start_daemon) X(stop_daemon) X(lookup_connection_value) X(get_connection_values) \
    X(create_response_from_buffer_with_free_callback_cls) X(add_response_header)       \
    X(queue_response) X(destroy_response)
// clang-format on

struct studio_http {
#define MEMBER(name) __typeof__(MHD_##name) *name; /* NOLINT(bugprone-macro-parentheses) */
    FUNCTIONS(MEMBER)
    struct MHD_Daemon *daemon;
    studio_listener listener;
};

/* A request while its body arrives. */
typedef struct {
    studio_head head;
    GByteArray *body; /* NULL once it is past the limit */
    size_t most_bytes;
} exchange;

/* Nothing may be loaded from elsewhere, run from a text, or show these pages in a frame. */
static const char *const fixed_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
};

static enum MHD_Result send_response(const studio_http *http, struct MHD_Connection *connection,
                                     studio_response response)
{
    g_autofree char *name = response.file_name;
    size_t size;
    const void *bytes = g_bytes_get_data(response.body, &size);
    struct MHD_Response *reply = http->create_response_from_buffer_with_free_callback_cls(
        size, (void *)bytes, (MHD_ContentReaderFreeCallback)g_bytes_unref, response.body);
    if (!reply) {
        g_bytes_unref(response.body);
        return MHD_NO;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(fixed_headers); i++)
        http->add_response_header(reply, fixed_headers[i][0], fixed_headers[i][1]);
    http->add_response_header(reply, "Content-Type", response.type);
    http->add_response_header(reply, "Cache-Control",
                              response.is_fixed ? "private, max-age=86400" : "no-store");
    if (name) {
        g_autofree char *escaped = g_uri_escape_string(name, NULL, FALSE);
        g_autofree char *value = g_strconcat("attachment; filename*=UTF-8''", escaped, NULL);
        http->add_response_header(reply, "Content-Disposition", value);
    }
    enum MHD_Result result = http->queue_response(connection, response.status, reply);
    http->destroy_response(reply);
    return result;
}

static enum MHD_Result take_argument(void *query, G_GNUC_UNUSED enum MHD_ValueKind kind,
                                     const char *name, const char *value)
{
    json_object_set_new(query, name, json_string(value ? value : ""));
    return MHD_YES;
}

static enum MHD_Result begin(const studio_http *http, struct MHD_Connection *connection,
                             exchange *it)
{
    studio_head *head = &it->head;
    head->host = http->lookup_connection_value(connection, MHD_HEADER_KIND, "Host");
    head->origin = http->lookup_connection_value(connection, MHD_HEADER_KIND, "Origin");
    head->fetch_site = http->lookup_connection_value(connection, MHD_HEADER_KIND, "Sec-Fetch-Site");
    head->query = json_object();
    http->get_connection_values(connection, MHD_GET_ARGUMENT_KIND, take_argument, head->query);
    studio_response refusal;
    if (!http->listener.admit(http->listener.context, head, &it->most_bytes, &refusal))
        return send_response(http, connection, refusal);
    const char *length =
        http->lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Length");
    if (length && g_ascii_strtoull(length, NULL, 10) > it->most_bytes)
        return send_response(http, connection,
                             http->listener.answer(http->listener.context, head, NULL));
    it->body = g_byte_array_new();
    return MHD_YES;
}

/* Called for the head, for each piece of the body, and once more at its end. */
static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, G_GNUC_UNUSED const char *version,
                              const char *piece, size_t *size, void **state)
{
    const studio_http *http = context;
    exchange *it = *state;
    if (!it) {
        it = *state = g_new0(exchange, 1);
        it->head = (studio_head){.method = method, .path = path};
        return begin(http, connection, it);
    }
    if (*size) {
        if (it->body && it->body->len + *size > it->most_bytes)
            g_clear_pointer(&it->body, g_byte_array_unref);
        if (it->body)
            g_byte_array_append(it->body, (const guint8 *)piece, *size);
        *size = 0;
        return MHD_YES;
    }
    g_autoptr(GBytes) body =
        it->body ? g_byte_array_free_to_bytes(g_steal_pointer(&it->body)) : NULL;
    return send_response(http, connection,
                         http->listener.answer(http->listener.context, &it->head, body));
}

static void finish(G_GNUC_UNUSED void *context, G_GNUC_UNUSED struct MHD_Connection *connection,
                   void **state, G_GNUC_UNUSED enum MHD_RequestTerminationCode how)
{
    exchange *it = g_steal_pointer(state);
    if (!it)
        return;
    json_decref(it->head.query);
    g_clear_pointer(&it->body, g_byte_array_unref);
    g_free(it);
}

static bool load_library(studio_http *http, gp_error *error)
{
    void *library = dlopen("libmicrohttpd.so.12", RTLD_NOW | RTLD_LOCAL);
    bool is_whole = library != NULL;
#define LOAD(name) is_whole = is_whole && (*(void **)&http->name = dlsym(library, "MHD_" #name));
    FUNCTIONS(LOAD)
    return is_whole ||
           gp_fail(error, "the studio needs the package libmicrohttpd12: %s", dlerror());
}

/* Returns the socket, or -1. */
static int listen_on_loopback(int *port, gp_error *error)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(*port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener >= 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&address, size) == 0 &&
        listen(listener, MOST_CONNECTIONS) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    gp_error_set(error, GP_ERROR_FAILED,
                 "cannot listen on port %d: %s; choose another with " GP_OPTION("port"), *port,
                 g_strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}

studio_http *studio_http_start(int *port, studio_listener listener, gp_error *error)
{
    g_autofree studio_http *http = g_new0(studio_http, 1);
    http->listener = listener;
    int listening = load_library(http, error) ? listen_on_loopback(port, error) : -1;
    if (listening < 0)
        return NULL;
    http->daemon = http->start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        handle, http, MHD_OPTION_LISTEN_SOCKET, listening, MHD_OPTION_NOTIFY_COMPLETED, finish,
        NULL, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS, MHD_OPTION_THREAD_STACK_SIZE,
        (size_t)STACK_BYTES, MHD_OPTION_END);
    if (http->daemon)
        return g_steal_pointer(&http);
    gp_error_set(error, GP_ERROR_FAILED, "cannot start the studio's server");
    return NULL;
}

void studio_http_stop(studio_http *http)
{
    http->stop_daemon(http->daemon);
    g_free(http);
}
