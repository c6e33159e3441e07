#include "publish/maker.h"

#include "publish/book/binding.h"
#include "publish/book/checks.h"
#include "publish/book/files.h"
#include "publish/book/job.h"
#include "publish/book/restyle.h"
#include "publish/request.h"
#include "publish/week/day.h"
#include "render/book/interior.h"
#include "render/book/paginate.h"
#include "render/book/reading.h"

#include <math.h>

/* The interior is made whatever the formats are, since preflight measures it. */
static bool write_files(const gp_publisher *publisher, const gp_plan *plan, gp_folder *folder,
                        gp_error *error)
{
    gp_file_types formats = publisher->formats;
    gp_file_types piecewise = 1U << GP_FILE_PIECES | 1U << GP_FILE_EPS | 1U << GP_FILE_SVG;
    g_autoptr(GBytes) interior = gp_interior_make(plan, error);
    if (!interior)
        return false;
    bool has_cover = plan->book->settings->include.cover;
    g_autoptr(gp_cover) cover =
        has_cover ? gp_cover_new(plan->book, gp_plan_length(plan), error) : NULL;
    if (has_cover && !(cover && gp_book_write_cover(publisher, cover, folder, error)))
        return false;
    if (gp_file_types_have(formats, GP_FILE_PDF) &&
        !gp_book_write_interior(plan, interior, cover, folder, error))
        return false;
    if (gp_file_types_have(formats, GP_FILE_PNG) &&
        !gp_book_write_pages(publisher, plan, folder, error))
        return false;
    if (!gp_book_write_for_shops(publisher, plan, cover, folder, error))
        return false;
    if (formats & piecewise && !gp_book_write_pieces(publisher, plan, folder, error))
        return false;
    return !gp_file_types_have(formats, GP_FILE_HTML) ||
           gp_book_write_web(plan->book, folder, error);
}

/* An ISBN names one title in one size and language, whoever prints it. */
static bool is_same_product(const gp_template *one, const gp_template *other)
{
    const gp_book_settings *a = GP_SETTINGS(one, gp_book_settings);
    const gp_book_settings *b = GP_SETTINGS(other, gp_book_settings);
    return g_str_equal(a->book.title, b->book.title) &&
           g_str_equal(a->book.subtitle, b->book.subtitle) &&
           g_str_equal(GP_SETTINGS(one, gp_wording_settings)->language,
                       GP_SETTINGS(other, gp_wording_settings)->language) &&
           fabs(a->page.width - b->page.width) < 1 && fabs(a->page.height - b->page.height) < 1 &&
           fabs(a->type.size - b->type.size) < 1;
}

static const char *original_of(const gp_edition *edition)
{
    return edition->reprint_of ? edition->reprint_of : edition->name;
}

static bool tell_of_shared_isbn(const gp_publisher *publisher, const gp_edition *edition,
                                const gp_template *job, gp_error *error)
{
    const gp_book_settings *settings = GP_SETTINGS(job, gp_book_settings);
    if (!*settings->book.isbn)
        return true;
    g_autoptr(GPtrArray) editions =
        gp_edition_list(publisher->catalogue, &(gp_edition_filter){0}, error);
    for (guint i = 0; editions && i < editions->len; i++) {
        const gp_edition *other = editions->pdata[i];
        if (other->kind != GP_EDITION_BOOK || g_str_equal(other->name, edition->name))
            continue;
        g_autoptr(gp_template) theirs =
            gp_template_restore(&gp_book_template, other->settings, other->name, error);
        if (!theirs)
            return false;
        bool same_puzzles = g_str_equal(original_of(edition), original_of(other));
        if (gp_job_same_isbn(settings, GP_SETTINGS(theirs, gp_book_settings)) &&
            !(same_puzzles && is_same_product(job, theirs))) {
            gp_progress_notice(publisher->progress,
                               "%s has the ISBN of %s, but each volume, format and language needs "
                               "its own: change book.isbn",
                               edition->name, other->name);
            break;
        }
    }
    return editions;
}

static bool render_book(const gp_publisher *publisher, const gp_edition *edition, gp_folder *folder,
                        gp_error *error)
{
    g_autoptr(gp_template) job =
        gp_template_restore(&gp_book_template, edition->settings, edition->name, error);
    g_autoptr(gp_book) book = job ? gp_book_new(job, error) : NULL;
    if (!book || !gp_binding_check(book, error))
        return false;
    book->proof = publisher->dry_run;
    int count = (int)edition->slots->len;
    g_autofree const gp_record **records = g_new(const gp_record *, count);
    for (int i = 0; i < count; i++) {
        const gp_slot *slot = gp_edition_slot(edition, i);
        gp_day first_printed = gp_day_of(gp_request_first_date(slot));
        records[i] = &slot->record;
        if (first_printed && i < book->puzzle_count)
            book->puzzles[i].first_printed = gp_day_date(first_printed);
    }
    if (!gp_book_fill(book, records, count, publisher->threads, error))
        return false;
    g_autoptr(gp_plan) plan = gp_plan_new(book, error);
    if (!plan || !write_files(publisher, plan, folder, error))
        return false;
    gp_progress_notice(publisher->progress, "%d pages of %s by %s inches pass preflight for %s",
                       gp_plan_length(plan), gp_number_text(book->trim.width / GP_INCH, 2).text,
                       gp_number_text(book->trim.height / GP_INCH, 2).text, book->printer.title);
    gp_book_warn_of_print(publisher, edition, plan, folder);
    return tell_of_shared_isbn(publisher, edition, job, error);
}

const gp_edition_maker gp_book_maker = {
    .default_formats = 1U << GP_FILE_PDF,
    .possible_formats = (1U << GP_FILE_COUNT) - 1,
    .render = render_book,
    .restyle = gp_book_restyle,
};
