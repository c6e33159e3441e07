/* The files that let a reader install a site and play it offline. */
#pragma once

#include "render/web/site/site.h"

/* The sizes of icon-SIZE.png that browsers ask for. */
enum { GP_SMALL_ICON = 192, GP_LARGE_ICON = 512 };

GBytes *gp_web_icon(const gp_web_site *site, int pixels, gp_error *error);

/* app.webmanifest and worker.js, for g_free(). */
char *gp_web_app_manifest(const gp_web_site *site);
char *gp_web_worker(const gp_web_site *site);
