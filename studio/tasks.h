/* Long work, each on a thread of its own. A task belongs to the studio and not to a page, so it
 * goes on through a reload, and any page can watch or cancel it. */
#pragma once

#include "studio/request.h"

typedef struct studio_tasks studio_tasks;

studio_tasks *studio_tasks_new(void);

/* Cancels what is running, and waits for it. */
void studio_tasks_free(studio_tasks *tasks);

/* Takes over the request, and returns its task as JSON. If the same request is running already, as
 * after a double click, that is the task. */
json_t *studio_tasks_start(studio_tasks *tasks, const studio_route *route, studio_request *request,
                           gp_error *error);

extern const studio_route studio_task_routes[];
