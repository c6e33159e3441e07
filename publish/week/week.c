#include "publish/week/week.h"

#include "db/hold.h"
#include "publish/name.h"
#include "publish/staging.h"
#include "publish/week/client.h"
#include "publish/week/desk.h"
#include "publish/week/drift.h"
#include "publish/week/orders.h"

/* One run over a template's papers. */
typedef struct run {
    gp_publisher publisher;
    GPtrArray *papers; /* the gp_schedule of the desk, and then of each client */
    const gp_schedule *desk;
    int things_done;
    gp_error failure; /* the first that did not stop the run */
} run;

static bool check_name(const gp_schedule *paper, gp_error *error)
{
    g_autoptr(gp_edition) example = gp_week_new(paper, gp_day_of("2000-01-03"));
    return gp_edition_name_check(example->name, error);
}

static bool add_client(GPtrArray *papers, const gp_template *template,
                       const gp_client_settings *client, gp_error *error)
{
    if (papers->len > GP_MOST_CLIENTS)
        return gp_fail(error, "a template may have at most %d clients", GP_MOST_CLIENTS);
    gp_schedule *paper = gp_schedule_read_client(template, client->name, error);
    if (!paper)
        return false;
    g_ptr_array_add(papers, paper);
    if (!check_name(paper, error))
        return gp_fail(error, "[client %s]: %s", client->name, error->message);
    gp_file_types formats;
    g_autoptr(gp_edition) week = gp_edition_new("", GP_EDITION_WEEK);
    if (*client->formats && (!gp_file_types_parse(client->formats, &formats, error) ||
                             !gp_edition_choose_formats(week, formats, error)))
        return gp_blame(template, &client->formats, error);
    return true;
}

static GPtrArray *read_papers(const gp_template *template, gp_error *error)
{
    const gp_schedule_settings *settings = GP_SETTINGS(template, gp_schedule_settings);
    g_autoptr(GPtrArray) papers = g_ptr_array_new_with_free_func((GDestroyNotify)gp_schedule_free);
    gp_schedule *desk = gp_schedule_read(template, error);
    if (!desk)
        return NULL;
    g_ptr_array_add(papers, desk);
    if (desk->client)
        gp_error_set(error, GP_ERROR_USAGE,
                     "%s is a client, whose editions are made with the desk's: name the desk",
                     settings->publication);
    if (desk->client || !check_name(desk, error)) {
        gp_blame(template, &settings->publication, error);
        return NULL;
    }
    const gp_client_settings *client;
    for (int i = 0; (client = GP_SECTION(template, gp_client_settings, i)); i++)
        if (!add_client(papers, template, client, error))
            return NULL;
    return g_steal_pointer(&papers);
}

bool gp_weeks_check(const gp_template *template, gp_error *error)
{
    g_autoptr(GPtrArray) papers = read_papers(template, error);
    for (unsigned i = 0; papers && i < papers->len; i++) {
        g_autoptr(gp_week_look) look = gp_schedule_look(papers->pdata[i], error);
        if (!look)
            return false;
    }
    return papers != NULL;
}

static void tell_of_idle_weekdays(const run *r)
{
    for (int weekday = 0; *r->desk->first_taken->name && weekday < GP_WEEK_DAYS; weekday++) {
        const gp_setting *setting =
            gp_setting_of(r->desk->source, &r->desk->settings->weekdays[weekday]);
        if (setting->is_users && *setting->value)
            gp_progress_notice(r->publisher.progress,
                               "%s: %s has no effect, since each feature has its own days.",
                               setting->origin, setting->name);
    }
}

/* Keeps a failure that concerns one edition, so that the run goes on. False if it may not. */
static bool carry_on(run *r, const gp_error *failure)
{
    if (r->failure.kind == GP_ERROR_NONE)
        r->failure = *failure;
    else if (!g_str_equal(r->failure.message, failure->message))
        gp_progress_warn(r->publisher.progress, "%s", failure->message);
    return failure->kind != GP_ERROR_CANCELLED;
}

/* Gives each client what it lacks of the desk's weeks that start by `last` and that it would still
 * be printing on `first`. Its edition of a week that starts on `again` is written again. */
static bool serve_clients(run *r, gp_day first, gp_day last, gp_day again, gp_error *error)
{
    for (unsigned i = 1; i < r->papers->len; i++) {
        const gp_schedule *client = r->papers->pdata[i];
        g_autoptr(GPtrArray) weeks = gp_weeks_list(&r->publisher, r->desk->settings->publication,
                                                   first - client->delay, last, error);
        if (!weeks)
            return false;
        for (unsigned k = 0; k < weeks->len; k++) {
            const gp_edition *week = weeks->pdata[k];
            if (gp_client_make_week(&r->publisher, client, week,
                                    gp_day_of(week->first_date) == again, &r->things_done, error))
                continue;
            gp_error_prefix(error, "client %s", client->client->name);
            if (!carry_on(r, error))
                return false;
        }
    }
    return true;
}

/* Wherever their files were going. */
static bool finish_unfinished(run *r, gp_error *error)
{
    for (unsigned i = 0; !r->publisher.dry_run && i < r->papers->len; i++) {
        const gp_schedule *paper = r->papers->pdata[i];
        gp_edition_filter filter = {.publication = paper->settings->publication,
                                    .unfinished = true};
        g_autoptr(GPtrArray) editions = gp_edition_list(r->publisher.catalogue, &filter, error);
        if (!editions)
            return false;
        r->things_done += (int)editions->len;
        if (!gp_editions_settle(&r->publisher, editions, error) && !carry_on(r, error))
            return false;
    }
    return true;
}

static bool has_issues(const gp_schedule *desk, gp_day start)
{
    for (unsigned i = 0; i < desk->features->len; i++)
        for (gp_day day = start; day < start + GP_WEEK_DAYS; day++)
            if (gp_schedule_count(desk, desk->features->pdata[i], day))
                return true;
    return false;
}

/* Weeks keep the start day of the latest one. */
static bool find_current_start(const run *r, gp_day today, gp_day *start, gp_error *error)
{
    g_autoptr(GPtrArray) weeks =
        gp_weeks_list(&r->publisher, r->desk->settings->publication, 0, 0, error);
    gp_day latest = weeks && weeks->len
                        ? gp_day_of(((const gp_edition *)weeks->pdata[weeks->len - 1])->first_date)
                        : 0;
    *start = gp_day_back_to(today, latest ? gp_day_weekday(latest) : r->desk->settings->first_day);
    return weeks != NULL;
}

/* Does nothing, and leaves `*made` as it is, if another week has one of its days. */
static bool make_if_missing(run *r, gp_day start, int *made, gp_error *error)
{
    g_autoptr(GPtrArray) present = gp_weeks_list(&r->publisher, r->desk->settings->publication,
                                                 start, start + GP_WEEK_DAYS - 1, error);
    if (!present || present->len)
        return present != NULL;
    ++*made;
    r->things_done++;
    return gp_desk_make_week(&r->publisher, r->desk, start, error);
}

static bool catch_up(run *r, gp_day today, int weeks, gp_error *error)
{
    enum { FURTHEST_DAYS = 100 * 366 }; /* ends the search in a schedule that skips every day */
    gp_day start, last_start = today + (weeks ? FURTHEST_DAYS : r->desk->settings->lead_days);
    if (!finish_unfinished(r, error) || !find_current_start(r, today, &start, error) ||
        !serve_clients(r, today, 0, 0, error))
        return false;
    for (int made = 0; start <= last_start && (!weeks || made < weeks); start += GP_WEEK_DAYS) {
        int before = made;
        if (has_issues(r->desk, start) && !make_if_missing(r, start, &made, error))
            return false;
        if (made > before && !serve_clients(r, start, start, 0, error))
            return false;
    }
    r->things_done += gp_leftovers_settle(&r->publisher, NULL);
    for (unsigned i = 0; i < r->papers->len; i++)
        if (!gp_weeks_report_drift(&r->publisher, r->papers->pdata[i], today, &r->things_done,
                                   error))
            return false;
    char date[GP_DATE_SIZE];
    if (!r->things_done && r->failure.kind == GP_ERROR_NONE)
        gp_progress_notice(r->publisher.progress,
                           "Nothing to do: %s has every week that starts by %s.",
                           r->desk->settings->publication, gp_day_write(last_start, date));
    return true;
}

static bool make_from(run *r, gp_day first, int weeks, gp_error *error)
{
    for (int week = 0; week < MAX(weeks, 1); week++) {
        gp_day start = first + week * GP_WEEK_DAYS;
        if (!gp_desk_make_week(&r->publisher, r->desk, start, error) ||
            !serve_clients(r, start, start, start, error))
            return false;
    }
    gp_leftovers_settle(&r->publisher, NULL);
    for (unsigned i = 1; i < r->papers->len; i++)
        if (!gp_weeks_report_drift(&r->publisher, r->papers->pdata[i], first, &r->things_done,
                                   error))
            return false;
    return true;
}

bool gp_weeks_make(const gp_publisher *publisher, const gp_week_plan *plan, gp_error *error)
{
    g_autoptr(GPtrArray) papers = read_papers(plan->template, error);
    if (!papers)
        return false;
    run r = {.publisher = *publisher, .papers = papers, .desk = papers->pdata[0]};
    const gp_schedule_settings *settings = r.desk->settings;
    tell_of_idle_weekdays(&r);
    g_autoptr(GPtrArray) given = gp_schedule_given_keys(r.desk, publisher->catalogue);
    if (publisher->dry_run)
        r.publisher.held = given;
    else if (!gp_holds_set(publisher->catalogue, settings->publication, given, error))
        return false;
    gp_day today = plan->today ? plan->today : gp_day_today(settings->time_zone);
    bool is_through = plan->start ? make_from(&r, plan->start, plan->weeks, error)
                                  : catch_up(&r, today, plan->weeks, error);
    if (!is_through)
        carry_on(&r, error);
    if (r.failure.kind != GP_ERROR_NONE)
        *error = r.failure;
    return r.failure.kind == GP_ERROR_NONE;
}
