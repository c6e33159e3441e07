/* A PDF's pages: one after another, or many at once. */
#include "base/pool.h"
#include "draw/canvas/state.h"

void gp_canvas_next_page(gp_canvas *canvas)
{
    if (canvas->output.medium == GP_MEDIUM_NONE)
        return;
    g_assert(canvas->output.medium == GP_MEDIUM_PDF);
    gp_canvas_end_page(canvas);
    canvas->page = gp_pdf_page_new(canvas->size, &canvas->output.press);
}

typedef struct print_run {
    gp_canvas *canvas;
    gp_page_painter *paint;
    const void *subject;
    int started, count;
} print_run;

/* Each job draws on a canvas of its own, which shares the pictures of the real one. */
typedef struct job {
    gp_canvas *canvas;
    int first, last;
} job;

static bool start_pages(void *buffer, void *context)
{
    enum { PAGES_A_JOB = 4 };
    job *next = buffer;
    print_run *run = context;
    if (run->started == run->count)
        return false;
    next->first = run->started + 1;
    next->last = run->started = MIN(run->started + PAGES_A_JOB, run->count);
    if (!next->canvas)
        next->canvas = gp_canvas_new_beside(run->canvas);
    return true;
}

static void paint_pages(void *buffer, void *context)
{
    const job *own = buffer;
    const print_run *run = context;
    for (int number = own->first; number <= own->last; number++) {
        cairo_save(own->canvas->cairo);
        own->canvas->ground = GP_WHITE;
        run->paint(own->canvas, number, run->subject);
        cairo_restore(own->canvas->cairo);
        gp_canvas_next_page(own->canvas);
    }
}

static bool gather_pages(void *buffer, void *context)
{
    gp_canvas *from = ((job *)buffer)->canvas, *to = ((print_run *)context)->canvas;
    while (from->pages->len > 0)
        g_ptr_array_add(to->pages, g_ptr_array_steal_index(from->pages, 0));
    return gp_canvas_check(from, &to->error);
}

static void release_job(void *buffer, G_GNUC_UNUSED void *context)
{
    gp_canvas_free(((job *)buffer)->canvas);
}

GBytes *gp_paint_pages(const gp_press *press, gp_fonts *fonts, gp_size size, int count, int threads,
                       gp_page_painter *paint, const void *subject, gp_error *error)
{
    static const gp_pool_plan plan = {sizeof(job), start_pages, paint_pages, gather_pages,
                                      release_job};
    g_autoptr(gp_canvas) canvas = gp_canvas_new(&(gp_output){.press = *press}, fonts, size, error);
    if (!canvas)
        return NULL;
    g_clear_pointer(&canvas->page, gp_pdf_page_free);
    gp_pool_run(&plan, threads, &(print_run){canvas, paint, subject, 0, count});
    return gp_canvas_finish(canvas, error);
}

void gp_canvas_bookmark(gp_canvas *canvas, const char *title)
{
    if (canvas->page)
        g_ptr_array_add(canvas->page->bookmarks, g_strdup(title));
}

void gp_canvas_link_page(gp_canvas *canvas, gp_box box, int page)
{
    if (canvas->page)
        gp_pdf_page_link(canvas->page, canvas->cairo, box, page, NULL);
}

void gp_canvas_link_url(gp_canvas *canvas, gp_box box, const char *url)
{
    if (canvas->page)
        gp_pdf_page_link(canvas->page, canvas->cairo, box, 0, url);
}
