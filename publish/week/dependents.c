#include "publish/week/dependents.h"

#include "render/week/keys.h"

#include "base/memory.h"
#include "publish/week/calendar.h"

/* The keys of a week that decide when and how later weeks print its solutions. */
static const char *const promises[] = {
    "prize.days",    "prize.solution_after", "prize.cells",
    "solution.when", "panel.words",          "grid.symbols",
};

static bool promise_alike(const gp_template *a, const gp_template *b)
{
    for (int i = 0; i < GP_LENGTH(promises); i++)
        if (!g_str_equal(gp_template_text(a, promises[i]), gp_template_text(b, promises[i])))
            return false;
    return true;
}

static int longest_delay(const gp_template *template)
{
    return gp_template_has(template, "prize.days")
               ? gp_template_integer(template, "prize.solution_after")
               : 1;
}

/* Reprints too. */
static GPtrArray *list_span(gp_catalogue *catalogue, const gp_edition *edition, gp_day first,
                            gp_day last, gp_error *error)
{
    char since[GP_DATE_SIZE], until[GP_DATE_SIZE];
    gp_edition_filter filter = {
        .publication = edition->publication,
        .since = gp_day_write(first, since),
        .until = gp_day_write(last, until),
    };
    return gp_edition_list(catalogue, &filter, error);
}

/* The later weeks that may carry one of its solutions: those up to the first that starts past the
 * delay. */
static bool add_carriers(gp_catalogue *catalogue, const gp_edition *edition, int delay,
                         GPtrArray *names, gp_error *error)
{
    gp_day last = gp_day_of(edition->last_date), final = INT_MAX;
    g_autoptr(GPtrArray) later =
        list_span(catalogue, edition, last + 1, last + GP_CALENDAR_REACH_DAYS, error);
    for (unsigned i = 0; later && i < later->len; i++) {
        const gp_edition *week = later->pdata[i];
        gp_day first = gp_day_of(week->first_date);
        if (week->kind != GP_EDITION_WEEK || first > final)
            continue;
        g_ptr_array_add(names, g_strdup(week->name));
        if (first >= last + delay)
            final = first;
    }
    return later != NULL;
}

static bool has_puzzle_on(const gp_edition *edition, gp_day day)
{
    for (int i = 0; i < (int)edition->slots->len; i++)
        if (gp_day_of(gp_edition_slot(edition, i)->date) == day)
            return true;
    return false;
}

/* Whether the edition's first issue in the week from `due` is another than `expected` has. */
static bool moves_solution(const gp_edition *edition, const gp_schedule *expected, gp_day due)
{
    gp_day last = MIN(gp_day_of(edition->last_date), due + GP_WEEK_DAYS);
    for (gp_day day = MAX(due, gp_day_of(edition->first_date)); day <= last; day++) {
        bool has_issue = has_puzzle_on(edition, day);
        bool is_expected = gp_schedule_count(expected, day) > 0;
        if (has_issue || is_expected)
            return has_issue != is_expected;
    }
    return false;
}

/* A prize puzzle's panel names the day of its solution, which a later holiday can move. */
static bool add_if_moved(const gp_edition *edition, const gp_edition *earlier, GPtrArray *names,
                         gp_error *error)
{
    g_autoptr(gp_template) template =
        gp_template_restore(&gp_week_template, earlier->settings, earlier->name, error);
    g_autoptr(gp_schedule) schedule = template ? gp_schedule_read(template, error) : NULL;
    for (gp_day day = gp_day_of(earlier->first_date);
         schedule && day <= gp_day_of(earlier->last_date); day++) {
        if (gp_schedule_is_prize(schedule, day) && gp_schedule_count(schedule, day) &&
            moves_solution(edition, schedule, day + gp_schedule_solution_delay(schedule, day))) {
            g_ptr_array_add(names, g_strdup(earlier->name));
            break;
        }
    }
    return schedule != NULL;
}

static bool add_announcers(gp_catalogue *catalogue, const gp_edition *edition, GPtrArray *names,
                           gp_error *error)
{
    gp_day first = gp_day_of(edition->first_date);
    g_autoptr(GPtrArray) earlier =
        list_span(catalogue, edition, first - GP_CALENDAR_REACH_DAYS, first - 1, error);
    for (unsigned i = 0; earlier && i < earlier->len; i++) {
        const gp_edition *week = earlier->pdata[i];
        if (week->kind == GP_EDITION_WEEK && !add_if_moved(edition, week, names, error))
            return false;
    }
    return earlier != NULL;
}

bool gp_week_list_dependents(gp_catalogue *catalogue, const gp_edition *edition,
                             const char *former_settings, GPtrArray *names, gp_error *error)
{
    if (edition->reprint_of)
        return true;
    g_autoptr(gp_template) template =
        gp_template_restore(&gp_week_template, edition->settings, edition->name, error);
    if (!template)
        return false;
    if (!former_settings)
        return add_announcers(catalogue, edition, names, error) &&
               add_carriers(catalogue, edition, longest_delay(template), names, error);
    g_autoptr(gp_template) former =
        gp_template_restore(&gp_week_template, former_settings, edition->name, error);
    if (!former)
        return false;
    return promise_alike(former, template) ||
           add_carriers(catalogue, edition, MAX(longest_delay(former), longest_delay(template)),
                        names, error);
}
