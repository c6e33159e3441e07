#include "studio/request.h"

#include <string.h>

enum { MOST_MESSAGES = 200 };

static void advance(void *context, const char *activity, uint64_t done, uint64_t total)
{
    studio_request *request = context;
    g_mutex_lock(&request->lock);
    g_strlcpy(request->activity, activity, sizeof request->activity);
    request->done = done;
    request->total = total;
    g_mutex_unlock(&request->lock);
}

static void keep_message(studio_request *request, const char *text, bool is_warning)
{
    g_mutex_lock(&request->lock);
    if (json_array_size(request->messages) < MOST_MESSAGES)
        json_array_append_new(
            request->messages,
            json_pack("{s:o, s:b}", "text", studio_string(text), "is_warning", is_warning));
    else
        request->unlisted_messages++;
    g_mutex_unlock(&request->lock);
}

static void notice(void *request, const char *message)
{
    keep_message(request, message, false);
}

static void warn(void *request, const char *message)
{
    keep_message(request, message, true);
}

studio_request *studio_request_new(studio_state *studio, json_t *args, GBytes *upload)
{
    studio_request *request = g_new(studio_request, 1);
    *request = (studio_request){.studio = studio,
                                .args = args,
                                .upload = upload,
                                .call = studio->call,
                                .messages = json_array()};
    request->call.progress = (gp_progress){advance, notice, request, &request->cancelled, warn};
    g_mutex_init(&request->lock);
    return request;
}

void studio_request_free(studio_request *request)
{
    if (request->is_previewer) {
        g_mutex_lock(&request->studio->documents_lock);
        g_ptr_array_remove_fast(request->studio->previewers, request);
        g_mutex_unlock(&request->studio->documents_lock);
    }
    json_decref(request->args);
    json_decref(request->messages);
    g_bytes_unref(request->upload);
    g_bytes_unref(request->file);
    g_free(request->file_name);
    g_mutex_clear(&request->lock);
    g_free(request);
}

void studio_cancel_previews(const studio_state *studio, const char *name)
{
    for (unsigned i = 0; i < studio->previewers->len; i++) {
        studio_request *request = studio->previewers->pdata[i];
        if (!name || g_strcmp0(studio_text(request, "name"), name) == 0)
            request->cancelled = true;
    }
}

const char *studio_text(const studio_request *request, const char *name)
{
    const char *text = json_string_value(json_object_get(request->args, name));
    return text && *text ? text : NULL;
}

bool studio_flag(const studio_request *request, const char *name)
{
    return json_is_true(json_object_get(request->args, name)) ||
           g_strcmp0(studio_text(request, name), "true") == 0;
}

int64_t studio_integer(const studio_request *request, const char *name, int64_t least, int64_t most,
                       int64_t fallback)
{
    const json_t *value = json_object_get(request->args, name);
    const char *text = studio_text(request, name);
    gint64 number = json_integer_value(value);
    if (!json_is_integer(value) &&
        !(text && g_ascii_string_to_signed(text, 10, INT64_MIN, INT64_MAX, &number, NULL)))
        return fallback;
    return CLAMP(number, least, most);
}

const char *studio_need(const studio_request *request, const char *name, gp_error *error)
{
    const char *text = studio_text(request, name);
    if (!text)
        gp_error_set(error, GP_ERROR_USAGE, "the request lacks its %s", name);
    return text;
}

char **studio_texts(const studio_request *request, const char *name)
{
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    const json_t *array = json_object_get(request->args, name);
    if (studio_text(request, name))
        g_strv_builder_add(texts, studio_text(request, name));
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_is_string(json_array_get(array, i)))
            g_strv_builder_add(texts, json_string_value(json_array_get(array, i)));
    return g_strv_builder_end(texts);
}

bool studio_target(const studio_request *request, gp_target *target, gp_error *error)
{
    *target = gp_target_any();
    for (int i = 0; gp_target_key(i); i++) {
        const char *value = studio_text(request, gp_target_key(i));
        if (value && !gp_target_set(target, gp_target_key(i), value, error))
            return gp_fail_within(error, GP_OPTION("%s"), gp_target_key(i));
    }
    return true;
}

json_t *studio_string(const char *text)
{
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string(valid) : json_null();
}

json_t *studio_names(gp_name_at *names)
{
    json_t *array = json_array();
    for (int i = 0; names && names(i); i++)
        json_array_append_new(array, json_string(names(i)));
    return array;
}

json_t *studio_error_json(const gp_error *error)
{
    static const char *const codes[] = {
        [GP_ERROR_NONE] = "failed",         [GP_ERROR_FAILED] = "failed",
        [GP_ERROR_USAGE] = "usage",         [GP_ERROR_NOT_FOUND] = "not_found",
        [GP_ERROR_CONFLICT] = "conflict",   [GP_ERROR_BUSY] = "busy",
        [GP_ERROR_EXHAUSTED] = "exhausted", [GP_ERROR_CANCELLED] = "cancelled",
    };
    return json_pack("{s:s, s:o}", "code", codes[error->kind], "text",
                     studio_string(error->message));
}

json_t *studio_reply_file(studio_request *request, GBytes *file, const char *type)
{
    request->file = file;
    request->type = type;
    return file ? json_null() : NULL;
}

bool studio_table_open(studio_table *table, gp_writer_plan plan, gp_error *error)
{
    plan.format = GP_FORMAT_JSONL;
    table->stream = open_memstream(&table->text, &table->size);
    if (!table->stream)
        return gp_fail(error, "out of memory");
    table->writer = gp_writer_new(&plan, table->stream, "the reply", error);
    if (table->writer)
        table->rows = gp_rows_to_writer(table->writer);
    return table->writer != NULL;
}

json_t *studio_table_json(studio_table *table, gp_error *error)
{
    if (!gp_writer_finish(table->writer, error))
        return NULL;
    json_t *rows = json_array();
    for (const char *line = table->text; line && *line; line += strspn(line, "\n")) {
        size_t length = strcspn(line, "\n");
        json_array_append_new(rows, json_loadb(line, length, 0, NULL));
        line += length;
    }
    return rows;
}

void studio_table_clear(studio_table *table)
{
    gp_writer_free(table->writer);
    if (table->stream)
        (void)fclose(table->stream);
    free(table->text);
}
