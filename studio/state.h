/* What a running studio keeps. Its working directory is the user's folder. */
#pragma once

#include "service/call.h"

typedef struct studio_state {
    gp_call call;         /* of which each request gets a copy that reports to itself */
    const char *folder;   /* absolute */
    bool names_catalogue; /* it was asked for by name, so a command must name it too */
    char token[2 * 16 + 1];
    int port;
    GMutex documents_lock; /* held while a file or its draft is read, changed and written */
    GPtrArray *previewers; /* under that lock: the requests that are at work on a draft */
    struct studio_tasks *tasks;
    struct studio_previews *previews;
} studio_state;

/* Under the user's folder: where editions go, and uploads that wait to be imported. */
#define STUDIO_OUT "out"
#define STUDIO_TRAY ".import-tray"
