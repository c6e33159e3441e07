#include "studio/studio.h"

#include "files/fence.h"
#include "studio/previews.h"
#include "studio/router.h"
#include "studio/tasks.h"

#include <errno.h>
#include <sys/random.h>
#include <unistd.h>

struct studio_server {
    studio_state state;
    studio_http *http;
    char *folder, *catalogue;
};

static bool make_token(studio_state *state, gp_error *error)
{
    unsigned char bytes[sizeof state->token / 2];
    if (getrandom(bytes, sizeof bytes, 0) != sizeof bytes)
        return gp_fail(error, "the system gave no random numbers: %s", g_strerror(errno));
    for (size_t i = 0; i < sizeof bytes; i++)
        g_snprintf(state->token + 2 * i, 3, "%02x", bytes[i]);
    return true;
}

static bool move_in(const gp_call *call, const char *folder, gp_error *error)
{
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_CREATE, error);
    if (!catalogue)
        return false;
    if (g_mkdir_with_parents(folder, 0777) != 0 || chdir(folder) != 0)
        return gp_fail(error, "cannot work in %s: %s; name a folder", folder, g_strerror(errno));
    return gp_fence_raise(".", error);
}

studio_server *studio_start(const gp_call *call, const char *folder, int port, gp_error *error)
{
    g_autofree char *catalogue = gp_call_catalogue_path(call);
    studio_server *server = g_new0(studio_server, 1);
    server->folder = g_canonicalize_filename(folder, NULL);
    server->catalogue = *catalogue ? g_canonicalize_filename(catalogue, NULL) : g_strdup("");
    studio_state *state = &server->state;
    *state = (studio_state){.call = *call,
                            .folder = server->folder,
                            .names_catalogue = call->catalogue != NULL,
                            .port = port,
                            .previewers = g_ptr_array_new(),
                            .tasks = studio_tasks_new(),
                            .previews = studio_previews_new()};
    state->call.catalogue = server->catalogue;
    /* The pages spell mentions themselves. */
    state->call.spelling = (gp_spelling){"", ""};
    g_mutex_init(&state->documents_lock);
    if (make_token(state, error) && move_in(&state->call, server->folder, error))
        server->http = studio_http_start(&state->port, studio_router(state), error);
    if (!server->http)
        g_clear_pointer(&server, studio_stop);
    return server;
}

char *studio_address(const studio_server *server)
{
    return g_strdup_printf("http://127.0.0.1:%d/?token=%s", server->state.port,
                           server->state.token);
}

void studio_stop(studio_server *server)
{
    g_mutex_lock(&server->state.documents_lock);
    studio_cancel_previews(&server->state, NULL);
    g_mutex_unlock(&server->state.documents_lock);
    g_clear_pointer(&server->http, studio_http_stop);
    studio_tasks_free(server->state.tasks);
    studio_previews_free(server->state.previews);
    g_ptr_array_unref(server->state.previewers);
    g_mutex_clear(&server->state.documents_lock);
    g_free(server->folder);
    g_free(server->catalogue);
    g_free(server);
}
