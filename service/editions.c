#include "service/editions.h"

#include "publish/book/book.h"
#include "publish/week/week.h"
#include "render/week/keys.h"
#include "words/levels.h"

bool gp_editions_list(const gp_call *call, const gp_edition_filter *filter, const gp_rows *rows,
                      gp_error *error)
{
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_READ_OR_EMPTY, error);
    g_autoptr(GPtrArray) editions = catalogue ? gp_edition_list(catalogue, filter, error) : NULL;
    for (unsigned i = 0; editions && i < editions->len; i++)
        if (!gp_rows_put(rows, &(gp_row){.extra = editions->pdata[i]}, error))
            return false;
    return editions != NULL;
}

bool gp_editions_show(const gp_call *call, const char *name, const gp_rows *rows, gp_error *error)
{
    g_autoptr(gp_catalogue) catalogue = gp_call_open(call, GP_CATALOGUE_READ, error);
    g_autoptr(gp_edition) edition = catalogue ? gp_edition_require(catalogue, name, error) : NULL;
    for (int i = 0; edition && i < (int)edition->slots->len; i++) {
        const gp_slot *slot = gp_edition_slot(edition, i);
        gp_row row = {
            .record = &slot->record,
            .edition = edition->name,
            .slot = slot->name,
            .date = *slot->date ? slot->date : NULL,
            .extra = slot,
        };
        if (!gp_rows_put(rows, &row, error))
            return false;
    }
    return edition != NULL;
}

static void close_publisher(gp_publisher *publisher)
{
    g_clear_pointer(&publisher->proofs, g_ptr_array_unref);
    g_clear_pointer(&publisher->catalogue, gp_catalogue_close);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_publisher, close_publisher)

static bool open_publisher(gp_publisher *publisher, const gp_call *call, gp_catalogue_mode mode,
                           gp_error *error)
{
    publisher->threads = call->threads;
    publisher->progress = &call->progress;
    if (publisher->dry_run)
        publisher->proofs = gp_editions_new();
    publisher->catalogue =
        gp_call_open(call, publisher->dry_run ? GP_CATALOGUE_READ_OR_EMPTY : mode, error);
    return publisher->catalogue != NULL;
}

bool gp_make_weeks(const gp_call *call, const gp_weeks_request *request, int *proofs,
                   gp_error *error)
{
    gp_template_request asked = request->template;
    asked.name = asked.name ? asked.name : GP_DEFAULT_WEEK_TEMPLATE;
    g_autoptr(gp_template) template = gp_week_template_load(&asked, error);
    g_auto(gp_publisher) publisher = request->publisher;
    gp_week_plan plan = {template, request->start, request->today, request->weeks};
    if (!template || !gp_weeks_check(template, error) ||
        !open_publisher(&publisher, call, GP_CATALOGUE_CREATE, error) ||
        !gp_weeks_make(&publisher, &plan, error))
        return false;
    *proofs = publisher.proofs ? (int)publisher.proofs->len : 0;
    return true;
}

static gp_template *read_job(const char *path, const gp_template_request *request, gp_error *error)
{
    static const char *const no_sets[] = {NULL};
    const char *const *sets = request->sets ? request->sets : no_sets;
    g_autoptr(gp_template) job = gp_job_read(path, request->name, error);
    if (!job || !gp_shorthands_apply(request->shorthands, job, error))
        return NULL;
    if (request->scale && !gp_scale_add(job, request->scale, error))
        return NULL;
    /* The sections come first, so that a set can reach them by their numbers. */
    for (const char *const *set = sets; *set; set++)
        if (g_str_has_prefix(*set, "book.puzzles") && !gp_template_set(job, *set, error))
            return NULL;
    return gp_job_expand(job, error) && gp_job_set(job, sets, error) ? g_steal_pointer(&job) : NULL;
}

bool gp_make_book(const gp_call *call, const gp_book_request *request, int *proofs, gp_error *error)
{
    g_autoptr(gp_template) job = read_job(request->job, &request->template, error);
    g_autofree char *folder = g_path_get_dirname(request->job ? request->job : ".");
    g_auto(gp_publisher) publisher = request->publisher;
    if (!job || !open_publisher(&publisher, call, GP_CATALOGUE_CREATE, error) ||
        !gp_book_publish(&publisher, job, folder, error))
        return false;
    *proofs = publisher.proofs ? (int)publisher.proofs->len : 0;
    return true;
}

bool gp_editions_reprint(const gp_call *call, const gp_reprint_request *request, gp_error *error)
{
    g_auto(gp_publisher) publisher = request->publisher;
    if (!open_publisher(&publisher, call, GP_CATALOGUE_WRITE, error))
        return false;
    return gp_edition_reprint(&publisher, request->edition, &request->reprint, error);
}

/* `with` holds the puzzle that `amendment` then points to. */
static bool read_amendment(const gp_call *call, const gp_amend_request *request,
                           gp_amendment *amendment, gp_entry *with, gp_error *error)
{
    *amendment = request->amendment;
    if (!request->with)
        return true;
    if (!gp_input_one(call, request->with, with, error) || gp_entry_verify(with, error))
        return false;
    gp_record_learn(&with->record, GP_FACT_ALL);
    amendment->with = &with->record;
    return true;
}

bool gp_editions_amend(const gp_call *call, const gp_amend_request *request, gp_error *error)
{
    g_auto(gp_publisher) publisher = request->publisher;
    gp_amendment amendment;
    gp_entry with;
    if (!open_publisher(&publisher, call, GP_CATALOGUE_WRITE, error) ||
        !read_amendment(call, request, &amendment, &with, error) ||
        !gp_amend(&publisher, &amendment, error))
        return false;
    if (amendment.kind == GP_AMEND_WITHDRAW)
        gp_progress_notice(
            &call->progress, "Withdrew %s. %s", amendment.slot ? amendment.slot : amendment.edition,
            amendment.never_printed ? "What was printed nowhere else is back in stock."
                                    : "Its solutions stay retired, since they may have gone out.");
    return true;
}

GPtrArray *gp_editions_foresee(const gp_call *call, const gp_amend_request *request,
                               gp_error *error)
{
    g_auto(gp_publisher) publisher = request->publisher;
    publisher.dry_run = false;
    gp_amendment amendment;
    gp_entry with;
    if (!open_publisher(&publisher, call, GP_CATALOGUE_WRITE, error) ||
        !read_amendment(call, request, &amendment, &with, error))
        return NULL;
    return gp_amend_foresee(&publisher, &amendment, error);
}
