#include "publish/book/painting.h"

#include "base/pool.h"

#include <string.h>

typedef struct studio {
    const gp_publisher *publisher;
    const gp_plan *plan;
    const GArray *paintings;
    guint started, done;
    gp_error *error;
} studio;

/* Fonts serve one thread, so each job draws from a shallow copy of the book that has its own. */
typedef struct easel {
    gp_book book;
    gp_plan plan;
    const gp_painting *painting;
    bool written;
    gp_error error;
} easel;

bool gp_painting_add(GArray *paintings, gp_painting painting, gp_folder *folder, const char *name,
                     gp_error *error)
{
    painting.path = gp_folder_file(folder, name, error);
    if (painting.path)
        g_array_append_val(paintings, painting);
    return painting.path;
}

int gp_painting_digits(int last)
{
    return MAX(3, (int)strlen(gp_number_text(last, 0).text));
}

static bool set_up(void *job, void *context)
{
    easel *at = job;
    studio *work = context;
    if (work->started == work->paintings->len)
        return false;
    if (!at->book.fonts) {
        at->book = *work->plan->book;
        at->book.fonts = gp_fonts_copy(at->book.fonts);
        at->plan = *work->plan;
        at->plan.book = &at->book;
    }
    at->painting = &g_array_index(work->paintings, gp_painting, work->started++);
    return true;
}

static void paint(gp_canvas *canvas, const void *job)
{
    const easel *at = job;
    at->painting->paint(&at->plan, canvas, at->painting);
}

static void write_file(void *job, G_GNUC_UNUSED void *context)
{
    easel *at = job;
    gp_output output = gp_output_read(at->book.template, at->painting->medium);
    const gp_template *template = at->book.template;
    if (at->book.printer.colour &&
        !gp_setting_of(template, &GP_SETTINGS(template, gp_output)->pixels)->is_users)
        output.pixels = GP_PIXELS_COLOUR;
    at->written = gp_paint_file(at->painting->path, &output, at->book.fonts, at->painting->size,
                                paint, at, &at->error);
}

static bool take_down(void *job, void *context)
{
    const easel *at = job;
    studio *work = context;
    if (!at->written)
        *work->error = at->error;
    gp_progress_advance(work->publisher->progress, "Drawing", ++work->done, work->paintings->len);
    return at->written && gp_progress_check(work->publisher->progress, work->error);
}

static void release(void *job, G_GNUC_UNUSED void *context)
{
    g_clear_pointer(&((easel *)job)->book.fonts, gp_fonts_free);
}

bool gp_paintings_write(const gp_publisher *publisher, const gp_plan *plan, const GArray *paintings,
                        gp_error *error)
{
    static const gp_pool_plan pool = {sizeof(easel), set_up, write_file, take_down, release};
    studio work = {.publisher = publisher, .plan = plan, .paintings = paintings, .error = error};
    return gp_pool_run(&pool, publisher->threads, &work);
}
