#include "service/preview.h"

#include "publish/week/schedule.h"
#include "render/book/pages.h"
#include "render/book/paginate.h"
#include "render/book/reading.h"
#include "render/cover/cover.h"
#include "render/week/keys.h"

#include <errno.h>
#include <ftw.h>
#include <string.h>

static int remove_one(const char *path, G_GNUC_UNUSED const struct stat *status,
                      G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

/* A dry run into a folder of the system's, which end_rehearsal() removes. */
static bool begin_rehearsal(gp_publisher *publisher, gp_file_type format, gp_error *error)
{
    *publisher = (gp_publisher){.out = g_dir_make_tmp("gridpress-XXXXXX", NULL),
                                .formats = 1U << format,
                                .dry_run = true,
                                .stand_ins = publisher->stand_ins};
    return publisher->out ||
           gp_fail(error, "cannot write in %s: %s", g_get_tmp_dir(), g_strerror(errno));
}

static void end_rehearsal(gp_publisher *publisher)
{
    enum { MOST_OPEN_FOLDERS = 8 };
    nftw(publisher->out, remove_one, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    g_free((char *)publisher->out);
}

static bool keep_draft(void *preview, const gp_edition *draft, G_GNUC_UNUSED gp_error *error)
{
    ((gp_book_preview *)preview)->edition = gp_edition_copy(draft);
    return true;
}

static bool paginate(gp_book_preview *preview, int threads, gp_error *error)
{
    const gp_edition *edition = preview->edition;
    int count = (int)edition->slots->len;
    g_autofree const gp_record **records = g_new(const gp_record *, count);
    for (int i = 0; i < count; i++)
        records[i] = &gp_edition_slot(edition, i)->record;
    preview->job = gp_template_restore(&gp_book_template, edition->settings, edition->name, error);
    preview->book = preview->job ? gp_book_new(preview->job, error) : NULL;
    if (!preview->book || !gp_book_fill(preview->book, records, count, threads, error))
        return false;
    preview->plan = gp_plan_new(preview->book, error);
    return preview->plan != NULL;
}

gp_book_preview *gp_preview_book(const gp_call *call, const gp_book_request *request,
                                 gp_error *error)
{
    gp_book_request rehearsal = *request;
    if (!begin_rehearsal(&rehearsal.publisher, GP_FILE_PDF, error))
        return NULL;
    g_autoptr(gp_book_preview) preview = g_new0(gp_book_preview, 1);
    rehearsal.publisher.take_draft = keep_draft;
    rehearsal.publisher.context = preview;
    int proofs;
    bool is_drafted = gp_make_book(call, &rehearsal, &proofs, error);
    end_rehearsal(&rehearsal.publisher);
    return is_drafted && paginate(preview, call->threads, error) ? g_steal_pointer(&preview) : NULL;
}

void gp_book_preview_free(gp_book_preview *preview)
{
    g_clear_pointer(&preview->plan, gp_plan_free);
    g_clear_pointer(&preview->book, gp_book_free);
    g_clear_pointer(&preview->job, gp_template_free);
    gp_edition_free(preview->edition);
    g_free(preview);
}

static double dpi_for(const gp_book_preview *preview, int pixels)
{
    return pixels / (preview->book->trim.width / GP_INCH);
}

GBytes *gp_book_preview_page(const gp_book_preview *preview, int page, int pixels, gp_error *error)
{
    if (page < 1 || page > gp_plan_length(preview->plan)) {
        gp_error_set(error, GP_ERROR_NOT_FOUND, "the book has no page %d", page);
        return NULL;
    }
    const gp_output output = {.medium = GP_MEDIUM_PNG, .dpi = dpi_for(preview, pixels)};
    return gp_page_make(preview->plan, page, &output, error);
}

GBytes *gp_book_preview_cover(const gp_book_preview *preview, bool front_only, int pixels,
                              gp_error *error)
{
    g_autoptr(gp_cover) cover = gp_cover_new(preview->book, gp_plan_length(preview->plan), error);
    return cover ? gp_cover_view(cover, front_only, dpi_for(preview, pixels), error) : NULL;
}

bool gp_preview_preflight(const gp_call *call, const gp_book_request *request, gp_error *error)
{
    gp_book_request rehearsal = *request;
    if (!begin_rehearsal(&rehearsal.publisher, GP_FILE_PDF, error))
        return false;
    int proofs;
    bool passes = gp_make_book(call, &rehearsal, &proofs, error);
    end_rehearsal(&rehearsal.publisher);
    return passes;
}

typedef struct {
    gp_drawing_visit *visit;
    void *context;
} drawing_visitor;

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void visit_drawings(void *context, const gp_edition *edition, const char *folder)
{
    const drawing_visitor *visitor = context;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, "-panel.svg") || g_str_has_suffix(name, "-box.svg"))
            g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_texts);
    for (unsigned i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        char *text;
        size_t size;
        if (!g_file_get_contents(path, &text, &size, NULL))
            continue;
        g_autoptr(GBytes) svg = g_bytes_new_take(text, size);
        visitor->visit(visitor->context, edition->name, names->pdata[i], svg);
    }
}

bool gp_preview_week(const gp_call *call, const gp_weeks_request *request, gp_drawing_visit *visit,
                     void *context, gp_error *error)
{
    gp_weeks_request rehearsal = *request;
    if (!begin_rehearsal(&rehearsal.publisher, GP_FILE_SVG, error))
        return false;
    rehearsal.weeks = 1;
    rehearsal.publisher.edition_written = visit_drawings;
    drawing_visitor visitor = {visit, context};
    rehearsal.publisher.context = &visitor;
    int proofs;
    bool done = gp_make_weeks(call, &rehearsal, &proofs, error);
    end_rehearsal(&rehearsal.publisher);
    return done;
}

bool gp_preview_days(const char *template, gp_day first, gp_day last, gp_day_visit *visit,
                     void *context, gp_error *error)
{
    g_autoptr(gp_template) settings = gp_template_load(&gp_week_template, template, NULL, error);
    g_autoptr(gp_schedule) schedule = settings ? gp_schedule_read(settings, error) : NULL;
    for (gp_day day = first; schedule && day <= last; day++)
        for (unsigned i = 0; i < schedule->features->len; i++) {
            const gp_feature *feature = schedule->features->pdata[i];
            if (gp_schedule_count(schedule, feature, day))
                visit(context, day, feature->name, gp_feature_line(feature, day)->setting->value);
        }
    return schedule != NULL;
}
