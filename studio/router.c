#include "studio/router.h"

#include "base/assets.h"
#include "base/memory.h"
#include "files/file.h"
#include "studio/tasks.h"

#include <string.h>

enum { MOST_JSON_BYTES = 8 << 20, MOST_UPLOAD_BYTES = (GP_FILE_MOST_MB << 20) - 1 };

enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_UNPROCESSABLE = 422,
    HTTP_UNAVAILABLE = 503,
};

extern const studio_route studio_document_routes[], studio_edition_routes[], studio_home_routes[],
    studio_book_routes[], studio_calendar_routes[], studio_stock_routes[], studio_import_routes[],
    studio_setting_routes[];

static const studio_route *const tables[] = {
    studio_task_routes,  studio_document_routes, studio_edition_routes,
    studio_home_routes,  studio_book_routes,     studio_calendar_routes,
    studio_stock_routes, studio_import_routes,   studio_setting_routes,
};

/* Takes over `json`. */
static studio_response json_response(unsigned status, json_t *json)
{
    enum { PRECISION = 10 };
    char *text = json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(PRECISION));
    json_decref(json);
    return (studio_response){status, "application/json",
                             .body = g_bytes_new_take(text, strlen(text))};
}

static studio_response error_response(unsigned status, const gp_error *error)
{
    return json_response(status, json_pack("{s:o}", "error", studio_error_json(error)));
}

static studio_response refusal(unsigned status, const char *reason)
{
    gp_error error;
    gp_error_set(&error, GP_ERROR_USAGE, "%s", reason);
    return error_response(status, &error);
}

static unsigned status_of(gp_error_kind kind)
{
    static const unsigned statuses[GP_ERROR_CANCELLED + 1] = {[GP_ERROR_USAGE] = HTTP_BAD_REQUEST,
                                                              [GP_ERROR_NOT_FOUND] = HTTP_NOT_FOUND,
                                                              [GP_ERROR_CONFLICT] = HTTP_CONFLICT,
                                                              [GP_ERROR_BUSY] = HTTP_UNAVAILABLE};
    return statuses[kind] ? statuses[kind] : HTTP_UNPROCESSABLE;
}

/* Takes as long wherever the two differ. */
static bool is_token(const studio_state *studio, const char *text, size_t length)
{
    if (length != strlen(studio->token))
        return false;
    unsigned difference = 0;
    for (size_t i = 0; i < length; i++)
        difference |= (unsigned char)(text[i] ^ studio->token[i]);
    return difference == 0;
}

static bool is_page(const studio_head *head)
{
    return g_str_equal(head->path, "/");
}

static bool has_token(const studio_state *studio, const studio_head *head)
{
    if (!is_page(head))
        return *head->path == '/' && is_token(studio, head->path + 1, strcspn(head->path + 1, "/"));
    const json_t *token = json_object_get(head->query, "token");
    return is_token(studio, json_string_value(token), json_string_length(token));
}

/* Any other name could be one that a foreign site has pointed at this machine. */
static bool has_own_host(const studio_state *studio, const studio_head *head)
{
    g_autofree char *host = g_strdup_printf("127.0.0.1:%d", studio->port);
    return g_strcmp0(head->host, host) == 0;
}

/* A link from elsewhere may open the page, but nothing else. */
static bool has_own_origin(const studio_head *head)
{
    g_autofree char *origin = g_strconcat("http://", head->host, NULL);
    if (head->origin && !g_str_equal(head->origin, origin))
        return false;
    return is_page(head) || !head->fetch_site || g_str_equal(head->fetch_site, "same-origin") ||
           g_str_equal(head->fetch_site, "none");
}

/* What follows the token in the path. */
static const char *place_of(const studio_head *head)
{
    return is_page(head) ? "" : head->path + 1 + strcspn(head->path + 1, "/");
}

static const studio_route *find_route(const studio_head *head)
{
    const char *place = place_of(head);
    for (int i = 0; i < GP_LENGTH(tables) && g_str_has_prefix(place, "/api/"); i++)
        for (const studio_route *route = tables[i]; route->path; route++)
            if (g_str_equal(route->path, place + strlen("/api/")))
                return route;
    return NULL;
}

static bool admit(void *context, const studio_head *head, size_t *most_bytes,
                  studio_response *refused)
{
    const char *reason = NULL;
    if (!has_own_host(context, head) || !has_own_origin(head))
        reason = "the studio answers only its own pages, at the address that it printed";
    else if (!has_token(context, head))
        reason = "open the whole address that the studio printed, with its token";
    if (reason) {
        *refused = refusal(HTTP_FORBIDDEN, reason);
        return false;
    }
    const studio_route *route = find_route(head);
    bool only_reads = !route || route->manner == STUDIO_READS;
    if (!g_str_equal(head->method, only_reads ? "GET" : "POST")) {
        *refused = refusal(HTTP_WRONG_METHOD, "that address takes another method");
        return false;
    }
    *most_bytes = only_reads                        ? 0
                  : route->manner == STUDIO_UPLOADS ? MOST_UPLOAD_BYTES
                                                    : MOST_JSON_BYTES;
    return true;
}

static studio_response page_response(const studio_state *studio)
{
    GString *page = g_string_new(gp_asset_find("studio/index.html")->text);
    g_string_replace(page, "{token}", studio->token, 0);
    return (studio_response){HTTP_OK, "text/html; charset=utf-8",
                             .body = g_string_free_to_bytes(page)};
}

static studio_response asset_response(const char *place)
{
    static const char *const types[][2] = {{".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"}};
    g_autofree char *path = g_strconcat("studio", place, NULL);
    const gp_asset *asset = gp_asset_find(path);
    for (int i = 0; asset && i < GP_LENGTH(types); i++)
        if (g_str_has_suffix(path, types[i][0]))
            return (studio_response){HTTP_OK, types[i][1],
                                     g_bytes_new_static(asset->text, asset->size),
                                     .is_fixed = true};
    return refusal(HTTP_NOT_FOUND, "there is nothing at that address");
}

static studio_response handle(const studio_route *route, studio_request *request)
{
    gp_error error = {0};
    json_t *json = route->handle(request, &error);
    studio_response response;
    if (!json) {
        response = error_response(status_of(error.kind), &error);
    } else if (request->file) {
        response = (studio_response){HTTP_OK, request->type, g_steal_pointer(&request->file),
                                     g_steal_pointer(&request->file_name), request->is_fixed};
    } else {
        if (!json_object_get(json, "messages"))
            json_object_set(json, "messages", request->messages);
        response = json_response(HTTP_OK, json);
    }
    studio_request_free(request);
    return response;
}

static studio_response answer(void *context, const studio_head *head, GBytes *body)
{
    studio_state *studio = context;
    const studio_route *route = find_route(head);
    if (!body)
        return refusal(HTTP_TOO_LARGE,
                       "that is too large: a file may have 256 MB, and anything else 8 MB");
    if (!route)
        return is_page(head) ? page_response(studio) : asset_response(place_of(head));
    bool takes_json = route->manner == STUDIO_CHANGES || route->manner == STUDIO_WORKS;
    json_t *args = takes_json
                       ? json_loadb(g_bytes_get_data(body, NULL), g_bytes_get_size(body), 0, NULL)
                       : json_copy(head->query);
    if (!json_is_object(args)) {
        json_decref(args);
        return refusal(HTTP_BAD_REQUEST, "the request is not a JSON object");
    }
    studio_request *request =
        studio_request_new(studio, args, takes_json ? NULL : g_bytes_ref(body));
    if (route->manner != STUDIO_WORKS)
        return handle(route, request);
    gp_error error;
    json_t *task = studio_tasks_start(studio->tasks, route, request, &error);
    return task ? json_response(HTTP_OK, task) : error_response(status_of(error.kind), &error);
}

studio_listener studio_router(studio_state *studio)
{
    return (studio_listener){admit, answer, studio};
}
