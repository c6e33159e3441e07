/* A site's recent puzzles for feed readers, newest first. Both results are for g_free(). */
#pragma once

#include "render/web/site/site.h"

/* RFC 4287. */
char *gp_web_atom_feed(const gp_web_site *site);

/* JSON Feed 1.1. */
char *gp_web_json_feed(const gp_web_site *site);
