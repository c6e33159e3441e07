#include "publish/web.h"

#include "render/web/lists.h"
#include "render/web/page.h"

#include <string.h>

/* Frees `html`. */
static bool write_page(gp_folder *folder, const char *stem, char *html, gp_error *error)
{
    g_autofree char *name = g_strconcat("web/", stem, ".html", NULL);
    bool is_written = gp_folder_write(folder, name, html, strlen(html), error);
    g_free(html);
    return is_written;
}

bool gp_folder_write_web(gp_folder *folder, const gp_web_set *set, gp_error *error)
{
    for (int i = 0; i < set->count; i++)
        if (!write_page(folder, set->puzzles[i].slot, gp_web_page_in(set, i), error))
            return false;
    return write_page(folder, "index", gp_web_index(set), error);
}
