#include "publish/maker.h"

#include "publish/book/checks.h"
#include "publish/book/files.h"
#include "publish/book/job.h"
#include "render/book/interior.h"
#include "render/book/paginate.h"
#include "render/book/reading.h"
#include "render/cover/cover.h"

#include <math.h>

static bool write_bytes(gp_folder *folder, const char *name, GBytes *bytes, gp_error *error)
{
    return gp_folder_write(folder, name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                           error);
}

static void tell_of_cropping(const gp_publisher *publisher, const gp_cover *cover)
{
    static const double worth_telling = 0.05;
    gp_box box = gp_cover_picture_box(cover);
    double shapes = gp_picture_aspect(cover->picture) * box.height / box.width;
    double lost = 1 - MIN(shapes, 1 / shapes);
    if (lost > worth_telling)
        gp_progress_notice(publisher->progress,
                           "cover.picture loses %ld%% of its area to fill %s by %s inches",
                           lround(100 * lost), gp_number_text(box.width / GP_INCH, 3).text,
                           gp_number_text(box.height / GP_INCH, 3).text);
}

static bool write_cover(const gp_publisher *publisher, const gp_plan *plan, gp_folder *folder,
                        gp_error *error)
{
    const gp_book *book = plan->book;
    bool as_pdf = gp_file_types_have(publisher->formats, GP_FILE_PDF);
    bool as_png = gp_file_types_have(publisher->formats, GP_FILE_PNG);
    if (!book->settings->include.cover || !(as_pdf || as_png))
        return true;
    if (!gp_cover_has_spine(book)) {
        gp_progress_notice(
            publisher->progress,
            "no cover yet: the interior has %d pages. Ask %s for the spine's width "
            "at that count, then run this again with " GP_OPTION("set") " cover.spine=WIDTH, such "
                                                                        "as 0.45in",
            gp_plan_length(plan), book->printer.title);
        return true;
    }
    g_autoptr(gp_cover) cover = gp_cover_new(book, gp_plan_length(plan), error);
    if (!cover)
        return false;
    if (cover->picture)
        tell_of_cropping(publisher, cover);
    g_autoptr(GBytes) pdf = as_pdf ? gp_cover_make(cover, error) : NULL;
    if (as_pdf && !(pdf && write_bytes(folder, "cover.pdf", pdf, error)))
        return false;
    double dpi = gp_output_read(book->template, GP_MEDIUM_PNG).dpi;
    g_autoptr(GBytes) png = as_png ? gp_cover_view(cover, true, dpi, error) : NULL;
    return !as_png || (png && write_bytes(folder, "front-cover.png", png, error));
}

/* The interior is made whatever the formats are, since preflight measures it. */
static bool write_files(const gp_publisher *publisher, const gp_plan *plan, gp_folder *folder,
                        gp_error *error)
{
    gp_file_types formats = publisher->formats;
    gp_file_types piecewise = 1U << GP_FILE_PIECES | 1U << GP_FILE_EPS | 1U << GP_FILE_SVG;
    g_autoptr(GBytes) interior = gp_interior_make(plan, error);
    if (!interior)
        return false;
    if (gp_file_types_have(formats, GP_FILE_PDF) &&
        !write_bytes(folder, "interior.pdf", interior, error))
        return false;
    if (!write_cover(publisher, plan, folder, error))
        return false;
    if (gp_file_types_have(formats, GP_FILE_PNG) &&
        !gp_book_write_pages(publisher, plan, folder, error))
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
    if (!book)
        return false;
    book->proof = publisher->dry_run;
    int count = (int)edition->slots->len;
    g_autofree const gp_record **records = g_new(const gp_record *, count);
    for (int i = 0; i < count; i++)
        records[i] = &gp_edition_slot(edition, i)->record;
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

static char *restyle_book(const gp_edition *edition, const char *template_name,
                          const char *const *sets, gp_error *error)
{
    g_autoptr(gp_template) stored =
        gp_template_restore(&gp_book_template, edition->settings, edition->name, error);
    if (!stored)
        return NULL;
    g_autoptr(gp_template) job =
        template_name ? gp_job_move(stored, template_name, error) : g_steal_pointer(&stored);
    return job && gp_job_set(job, sets, error) ? gp_template_store(job) : NULL;
}

const gp_edition_maker gp_book_maker = {
    .default_formats = 1U << GP_FILE_PDF,
    .possible_formats = (1U << GP_FILE_COUNT) - 1,
    .render = render_book,
    .restyle = restyle_book,
};
