#include "publish/book/checks.h"

#include "files/file.h"
#include "press/preflight/preflight.h"
#include "publish/book/binding.h"
#include "render/book/interior.h"
#include "render/cover/cover.h"

#include <math.h>

static int most_rating(const gp_target *target)
{
    return MIN(target->rating.most,
               target->grade == GP_ANY ? INT_MAX : gp_grades[target->grade].most_rating);
}

/* The most that the guide, the lessons and the hints can add, once there are puzzles to make them
 * from. */
static int pages_to_come(const gp_book *book)
{
    enum { HINTS_A_PAGE = 3, TO_KEEP_SIDES = 2, FOR_A_LESSON = 4 };
    const gp_book_settings *settings = book->settings;
    int hardest = 0;
    int hints = 0;
    int lessons = 0;
    for (int i = 0; i < book->section_count; i++) {
        const gp_target *target = &book->sections[i].target;
        int grade = target->grade == GP_ANY ? GP_GRADE_BEYOND : target->grade;
        hardest = MAX(hardest, most_rating(target));
        lessons += target->lesson != 0;
        if (settings->include.hints && grade >= (int)settings->hints.from)
            hints += book->sections[i].count;
    }
    int pages = (hints + HINTS_A_PAGE - 1) / HINTS_A_PAGE;
    pages += lessons * (FOR_A_LESSON + 2 * settings->course.positions);
    for (int i = 0; i < GP_TECHNIQUE_COUNT && (settings->include.guide || lessons > 0); i++)
        pages += gp_technique_least_rating(i) <= hardest;
    return pages > 0 ? pages + TO_KEEP_SIDES : 0;
}

static bool check_long_enough(const gp_plan *plan, gp_error *error)
{
    const gp_book *book = plan->book;
    int pages = gp_plan_length(plan);
    int to_come = pages_to_come(book);
    int most = pages + to_come + (to_come > 0 ? book->printer.page_multiple - 1 : 0);
    if (pages >= book->printer.least_pages ||
        most + book->settings->notes.most_pages >= book->printer.least_pages)
        return true;
    gp_preflight_count(&book->printer, pages, error);
    return to_come > 0 ? gp_fail_within(error, "even with room for its guide and hints") : false;
}

bool gp_book_check_ahead(const gp_plan *plan, gp_error *error)
{
    const gp_book *book = plan->book;
    if (!gp_binding_check(book, error) || !gp_interior_check(plan, error) ||
        !check_long_enough(plan, error))
        return false;
    if (!book->settings->include.cover)
        return true;
    g_autoptr(gp_cover) cover = gp_cover_new(book, gp_plan_length(plan), error);
    return cover;
}

static double given_spine(const gp_template *job)
{
    const gp_cover_settings *cover = GP_SETTINGS(job, gp_cover_settings);
    return cover->layout == GP_COVER_WRAP ? cover->spine : 0;
}

/* Without a formula, the spine is held against the thinnest and the thickest of usual papers. */
static void warn_of_spine(const gp_publisher *publisher, const gp_book *book, int pages)
{
    static const double thin = 0.0018 * GP_INCH, thick = 0.0032 * GP_INCH;
    static const double covers = 0.08 * GP_INCH, slack = 0.01 * GP_INCH;
    const gp_printer *printer = &book->printer;
    double spine = given_spine(book->template);
    double formula = pages * printer->page_thickness + printer->spine_extra;
    gp_label given = gp_number_text(spine / GP_INCH, 3);
    if (spine > 0 && printer->page_thickness > 0 && fabs(spine - formula) > slack)
        gp_progress_warn(
            publisher->progress,
            GP_SETTING("cover.spine") " is %sin, but %s makes %d pages %sin thick, and "
                                      "will refuse the cover: leave it empty",
            given.text, printer->title, pages, gp_number_text(formula / GP_INCH, 3).text);
    else if (spine > 0 && printer->page_thickness == 0 &&
             (spine < pages * thin || spine > pages * thick + covers))
        gp_progress_warn(publisher->progress,
                         GP_SETTING("cover.spine") " is %sin, but %d pages are usually %s to %sin "
                                                   "thick: ask %s for the width at this page count",
                         given.text, pages, gp_number_text(pages * thin / GP_INCH, 2).text,
                         gp_number_text(pages * thick / GP_INCH, 2).text, printer->title);
}

/* Of the interior in a folder; 0 if there is none to read. */
static int pages_in(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "interior.pdf", NULL);
    gp_error unread;
    g_autoptr(GBytes) bytes = gp_file_read(path, &unread);
    g_autoptr(gp_document) document = bytes ? gp_document_open(bytes, path, &unread) : NULL;
    return document ? qpdf_get_num_pages(document->qpdf) : 0;
}

/* A reprint under a new name has no earlier files, but may have kept its original's spine. */
static int pages_of_original(const gp_publisher *publisher, const gp_edition *edition,
                             const gp_folder *folder, double spine)
{
    g_autoptr(gp_edition) original = NULL;
    gp_error unread;
    if (spine == 0 || !edition->reprint_of ||
        !gp_edition_find(publisher->catalogue, edition->reprint_of, &original, &unread) ||
        !original)
        return 0;
    g_autoptr(gp_template) job =
        gp_template_restore(&gp_book_template, original->settings, original->name, &unread);
    g_autofree char *out = g_path_get_dirname(gp_folder_path(folder));
    g_autofree char *beside = g_build_filename(out, original->name, NULL);
    return job && given_spine(job) == spine ? pages_in(beside) : 0;
}

void gp_book_warn_of_print(const gp_publisher *publisher, const gp_edition *edition,
                           const gp_plan *plan, const gp_folder *folder)
{
    const gp_book *book = plan->book;
    const gp_printer *printer = &book->printer;
    if (!printer->press || book->settings->page.impose)
        return;
    if (!gp_printer_checks_trim(printer))
        gp_progress_warn(publisher->progress,
                         "the trim is unchecked: ask %s whether it takes %s by %s inches, and list "
                         "its sizes in " GP_SETTING("printer.trims"),
                         printer->title, gp_number_text(book->trim.width / GP_INCH, 2).text,
                         gp_number_text(book->trim.height / GP_INCH, 2).text);
    int pages = gp_plan_length(plan);
    warn_of_spine(publisher, book, pages);
    double spine = given_spine(book->template);
    int before = pages_in(gp_folder_path(folder));
    before = before > 0 ? before : pages_of_original(publisher, edition, folder, spine);
    if (before > 0 && before != pages)
        gp_progress_warn(publisher->progress,
                         "the book had %d pages and now has %d, so its spine has another width: %s"
                         "upload the cover again with the interior",
                         before, pages,
                         spine > 0 ? "see that " GP_SETTING("cover.spine") " is the new one, and "
                                   : "");
}
