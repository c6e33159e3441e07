/* Pages on which readers play. Each is one file that loads nothing else, and works from a disk, a
 * server or an iframe. The same input gives the same bytes, which are for g_free(). */
#pragma once

#include "render/web/puzzle.h"

/* A page on its own. */
char *gp_web_page(const gp_wording *wording, const gp_web_puzzle *puzzle);

/* The page of one of a set's puzzles, which leads on to the others and back to the index. */
char *gp_web_page_in(const gp_web_set *set, int index);
