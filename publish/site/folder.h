/* A site's folder, which a web server may be reading, and which may hold other people's files. */
#pragma once

#include "base/progress.h"
#include "render/web/site/site.h"

typedef struct gp_site_folder gp_site_folder;

typedef struct gp_site_changes {
    int written, removed; /* files */
} gp_site_changes;

/* Makes the folder if need be, and waits while another run has it open. */
gp_site_folder *gp_site_folder_open(const char *path, gp_error *error);
void gp_site_folder_free(gp_site_folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_site_folder, gp_site_folder_free)

/* Replaces each file that has changed by a rename, and removes those that an earlier run wrote and
 * the site no longer has. The folder keeps a list of them, so a run that is cut short is made good
 * by the next. A file that is not on that list is never touched: if one is in the way, or the
 * folder is another publication's, this fails before it writes anything. */
bool gp_site_folder_update(gp_site_folder *folder, const gp_web_site *site,
                           const gp_progress *progress, gp_site_changes *changes, gp_error *error);
