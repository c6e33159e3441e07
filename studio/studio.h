/* The studio: gridpress in the user's browser. It is a door like cli/, and the work is service/'s.
 *
 *   http      the library's server         router     the guards, and the table of routes
 *   request   arguments and replies        tasks      long work
 *   documents job files and their drafts   screens/   a file of routes for each screen
 *
 * The pages are in templates/studio/. */
#pragma once

#include "service/call.h"

typedef struct studio_server studio_server;

/* Makes `folder` and the catalogue if they are missing, and starts serving on other threads. The
 * whole process moves into the folder, and can read no user's file outside it from then on. */
studio_server *studio_start(const gp_call *call, const char *folder, int port, gp_error *error);

/* With its token. Release with g_free(). */
char *studio_address(const studio_server *server);

/* Cancels long work and waits for it. */
void studio_stop(studio_server *server);
