#include "render/web/site/files.h"

#include "base/memory.h"
#include "render/web/lists.h"
#include "render/web/page.h"
#include "render/web/site/app.h"
#include "render/web/site/feeds.h"

#include <string.h>

static char *make_home(const gp_web_site *site)
{
    return gp_web_home(&site->set, site->today);
}

/* The page that a paper embeds: the first puzzle of the latest date. */
static char *make_today(const gp_web_site *site)
{
    const gp_web_set *set = &site->set;
    return set->count ? gp_web_page_in(set, gp_web_day_start(set, set->count - 1))
                      : make_home(site);
}

static const struct {
    const char *name;
    char *(*make)(const gp_web_site *site);
} fixed_files[] = {
    {"app.webmanifest", gp_web_app_manifest},
    {"feed.xml", gp_web_atom_feed},
    {"feed.json", gp_web_json_feed},
    {"index.html", make_home},
    {"today.html", make_today},
    {"worker.js", gp_web_worker},
};

static GBytes *take_text(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}

static GBytes *make_fixed(const gp_web_site *site, int index, G_GNUC_UNUSED gp_error *error)
{
    return take_text(fixed_files[index].make(site));
}

static GBytes *make_puzzle(const gp_web_site *site, int index, G_GNUC_UNUSED gp_error *error)
{
    return take_text(gp_web_page_in(&site->set, index));
}

static GBytes *make_month(const gp_web_site *site, int first, G_GNUC_UNUSED gp_error *error)
{
    return take_text(gp_web_month(&site->set, first));
}

static void clear_file(void *file)
{
    g_free(((gp_site_file *)file)->name);
}

static void add(GArray *files, gp_site_file file)
{
    g_array_append_val(files, file);
}

GArray *gp_site_files(const gp_web_site *site)
{
    static const int icons[] = {GP_SMALL_ICON, GP_LARGE_ICON};
    const gp_web_set *set = &site->set;
    GArray *files = g_array_new(FALSE, FALSE, sizeof(gp_site_file));
    g_array_set_clear_func(files, clear_file);
    for (int i = 0; i < GP_LENGTH(icons); i++)
        add(files, (gp_site_file){g_strdup_printf("icon-%d.png", icons[i]), gp_web_icon, icons[i]});
    for (int i = set->count - 1; i >= 0; i--)
        add(files,
            (gp_site_file){g_strconcat(set->puzzles[i].slot, ".html", NULL), make_puzzle, i});
    for (int i = 0; i < set->count; i = gp_web_run_end(set, i, GP_WEB_MONTH_LENGTH)) {
        char *name = g_strdup_printf("%.*s.html", GP_WEB_MONTH_LENGTH, set->puzzles[i].date);
        add(files, (gp_site_file){name, make_month, i});
    }
    for (int i = 0; i < GP_LENGTH(fixed_files); i++)
        add(files, (gp_site_file){g_strdup(fixed_files[i].name), make_fixed, i});
    return files;
}
