#include "publish/book/book.h"

#include "render/book/interior.h"
#include "render/book/sections.h"

#include <string.h>

static bool asks_for_something(const gp_template *job, const char *section)
{
    g_autofree char *in_short = gp_book_section_key(section, "target");
    g_autofree char *pattern = gp_book_section_key(section, "pattern");
    bool asks = gp_template_has(job, in_short) || gp_template_has(job, pattern);
    for (int i = 0; gp_target_key(i); i++) {
        g_autofree char *key = gp_book_section_key(section, gp_target_key(i));
        asks |= gp_template_has(job, key);
    }
    return asks;
}

static bool give_puzzles(gp_order *order, gp_catalogue *catalogue, gp_template *job,
                         const char *section, const char *folder, gp_error *error)
{
    g_autofree char *key = gp_book_section_key(section, "puzzles");
    g_autofree char *count_key = gp_book_section_key(section, "count");
    g_auto(GStrv) sources = gp_template_list(job, key);
    int asked = gp_template_integer(job, count_key);
    order->count = *sources ? 0 : asked;
    if (*sources && asks_for_something(job, section)) {
        gp_error_set(error, GP_ERROR_USAGE,
                     "a section has either given puzzles or a target, not both");
        return gp_template_blame(job, key, error);
    }
    for (char **source = sources; *source; source++)
        if (!gp_order_give(order, catalogue, *source, folder, error))
            return gp_template_blame(job, key, error);
    if (order->count == asked)
        return true;
    if (asked == 0)
        return gp_template_put(job, count_key, gp_number_text(order->count, 0).text, key, error);
    gp_error_set(error, GP_ERROR_FAILED, "the section is given %d puzzles, not %d: drop its count",
                 order->count, asked);
    return gp_template_blame(job, count_key, error);
}

static bool draw_pattern(gp_order *order, const gp_template *job, const char *section,
                         const char *folder, gp_error *error)
{
    g_autofree char *key = gp_book_section_key(section, "pattern");
    return !gp_template_has(job, key) ||
           gp_order_draw(order, gp_template_text(job, key), folder, error) ||
           gp_template_blame(job, key, error);
}

static void clear_order(void *order)
{
    gp_order_clear(order);
}

static GArray *read_orders(gp_catalogue *catalogue, gp_template *job, const char *folder,
                           gp_error *error)
{
    g_auto(GStrv) sections = gp_template_matches(job, "section *");
    g_autoptr(GArray) orders = g_array_new(FALSE, TRUE, sizeof(gp_order));
    g_array_set_clear_func(orders, clear_order);
    g_array_set_size(orders, g_strv_length(sections));
    for (int i = 0; sections[i]; i++) {
        gp_order *order = &g_array_index(orders, gp_order, i);
        if (!gp_section_read_target(job, sections[i], &order->target, error) ||
            !give_puzzles(order, catalogue, job, sections[i], folder, error) ||
            !draw_pattern(order, job, sections[i], folder, error))
            return NULL;
    }
    return g_steal_pointer(&orders);
}

/* A template's own number of grids a page is only a default, but the user's was a wish. */
static void tell_if_fewer(const gp_publisher *publisher, const gp_template *job, const char *key,
                          const gp_book_section *section, const gp_arrangement *arrangement)
{
    int got = gp_arrangement_count(arrangement);
    if (gp_template_is_users(job, key) && got < gp_template_integer(job, key))
        gp_progress_notice(publisher->progress,
                           "%s: the grids of '%s' need room, and go %d to a page", key,
                           section->title, got);
}

static bool tell_of_crowding(const gp_publisher *publisher, const gp_plan *plan, gp_error *error)
{
    const gp_book *book = plan->book;
    const gp_template *job = book->template;
    for (const gp_book_section *section = book->sections;
         section < book->sections + book->section_count; section++) {
        g_autofree char *own_key = gp_book_section_key(section->name, "per_page");
        tell_if_fewer(publisher, job, gp_template_has(job, own_key) ? own_key : "puzzles.per_page",
                      section,
                      &gp_plan_page(plan, plan->whereabouts[section->first].puzzle)->arrangement);
        gp_arrangement answers;
        if (!gp_arrange_answers(book, book->puzzles[section->first].shape, gp_plan_body(plan, 1),
                                &answers, error))
            return false;
        tell_if_fewer(publisher, job, "answers.per_page", section, &answers);
    }
    return true;
}

/* Whatever can be found wrong before any time goes into making puzzles. */
static bool check_layout(const gp_publisher *publisher, const gp_template *job, gp_error *error)
{
    g_autoptr(gp_book) book = gp_book_new(job, error);
    g_autoptr(gp_plan) plan = book ? gp_plan_new(book, error) : NULL;
    return plan && gp_interior_check(plan, error) && tell_of_crowding(publisher, plan, error);
}

static char *name_of(const gp_template *job)
{
    if (gp_template_has(job, "book.name"))
        return g_strdup(gp_template_text(job, "book.name"));
    g_autofree char *titles = g_strjoin(" ", gp_template_text(job, "book.title"),
                                        gp_template_text(job, "book.subtitle"), NULL);
    return gp_edition_name_make(titles);
}

static bool check_same_book(const gp_template *earlier, const gp_template *job, const char *name,
                            gp_error *error)
{
    static const char *const keys[] = {"book.title", "book.subtitle"};
    const char *differs = gp_job_same_isbn(earlier, job) ? NULL : "book.isbn";
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (!g_str_equal(gp_template_text(earlier, keys[i]), gp_template_text(job, keys[i])))
            differs = keys[i];
    return !differs ||
           gp_fail(error,
                   "the name %s belongs to a book whose %s is '%s': give a new book a " GP_OPTION(
                       "name") " of its "
                               "own, or change that one with " GP_OPTION("name") " %s",
                   name, strchr(differs, '.') + 1, gp_template_text(earlier, differs), name);
}

/* A rerun keeps the year of the first run, so that it gives the same bytes. */
static bool follow_earlier_run(gp_catalogue *catalogue, gp_template *job, const char *name,
                               gp_error *error)
{
    g_autoptr(gp_edition) edition = NULL;
    if (!gp_edition_find(catalogue, name, &edition, error))
        return false;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    int year = g_date_time_get_year(now);
    if (edition && edition->kind == GP_EDITION_BOOK) {
        g_autoptr(gp_template) earlier =
            gp_template_restore(&gp_book_template, edition->settings, name, error);
        if (!earlier ||
            (!gp_template_has(job, "book.name") && !check_same_book(earlier, job, name, error)))
            return false;
        year = gp_template_has(earlier, "book.year") ? gp_template_integer(earlier, "book.year")
                                                     : year;
    }
    return gp_template_has(job, "book.year") ||
           gp_template_put(job, "book.year", gp_number_text(year, 0).text, "the clock", error);
}

bool gp_book_publish(const gp_publisher *publisher, gp_template *job, const char *folder,
                     gp_error *error)
{
    g_autoptr(GArray) orders = read_orders(publisher->catalogue, job, folder, error);
    if (!orders || !check_layout(publisher, job, error))
        return false;
    g_autofree char *name = name_of(job);
    if (!*name)
        return gp_fail_usage(
            error, "the title has no letter or digit to name the book by: give " GP_OPTION("name"));
    if (!gp_edition_name_check(name, error) ||
        !follow_earlier_run(publisher->catalogue, job, name, error))
        return false;
    g_autoptr(gp_edition) draft = gp_edition_new(name, GP_EDITION_BOOK);
    draft->settings = gp_template_store(job);
    return gp_edition_publish(publisher, draft, &g_array_index(orders, gp_order, 0),
                              (int)orders->len, error);
}
