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

typedef struct easel {
    const gp_plan *plan;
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
    at->plan = work->plan;
    at->painting = &g_array_index(work->paintings, gp_painting, work->started++);
    return true;
}

static void write_file(void *job, G_GNUC_UNUSED void *context)
{
    easel *at = job;
    const gp_book *book = at->plan->book;
    const gp_template *template = book->template;
    gp_output output = gp_output_read(template, at->painting->medium);
    if (book->printer.colour &&
        !gp_setting_of(template, &GP_SETTINGS(template, gp_output)->pixels)->is_users)
        output.pixels = GP_PIXELS_COLOUR;
    g_autoptr(gp_canvas) canvas =
        gp_canvas_new(&output, book->fonts, at->painting->size, &at->error);
    if (canvas)
        at->painting->paint(at->plan, canvas, at->painting);
    at->written = canvas && gp_folder_save(at->painting->path, gp_canvas_finish(canvas, &at->error),
                                           &at->error);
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

bool gp_paintings_write(const gp_publisher *publisher, const gp_plan *plan, const GArray *paintings,
                        gp_error *error)
{
    static const gp_pool_plan pool = {sizeof(easel), set_up, write_file, take_down, NULL};
    studio work = {.publisher = publisher, .plan = plan, .paintings = paintings, .error = error};
    return gp_pool_run(&pool, publisher->threads, &work);
}
