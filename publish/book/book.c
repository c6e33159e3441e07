#include "publish/book/book.h"

#include "publish/book/checks.h"
#include "publish/book/collection.h"
#include "publish/book/idle.h"
#include "publish/book/steering.h"
#include "render/book/paginate.h"
#include "render/book/reading.h"
#include "render/book/sections.h"
#include "render/book/worksheet.h"

#include <string.h>

static bool asks_for_something(const gp_section_settings *section)
{
    bool asks = *section->target || *section->pattern || *section->query;
    for (int i = 0; i < GP_SECTION_TARGET_PARTS; i++)
        asks |= *section->parts[i] != '\0';
    return asks;
}

static bool give_puzzles(gp_order *order, gp_catalogue *catalogue, gp_template *job,
                         const gp_section_settings *section, const char *folder, gp_error *error)
{
    order->count = section->puzzles[0] ? 0 : section->count;
    if (section->puzzles[0] && asks_for_something(section)) {
        gp_error_set(error, GP_ERROR_USAGE,
                     "a section has either given puzzles or a target, not both");
        return gp_blame(job, &section->puzzles, error);
    }
    for (char **source = section->puzzles; *source; source++)
        if (!gp_order_give(order, catalogue, *source, folder, error))
            return gp_blame(job, &section->puzzles, error);
    if (order->count == section->count)
        return true;
    if (section->count == 0)
        return gp_template_put(job, gp_setting_of(job, &section->count)->name,
                               gp_number_text(order->count, 0).text,
                               gp_setting_of(job, &section->puzzles)->name, error);
    gp_error_set(error, GP_ERROR_FAILED, "the section is given %d puzzles, not %d: drop its count",
                 order->count, section->count);
    return gp_blame(job, &section->count, error);
}

static bool collect_puzzles(gp_order *order, gp_catalogue *catalogue, gp_template *job,
                            const gp_section_settings *section, GHashTable *taken, gp_error *error)
{
    if (*section->pattern) {
        gp_error_set(error, GP_ERROR_USAGE, "a section has either a query or a pattern, not both");
        return gp_blame(job, &section->query, error);
    }
    if (!gp_order_collect(order, catalogue, section->query, taken, error))
        return gp_blame(job, &section->query, error);
    return gp_template_put(job, gp_setting_of(job, &section->count)->name,
                           gp_number_text(order->count, 0).text,
                           gp_setting_of(job, &section->query)->name, error);
}

static bool read_order(gp_order *order, gp_catalogue *catalogue, gp_template *job,
                       const gp_section_settings *section, const char *folder,
                       GHashTable *collected, gp_error *error)
{
    if (!gp_section_read_target(job, section, &order->target, error))
        return false;
    if (!give_puzzles(order, catalogue, job, section, folder, error))
        return false;
    if (*section->query)
        return collect_puzzles(order, catalogue, job, section, collected, error);
    gp_book_steer(job, order);
    const gp_book_settings *settings = GP_SETTINGS(job, gp_book_settings);
    order->clues_fall = settings->puzzles.falling_clues;
    order->hands = MIN(gp_pupil_count(settings), GP_MOST_PUPILS);
    order->count *= order->given ? 1 : order->hands;
    if (*section->pattern && !gp_order_draw(order, section->pattern, folder, error))
        return gp_blame(job, &section->pattern, error);
    return true;
}

static void clear_order(void *order)
{
    gp_order_clear(order);
}

static GArray *read_orders(gp_catalogue *catalogue, gp_template *job, const char *folder,
                           gp_error *error)
{
    g_autoptr(GArray) orders = g_array_new(FALSE, TRUE, sizeof(gp_order));
    g_array_set_clear_func(orders, clear_order);
    g_autoptr(GHashTable) collected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const gp_section_settings *section;
    for (int i = 0; (section = GP_SECTION(job, gp_section_settings, i)); i++) {
        g_array_set_size(orders, i + 1);
        if (!read_order(&g_array_index(orders, gp_order, i), catalogue, job, section, folder,
                        collected, error))
            return NULL;
    }
    return g_steal_pointer(&orders);
}

/* A template's own number of grids a page is only a default, but the user's was a wish. */
static void tell_if_fewer(const gp_publisher *publisher, const gp_template *job, const int *asked,
                          const gp_book_section *section, const gp_arrangement *arrangement)
{
    int got = gp_arrangement_count(arrangement);
    const gp_setting *setting = gp_setting_of(job, asked);
    if (setting->is_users && got < *asked)
        gp_progress_notice(publisher->progress,
                           "%s: the grids of '%s' need room, and go %d to a page", setting->name,
                           section->title, got);
}

static bool tell_of_crowding(const gp_publisher *publisher, const gp_plan *plan, gp_error *error)
{
    const gp_book *book = plan->book;
    const gp_template *job = book->template;
    for (const gp_book_section *section = book->sections;
         section < book->sections + book->section_count; section++) {
        const int *own = &section->settings->per_page;
        tell_if_fewer(publisher, job, *own ? own : &book->settings->puzzles.per_page, section,
                      &gp_plan_page(plan, plan->whereabouts[section->first].puzzle)->arrangement);
        gp_arrangement answers;
        if (!gp_arrange_answers(book, book->puzzles[section->first].shape, gp_plan_room(plan),
                                &answers, error))
            return false;
        tell_if_fewer(publisher, job, &book->settings->answers.per_page, section, &answers);
    }
    return true;
}

/* Whatever can be found wrong before any time goes into making puzzles. */
static bool check_layout(const gp_publisher *publisher, const gp_template *job, gp_error *error)
{
    g_autoptr(gp_book) book = gp_book_new(job, error);
    g_autoptr(gp_plan) plan = book ? gp_plan_new(book, error) : NULL;
    if (!plan || !gp_book_check_ahead(plan, error))
        return false;
    gp_book_warn_of_design(publisher->progress, book);
    return tell_of_crowding(publisher, plan, error);
}

static char *name_of(const gp_book_settings *job)
{
    if (*job->book.name)
        return g_strdup(job->book.name);
    gp_label volume = job->book.volume > 0 ? gp_number_text(job->book.volume, 0) : (gp_label){0};
    g_autofree char *titles =
        g_strjoin(" ", job->book.title, job->book.subtitle, volume.text, NULL);
    return gp_edition_name_make(titles);
}

static bool check_same_book(const gp_template *earlier, const gp_template *job, const char *name,
                            gp_error *error)
{
    const gp_book_settings *old = GP_SETTINGS(earlier, gp_book_settings);
    const gp_book_settings *new = GP_SETTINGS(job, gp_book_settings);
    const char *const *differs = gp_job_same_isbn(old, new) ? NULL : &old->book.isbn;
    if (*old->book.series && !g_str_equal(old->book.series, new->book.series))
        differs = &old->book.series;
    if (!g_str_equal(old->book.title, new->book.title))
        differs = &old->book.title;
    if (!g_str_equal(old->book.subtitle, new->book.subtitle))
        differs = &old->book.subtitle;
    if (!differs)
        return true;
    return gp_fail(
        error,
        "the name %s belongs to a book whose %s is '%s': give a new book "
        "a " GP_OPTION("name") " of its own, or change that one with " GP_OPTION("name") " %s",
        name, strchr(gp_setting_of(earlier, differs)->name, '.') + 1, *differs, name);
}

/* A rerun keeps the year of the first run, so that it gives the same bytes. */
static bool follow_earlier_run(gp_catalogue *catalogue, gp_template *job, const char *name,
                               gp_error *error)
{
    const gp_book_settings *settings = GP_SETTINGS(job, gp_book_settings);
    g_autoptr(GPtrArray) found =
        gp_edition_list(catalogue, &(gp_edition_filter){.name = name}, error);
    if (!found)
        return false;
    const gp_edition *edition = found->len ? found->pdata[0] : NULL;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    int year = g_date_time_get_year(now);
    if (edition && edition->kind == GP_EDITION_BOOK) {
        g_autoptr(gp_template) earlier =
            gp_template_restore(&gp_book_template, edition->settings, name, error);
        if (!earlier || (!*settings->book.name && !check_same_book(earlier, job, name, error)))
            return false;
        int first_year = GP_SETTINGS(earlier, gp_book_settings)->book.year;
        year = first_year > 0 ? first_year : year;
    }
    return settings->book.year > 0 ||
           gp_template_put(job, "book.year", gp_number_text(year, 0).text, "the clock", error);
}

bool gp_book_publish(const gp_publisher *publisher, gp_template *job, const char *folder,
                     gp_error *error)
{
    g_autoptr(GArray) orders = read_orders(publisher->catalogue, job, folder, error);
    if (!orders || !check_layout(publisher, job, error))
        return false;
    g_autofree char *name = name_of(GP_SETTINGS(job, gp_book_settings));
    if (!*name)
        return gp_fail_usage(
            error, "the title has no letter or digit to name the book by: give " GP_OPTION("name"));
    if (!gp_edition_name_check(name, error) ||
        !follow_earlier_run(publisher->catalogue, job, name, error))
        return false;
    g_autoptr(gp_edition) draft = gp_edition_new(name, GP_EDITION_BOOK);
    draft->settings = gp_template_store(job);
    if (gp_edition_publish(publisher, draft, &g_array_index(orders, gp_order, 0), (int)orders->len,
                           error))
        return true;
    gp_book_explain_shortage(job, error);
    return false;
}
