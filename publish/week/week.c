#include "publish/week/week.h"

#include "publish/edition.h"
#include "publish/staging.h"
#include "publish/week/calendar.h"

typedef struct {
    const gp_publisher *publisher;
    const gp_template *template;
    const gp_schedule *schedule;
    const char *publication;
} series;

bool gp_weeks_check(const gp_template *template, gp_error *error)
{
    g_autofree char *name =
        g_strconcat(gp_template_text(template, "schedule.publication"), "-2000-01-03", NULL);
    if (!gp_edition_name_check(name, error))
        return gp_template_blame(template, "schedule.publication", error);
    g_autoptr(gp_schedule) schedule = gp_schedule_read(template, error);
    g_autoptr(gp_wording) wording = schedule ? gp_wording_load(template, error) : NULL;
    g_autoptr(gp_fonts) fonts = wording ? gp_fonts_load(template, error) : NULL;
    return fonts != NULL;
}

/* The publication's original editions, and the run's proofs, whose dates reach into the span. */
static GPtrArray *list_editions(const series *s, gp_day first, gp_day last, gp_error *error)
{
    char since[GP_DATE_SIZE], until[GP_DATE_SIZE];
    gp_edition_filter filter = {
        .publication = s->publication,
        .since = first ? gp_day_write(first, since) : NULL,
        .until = last ? gp_day_write(last, until) : NULL,
        .originals = true,
    };
    GPtrArray *editions = gp_edition_list(s->publisher->catalogue, &filter, error);
    const GPtrArray *proofs = s->publisher->proofs;
    for (unsigned i = 0; editions && proofs && i < proofs->len; i++) {
        const gp_edition *proof = proofs->pdata[i];
        if (gp_day_of(proof->last_date) < first || (last && gp_day_of(proof->first_date) > last))
            continue;
        gp_edition *copy = gp_edition_copy(proof, proof->name);
        copy->last_number = proof->last_number;
        g_ptr_array_add(editions, copy);
    }
    return editions;
}

/* Numbers run on from the last edition before. Those of any weeks between are left free for
 * them. */
static bool find_first_number(const series *s, gp_day start, int *number, gp_error *error)
{
    g_autoptr(GPtrArray) earlier = list_editions(s, 0, start - 1, error);
    const gp_edition *last = NULL;
    for (unsigned i = 0; earlier && i < earlier->len; i++) {
        const gp_edition *edition = earlier->pdata[i];
        if (edition->last_number &&
            (!last || gp_day_of(edition->last_date) >= gp_day_of(last->last_date)))
            last = edition;
    }
    *number = last ? last->last_number + 1 : 1;
    if (last && last->kind == GP_EDITION_WEEK)
        for (gp_day day = gp_day_of(last->last_date) + 1; day < start; day++)
            *number += gp_schedule_count(s->schedule, day);
    *number = MAX(*number, gp_template_integer(s->template, "schedule.first_number"));
    return earlier != NULL;
}

/* Another week of the publication that has one of the seven days from `start`, or NULL. */
static const gp_edition *find_overlap(const GPtrArray *editions, gp_day start)
{
    for (unsigned i = 0; i < editions->len; i++) {
        const gp_edition *week = editions->pdata[i];
        if (week->kind == GP_EDITION_WEEK && gp_day_of(week->first_date) < start + GP_WEEK_DAYS &&
            gp_day_of(week->last_date) >= start)
            return week;
    }
    return NULL;
}

static bool check_neighbours(const series *s, const gp_edition *draft, gp_error *error)
{
    gp_day start = gp_day_of(draft->first_date);
    g_autoptr(GPtrArray) later = list_editions(s, start, 0, error);
    if (!later)
        return false;
    const gp_edition *week = find_overlap(later, start);
    if (week && !g_str_equal(week->name, draft->name))
        return gp_fail_as(
            error, GP_ERROR_CONFLICT,
            "%s would overlap %s, which runs from %s to %s: choose another " GP_OPTION(
                "start") " or " GP_OPTION("publication") ", or withdraw that edition",
            draft->name, week->name, week->first_date, week->last_date);
    int last_number = gp_edition_slot(draft, (int)draft->slots->len - 1)->number;
    for (unsigned i = 0; !week && i < later->len; i++) {
        const gp_edition *next = later->pdata[i];
        if (next->kind == GP_EDITION_WEEK && next->last_number - next->slot_count < last_number) {
            gp_progress_notice(s->publisher->progress,
                               "%s has numbers up to %d, but the later %s starts at or below that. "
                               "To renumber it, withdraw it and make it again.",
                               draft->name, last_number, next->name);
            break;
        }
    }
    return true;
}

static bool add_day(const series *s, gp_day day, int first_number, gp_edition *draft,
                    GArray *orders, gp_error *error)
{
    unsigned first_order = orders->len;
    char date[GP_DATE_SIZE];
    gp_day_write(day, date);
    if (!gp_schedule_order(s->schedule, day, s->publisher->catalogue, orders, error))
        return gp_fail_within(error, "%s", date);
    int count = 0;
    for (unsigned i = first_order; i < orders->len; i++)
        count += g_array_index(orders, gp_order, i).count;
    for (int i = 1; i <= count; i++) {
        gp_slot slot = {.number = first_number + (int)draft->slots->len};
        g_strlcpy(slot.date, date, sizeof slot.date);
        g_snprintf(slot.name, sizeof slot.name, count > 1 ? "%s-%d" : "%s", date, i);
        g_array_append_val(draft->slots, slot);
    }
    return true;
}

/* A week that starts in the middle of the rise carries it on from the week before. */
static bool continue_rise(const series *s, const gp_edition *empty_draft, int *minutes,
                          gp_error *error)
{
    g_autoptr(gp_calendar) calendar =
        gp_calendar_read(s->publisher, empty_draft, s->template, error);
    *minutes = calendar ? gp_calendar_last_minutes(calendar) : 0;
    return calendar != NULL;
}

static bool make_week(const series *s, gp_day start, gp_error *error)
{
    char date[GP_DATE_SIZE];
    g_autofree char *name = g_strconcat(s->publication, "-", gp_day_write(start, date), NULL);
    g_autoptr(gp_edition) draft = gp_edition_new(name, GP_EDITION_WEEK);
    draft->publication = g_strdup(s->publication);
    draft->settings = gp_template_store(s->template);
    gp_day_write(start, draft->first_date);
    gp_day_write(start + GP_WEEK_DAYS - 1, draft->last_date);
    int first_number, last_minutes;
    if (!find_first_number(s, start, &first_number, error) ||
        !continue_rise(s, draft, &last_minutes, error))
        return false;

    g_autoptr(GArray) orders = g_array_new(FALSE, FALSE, sizeof(gp_order));
    g_array_set_clear_func(orders, (GDestroyNotify)gp_order_clear);
    for (gp_day day = start; day < start + GP_WEEK_DAYS; day++)
        if (!add_day(s, day, first_number, draft, orders, error))
            return false;
    if (!orders->len) {
        gp_progress_notice(s->publisher->progress, "The week from %s has no issue.", date);
        return true;
    }
    gp_order *first = &g_array_index(orders, gp_order, 0);
    if (first->harder_than_previous)
        first->above_minutes = last_minutes;
    return check_neighbours(s, draft, error) &&
           gp_edition_publish(s->publisher, draft, first, (int)orders->len, error);
}

static bool finish_unfinished(const series *s, int *finished, gp_error *error)
{
    gp_edition_filter filter = {.publication = s->publication, .unfinished = true};
    g_autoptr(GPtrArray) editions = gp_edition_list(s->publisher->catalogue, &filter, error);
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (unsigned i = 0; editions && !s->publisher->dry_run && i < editions->len; i++) {
        const gp_edition *edition = editions->pdata[i];
        if (edition->kind == GP_EDITION_WEEK)
            g_ptr_array_add(names, edition->name);
    }
    *finished = (int)names->len;
    return editions && gp_editions_rewrite(s->publisher, names, error);
}

static bool has_issues(const series *s, gp_day start)
{
    for (gp_day day = start; day < start + GP_WEEK_DAYS; day++)
        if (gp_schedule_count(s->schedule, day))
            return true;
    return false;
}

static bool catch_up(const series *s, const gp_week_plan *plan, gp_error *error)
{
    enum { FURTHEST_DAYS = 100 * 366 }; /* ends the search in a schedule that skips every day */
    int finished, made = 0;
    if (!finish_unfinished(s, &finished, error))
        return false;
    g_autoptr(GPtrArray) editions = list_editions(s, 0, 0, error);
    if (!editions)
        return false;
    /* Weeks keep the start day of the latest one. */
    int weekday = gp_template_choice(s->template, "schedule.first_day");
    for (unsigned i = 0; i < editions->len; i++) {
        const gp_edition *edition = editions->pdata[i];
        if (edition->kind == GP_EDITION_WEEK)
            weekday = gp_day_weekday(gp_day_of(edition->first_date));
    }
    gp_day last_start =
        plan->today +
        (plan->weeks ? FURTHEST_DAYS : gp_template_integer(s->template, "schedule.lead_days"));
    for (gp_day start = gp_day_back_to(plan->today, weekday);
         start <= last_start && (!plan->weeks || made < plan->weeks); start += GP_WEEK_DAYS) {
        if (find_overlap(editions, start) || !has_issues(s, start))
            continue;
        if (!make_week(s, start, error))
            return false;
        made++;
    }
    char date[GP_DATE_SIZE];
    if (!made && !finished)
        gp_progress_notice(s->publisher->progress,
                           "Nothing to do: %s has every week that starts by %s.", s->publication,
                           gp_day_write(last_start, date));
    return true;
}

bool gp_weeks_make(const gp_publisher *publisher, const gp_week_plan *plan, gp_error *error)
{
    g_autoptr(gp_schedule) schedule = gp_schedule_read(plan->template, error);
    if (!schedule)
        return false;
    series s = {publisher, plan->template, schedule,
                gp_template_text(plan->template, "schedule.publication")};
    if (!plan->start)
        return catch_up(&s, plan, error);
    for (int week = 0; week < MAX(plan->weeks, 1); week++)
        if (!make_week(&s, plan->start + week * GP_WEEK_DAYS, error))
            return false;
    return true;
}
