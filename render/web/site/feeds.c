#include "render/web/site/feeds.h"

#include "render/web/form.h"
#include "render/web/json.h"

enum { FEED_DATES = 30, MOST_ENTRIES = 200 };

/* What both formats say of a puzzle, or of the whole feed. */
typedef struct entry {
    char *id, *url, *title, *summary, *time;
} entry;

static void clear_entry(entry *told)
{
    g_free(told->id);
    g_free(told->url);
    g_free(told->title);
    g_free(told->summary);
    g_free(told->time);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(entry, clear_entry)

/* A UUID of version 8, from a hash of the names, so that it outlasts a move to another address. */
static char *make_id(const gp_web_site *site, const char *name)
{
    g_autofree char *text = g_strconcat(site->publication, "/", name, NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return g_strdup_printf("urn:uuid:%.8s-%.4s-8%.3s-8%.3s-%.12s", hash, hash + 8, hash + 12,
                           hash + 15, hash + 18);
}

static char *start_of(const gp_web_site *site, const char *date)
{
    /* Where the clocks skip midnight, GLib takes the first moment that there is. */
    g_autofree char *midnight = g_strconcat(date, "T00:00:00", NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(midnight, site->zone);
    return time ? g_date_time_format(time, "%0Y-%m-%dT%T%:z") : g_strconcat(midnight, "Z", NULL);
}

static entry describe_feed(const gp_web_site *site)
{
    const gp_web_set *set = &site->set;
    return (entry){
        .id = make_id(site, ""),
        .url = g_strconcat(site->url, "index.html", NULL),
        .title = g_strdup(gp_web_title(set->wording, set->title, GP_CLASSIC)),
        .time = start_of(site, set->count ? set->puzzles[set->count - 1].date : site->today),
    };
}

static entry describe_puzzle(const gp_web_site *site, const gp_web_puzzle *puzzle)
{
    const gp_wording *wording = site->set.wording;
    const gp_shape *shape = puzzle->record->puzzle.shape;
    g_autofree char *address = gp_web_address(puzzle);
    g_autofree char *kind = gp_web_kind(&site->set, puzzle);
    g_autofree char *expected = gp_web_expected(wording, puzzle);
    return (entry){
        .id = make_id(site, puzzle->slot),
        .url = g_strconcat(site->url, address, NULL),
        .title = gp_web_join(gp_web_title(wording, puzzle->title, shape), puzzle->caption),
        .summary = gp_web_join(kind, expected),
        .time = start_of(site, puzzle->date),
    };
}

static gp_form *new_form(const entry *told)
{
    gp_form *form = gp_form_new(NULL);
    gp_form_put(form, "id", told->id);
    gp_form_put(form, "url", told->url);
    gp_form_put(form, "title", told->title);
    gp_form_put(form, "summary", told->summary);
    gp_form_put(form, "time", told->time);
    return form;
}

char *gp_web_atom_feed(const gp_web_site *site)
{
    const gp_web_set *set = &site->set;
    GString *entries = g_string_new(NULL);
    int first = gp_web_recent(set, set->count, FEED_DATES, MOST_ENTRIES);
    for (int i = set->count - 1; i >= first; i--) {
        g_auto(entry) told = describe_puzzle(site, &set->puzzles[i]);
        g_autoptr(gp_form) form = new_form(&told);
        gp_form_append(form, "site/entry.xml", entries);
    }
    g_auto(entry) feed = describe_feed(site);
    g_autoptr(gp_form) form = new_form(&feed);
    gp_form_put(form, "language", gp_wording_language(set->wording));
    gp_form_put(form, "site", site->url);
    gp_form_put_html(form, "entries", g_string_free(entries, false));
    return gp_form_fill(form, "site/feed.xml");
}

char *gp_web_json_feed(const gp_web_site *site)
{
    const gp_web_set *set = &site->set;
    json_t *items = json_array();
    int first = gp_web_recent(set, set->count, FEED_DATES, MOST_ENTRIES);
    for (int i = set->count - 1; i >= first; i--) {
        g_auto(entry) told = describe_puzzle(site, &set->puzzles[i]);
        gp_web_append(items, json_pack("{s:s, s:o, s:o, s:o, s:s}", "id", told.id, "url",
                                       gp_web_text(told.url), "title", gp_web_text(told.title),
                                       "content_text", gp_web_text(told.summary), "date_published",
                                       told.time));
    }
    g_auto(entry) feed = describe_feed(site);
    return gp_web_dump(
        json_pack("{s:s, s:o, s:o, s:o, s:s, s:o}", "version", "https://jsonfeed.org/version/1.1",
                  "title", gp_web_text(feed.title), "home_page_url", gp_web_text(feed.url),
                  "feed_url", gp_web_take_text(g_strconcat(site->url, "feed.json", NULL)),
                  "language", gp_wording_language(set->wording), "items", items));
}
