#include "studio/tasks.h"

#include <pthread.h>

enum { MOST_RUNNING = 8, MOST_KEPT = 30, STACK_BYTES = 8 << 20 };

typedef struct {
    int id;
    const studio_route *route;
    studio_request *request;
    pthread_t thread;
    json_t *result; /* NULL after a failure; both are for others to read once it has ended */
    gp_error error;
    atomic_bool has_ended;
} task;

struct studio_tasks {
    GMutex lock;
    GPtrArray *all; /* the oldest first */
    int last_id;
};

static void free_task(void *pointer)
{
    task *it = pointer;
    pthread_join(it->thread, NULL);
    studio_request_free(it->request);
    json_decref(it->result);
    g_free(it);
}

studio_tasks *studio_tasks_new(void)
{
    studio_tasks *tasks = g_new0(studio_tasks, 1);
    g_mutex_init(&tasks->lock);
    tasks->all = g_ptr_array_new_with_free_func(free_task);
    return tasks;
}

void studio_tasks_free(studio_tasks *tasks)
{
    for (unsigned i = 0; i < tasks->all->len; i++)
        ((task *)tasks->all->pdata[i])->request->cancelled = true;
    g_ptr_array_unref(tasks->all);
    g_mutex_clear(&tasks->lock);
    g_free(tasks);
}

static void *run_task(void *pointer)
{
    task *it = pointer;
    gp_progress_watch(&it->request->call.progress);
    it->result = it->route->handle(it->request, &it->error);
    gp_progress_watch(NULL);
    it->has_ended = true;
    return NULL;
}

/* Copies, since Jansson marks a value while it writes it out. */
static json_t *task_json(const task *it, bool with_result)
{
    studio_request *request = it->request;
    bool has_ended = it->has_ended;
    g_mutex_lock(&request->lock);
    json_t *json = json_pack(
        "{s:i, s:s, s:o, s:o, s:b, s:s, s:I, s:I, s:o, s:I}", "id", it->id, "path", it->route->path,
        "label", studio_string(studio_text(request, "label")), "place",
        studio_string(studio_text(request, "place")), "has_ended", has_ended, "activity",
        request->activity, "done", (json_int_t)request->done, "total", (json_int_t)request->total,
        "messages", with_result ? json_deep_copy(request->messages) : json_array(),
        "unlisted_messages", (json_int_t)request->unlisted_messages);
    g_mutex_unlock(&request->lock);
    if (has_ended && !it->result)
        json_object_set_new(json, "error", studio_error_json(&it->error));
    else if (has_ended && with_result)
        json_object_set_new(json, "result", json_deep_copy(it->result));
    return json;
}

static bool start_thread(task *it)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool has_started = pthread_create(&it->thread, &attributes, run_task, it) == 0;
    pthread_attr_destroy(&attributes);
    return has_started;
}

static void forget_old(studio_tasks *tasks)
{
    for (unsigned i = 0; i < tasks->all->len && tasks->all->len > MOST_KEPT;)
        if (((task *)tasks->all->pdata[i])->has_ended)
            g_ptr_array_remove_index(tasks->all, i);
        else
            i++;
}

/* With the lock held. The request is the task's if it is a new one. */
static task *find_or_start(studio_tasks *tasks, const studio_route *route, studio_request *request)
{
    int running = 0;
    for (unsigned i = 0; i < tasks->all->len; i++) {
        task *other = tasks->all->pdata[i];
        if (other->has_ended)
            continue;
        if (other->route == route && !other->request->cancelled &&
            json_equal(other->request->args, request->args))
            return other;
        running++;
    }
    forget_old(tasks);
    task *it = g_new(task, 1);
    *it = (task){.id = ++tasks->last_id, .route = route, .request = request};
    if (running == MOST_RUNNING || !start_thread(it)) {
        g_free(it);
        return NULL;
    }
    g_ptr_array_add(tasks->all, it);
    return it;
}

json_t *studio_tasks_start(studio_tasks *tasks, const studio_route *route, studio_request *request,
                           gp_error *error)
{
    g_mutex_lock(&tasks->lock);
    const task *it = find_or_start(tasks, route, request);
    json_t *json = it ? task_json(it, false) : NULL;
    if (!it || it->request != request)
        studio_request_free(request);
    g_mutex_unlock(&tasks->lock);
    if (!json)
        gp_error_set(error, GP_ERROR_BUSY,
                     "too much is under way: wait for something to finish, or cancel it");
    return json;
}

static json_t *list(studio_request *request, G_GNUC_UNUSED gp_error *error)
{
    studio_tasks *tasks = request->studio->tasks;
    json_t *all = json_array();
    g_mutex_lock(&tasks->lock);
    for (unsigned i = 0; i < tasks->all->len; i++)
        json_array_append_new(all, task_json(tasks->all->pdata[i], false));
    g_mutex_unlock(&tasks->lock);
    return json_pack("{s:o}", "tasks", all);
}

static json_t *find(studio_request *request, bool cancels, gp_error *error)
{
    studio_tasks *tasks = request->studio->tasks;
    int64_t id = studio_integer(request, "id", 0, INT_MAX, 0);
    json_t *json = NULL;
    g_mutex_lock(&tasks->lock);
    for (unsigned i = 0; i < tasks->all->len && !json; i++) {
        task *it = tasks->all->pdata[i];
        if (it->id != id)
            continue;
        if (cancels)
            it->request->cancelled = true;
        json = task_json(it, true);
    }
    g_mutex_unlock(&tasks->lock);
    if (!json)
        gp_error_set(error, GP_ERROR_NOT_FOUND, "that work is no longer known");
    return json;
}

static json_t *show(studio_request *request, gp_error *error)
{
    return find(request, false, error);
}

static json_t *cancel(studio_request *request, gp_error *error)
{
    return find(request, true, error);
}

const studio_route studio_task_routes[] = {
    {"tasks", STUDIO_READS, list},
    {"task", STUDIO_READS, show},
    {"task/cancel", STUDIO_CHANGES, cancel},
    {0},
};
