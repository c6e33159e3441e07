/* Every file of a site. They lie in one folder, and link to each other by name. */
#pragma once

#include "render/web/site/site.h"

typedef struct gp_site_file {
    char *name;
    GBytes *(*make)(const gp_web_site *site, int number, gp_error *error);
    int number; /* to pass to `make`: which of its kind it is */
} gp_site_file;

/* A GArray of gp_site_file that owns their names. A page comes before the lists that lead to it, so
 * a reader who arrives while they are being written meets no dead link there. */
GArray *gp_site_files(const gp_web_site *site);
