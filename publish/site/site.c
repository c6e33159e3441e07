#include "publish/site/site.h"

#include "base/mention.h"
#include "config/nearest.h"
#include "publish/week/timeline.h"
#include "publish/week/web.h"

#include <string.h>

/* What has appeared so far. */
typedef struct archive {
    GArray *puzzles;       /* of gp_web_puzzle */
    GPtrArray *dated;      /* the gp_dated_puzzles that those point into */
    GStringChunk *texts;   /* and their other texts */
    gp_calendar *calendar; /* of the last week that has begun, whose look the site takes */
} archive;

static void clear_archive(archive *past)
{
    g_array_unref(past->puzzles);
    g_ptr_array_unref(past->dated);
    g_string_chunk_free(past->texts);
    gp_calendar_free(past->calendar);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(archive, clear_archive)

/* With a slash at its end; "" for none. */
static char *read_url(const char *url, gp_error *error)
{
    if (!url)
        return g_strdup("");
    if (strlen(url) <= GP_LONGEST_SITE_URL &&
        g_regex_match_simple("^https?://[^/?#\\s][^?#\\s]*\\z", url, G_REGEX_CASELESS | G_REGEX_RAW,
                             0))
        return g_strconcat(url, g_str_has_suffix(url, "/") ? "" : "/", NULL);
    gp_error_set(error, GP_ERROR_USAGE,
                 GP_OPTION("url") ": give the folder's address, such as "
                                  "https://example.org/sudoku/, in at most %d characters",
                 GP_LONGEST_SITE_URL);
    return NULL;
}

/* Imported back issues are left out: they may be another supplier's. */
static bool is_own_week(const gp_edition *edition)
{
    return edition->kind == GP_EDITION_WEEK && gp_edition_is_own(edition);
}

/* Fails, naming the nearest publication that has, unless this one has a week. */
static bool check_publication(gp_catalogue *catalogue, const char *publication, gp_error *error)
{
    g_autoptr(GPtrArray) all = gp_edition_list(catalogue, &(gp_edition_filter){0}, error);
    if (!all)
        return false;
    gp_nearest nearest = {.typed = publication};
    for (unsigned i = 0; i < all->len; i++) {
        const gp_edition *edition = all->pdata[i];
        if (!is_own_week(edition))
            continue;
        if (g_str_equal(edition->publication, publication))
            return true;
        gp_nearest_offer(&nearest, edition->publication);
    }
    g_autofree char *advice = *nearest.name ? g_strdup_printf("did you mean '%s'?", nearest.name)
                                            : g_strdup("make one first with " GP_ACTION("week"));
    return gp_fail_as(error, GP_ERROR_NOT_FOUND, "the publication '%s' has no weeks: %s",
                      publication, advice);
}

static bool add_week(archive *past, const gp_publisher *publisher, const gp_edition *week,
                     gp_day today, gp_error *error)
{
    gp_calendar_free(past->calendar);
    past->calendar = gp_calendar_read(publisher, week, error);
    if (!past->calendar)
        return gp_fail_within(error, "%s", week->name);
    for (int i = 0; i < (int)week->slots->len; i++) {
        const gp_slot *slot = gp_edition_slot(week, i);
        if (gp_day_of(slot->date) > today)
            continue;
        gp_dated_puzzle *dated = g_memdup2(gp_calendar_puzzle(past->calendar, i), sizeof *dated);
        g_ptr_array_add(past->dated, dated);
        /* Only a prize is kept from readers, who get hints on any other puzzle's own day. */
        dated->is_secret = false;
        dated->is_prize &= (gp_day)g_date_get_julian(&dated->solution_date) > today;
        gp_web_puzzle puzzle =
            gp_dated_web_puzzle(dated, slot, gp_calendar_look(past->calendar), past->texts);
        g_array_append_val(past->puzzles, puzzle);
    }
    return true;
}

static int compare_dates(const void *a, const void *b)
{
    return strcmp(((const gp_web_puzzle *)a)->date, ((const gp_web_puzzle *)b)->date);
}

static bool write_weeks(const gp_publisher *publisher, const gp_site_request *request,
                        const GPtrArray *weeks, gp_site_result *result, gp_site_folder *folder,
                        gp_error *error)
{
    const gp_edition *last = weeks->pdata[weeks->len - 1];
    const gp_schedule *schedule = gp_timeline_schedule(publisher->timeline, last, error);
    if (!schedule)
        return false;
    const char *zone_name = schedule->settings->time_zone;
    result->today = request->today ? request->today : gp_day_today(zone_name);
    if (result->today > gp_day_of(last->last_date))
        gp_progress_warn(publisher->progress,
                         "the last week of '%s' ended on %s, so the site has nothing new: make "
                         "more with " GP_ACTION("week"),
                         request->publication, last->last_date);

    g_auto(archive) past = {g_array_new(FALSE, FALSE, sizeof(gp_web_puzzle)),
                            g_ptr_array_new_with_free_func(g_free), g_string_chunk_new(0), NULL};
    for (unsigned i = 0; i < weeks->len; i++) {
        const gp_edition *week = weeks->pdata[i];
        bool is_needed = i == 0 || gp_day_of(week->first_date) <= result->today;
        if (is_needed && !add_week(&past, publisher, week, result->today, error))
            return false;
    }
    g_array_sort(past.puzzles, compare_dates); /* stable */
    result->puzzles = (int)past.puzzles->len;

    char today[GP_DATE_SIZE];
    const gp_week_look *look = gp_calendar_look(past.calendar);
    g_autoptr(GTimeZone) zone =
        *zone_name ? g_time_zone_new_identifier(zone_name) : g_time_zone_new_local();
    gp_web_site site = {
        .set = {.wording = look->wording,
                .title = look->settings->panel.title,
                .puzzles = (const gp_web_puzzle *)past.puzzles->data,
                .count = result->puzzles,
                .is_site = true},
        .publication = request->publication,
        .today = gp_day_write(result->today, today),
        .zone = zone,
        .url = request->url,
        .fonts = look->fonts,
    };
    return gp_site_folder_update(folder, &site, publisher->progress, &result->changes, error);
}

bool gp_site_write(const gp_publisher *publisher, const gp_site_request *request,
                   gp_site_result *result, gp_error *error)
{
    *result = (gp_site_result){0};
    g_autofree char *url = read_url(request->url, error);
    if (!url || !check_publication(publisher->catalogue, request->publication, error))
        return false;
    gp_site_request checked = *request;
    checked.url = url;
    /* The lock comes first, or a run that had waited for it could put older puzzles back. */
    g_autoptr(gp_site_folder) folder = gp_site_folder_open(request->out, error);
    if (!folder)
        return false;
    g_autoptr(gp_timeline) timeline =
        gp_timeline_read(publisher, request->publication, 0, 0, error);
    if (!timeline)
        return false;
    gp_publisher reader = *publisher;
    reader.timeline = timeline;
    const GPtrArray *editions = gp_timeline_editions(timeline);
    g_autoptr(GPtrArray) weeks = g_ptr_array_new();
    for (unsigned i = 0; i < editions->len; i++)
        if (is_own_week(editions->pdata[i]))
            g_ptr_array_add(weeks, editions->pdata[i]);
    if (!weeks->len)
        return gp_fail_as(error, GP_ERROR_CONFLICT, "the weeks of '%s' have just been withdrawn",
                          request->publication);
    return write_weeks(&reader, &checked, weeks, result, folder, error);
}
