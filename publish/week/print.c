#include "publish/week/print.h"

#include "base/memory.h"
#include "base/pool.h"

static const gp_medium media[] = {
    [GP_FILE_PDF] = GP_MEDIUM_PDF,
    [GP_FILE_EPS] = GP_MEDIUM_EPS,
    [GP_FILE_SVG] = GP_MEDIUM_SVG,
    [GP_FILE_PNG] = GP_MEDIUM_PNG,
};

typedef struct {
    char *stem;
    GPtrArray *pages;
    gp_file_type type;
} file;

struct gp_print_run {
    const gp_publisher *publisher;
    const gp_week_look *look;
    gp_folder *folder;
    GArray *files;
    unsigned started, finished;
    GAsyncQueue *idle_fonts; /* one set for each thread */
    gp_error *error;
};

typedef struct {
    const file *file;
    const char *path; /* NULL if the job has failed */
    gp_output output;
    gp_error error;
} job;

static void clear_file(void *item)
{
    file *f = item;
    g_free(f->stem);
    g_ptr_array_unref(f->pages);
}

gp_print_run *gp_print_run_new(const gp_publisher *publisher, const gp_week_look *look,
                               gp_folder *folder)
{
    gp_print_run *run = g_new(gp_print_run, 1);
    *run = (gp_print_run){
        .publisher = publisher,
        .look = look,
        .folder = folder,
        .files = g_array_new(FALSE, FALSE, sizeof(file)),
        .idle_fonts = g_async_queue_new_full((GDestroyNotify)gp_fonts_free),
    };
    g_array_set_clear_func(run->files, clear_file);
    return run;
}

void gp_print_run_free(gp_print_run *run)
{
    g_array_unref(run->files);
    g_async_queue_unref(run->idle_fonts);
    g_free(run);
}

void gp_print_run_add(gp_print_run *run, const char *stem, GPtrArray *pages, gp_file_types formats)
{
    for (unsigned i = 0; run->publisher->dry_run && i < pages->len; i++)
        gp_sheet_mark_proof(pages->pdata[i]);
    for (int type = 0; type < GP_LENGTH(media); type++)
        if (gp_file_types_have(formats, type))
            g_array_append_vals(run->files, &(file){g_strdup(stem), g_ptr_array_ref(pages), type},
                                1);
    g_ptr_array_unref(pages);
}

static bool produce(void *buffer, void *context)
{
    gp_print_run *run = context;
    job *j = buffer;
    if (run->started == run->files->len)
        return false;
    j->file = &g_array_index(run->files, file, run->started++);
    g_autofree char *name = g_strconcat(j->file->stem, ".", gp_file_type_name(j->file->type), NULL);
    j->path = gp_folder_file(run->folder, name, &j->error);
    j->output = gp_output_read(run->look->template, media[j->file->type]);
    j->output.press.title = j->file->stem;
    j->output.press.language = gp_wording_language(run->look->wording);
    return true;
}

static void work(void *buffer, void *context)
{
    gp_print_run *run = context;
    job *j = buffer;
    gp_fonts *fonts = g_async_queue_pop(run->idle_fonts);
    if (j->path && !gp_sheets_save((gp_sheet *const *)j->file->pages->pdata,
                                   (int)j->file->pages->len, &j->output, fonts, j->path, &j->error))
        j->path = NULL;
    g_async_queue_push(run->idle_fonts, fonts);
}

static bool consume(void *buffer, void *context)
{
    gp_print_run *run = context;
    const job *j = buffer;
    gp_progress_advance(run->publisher->progress, "Writing files", ++run->finished,
                        run->files->len);
    if (!j->path)
        *run->error = j->error;
    return j->path && gp_progress_check(run->publisher->progress, run->error);
}

bool gp_print_run_write(gp_print_run *run, gp_error *error)
{
    enum { MOST_THREADS = 8 }; /* each costs a set of fonts, and a week has few files */
    int threads = CLAMP(run->publisher->threads, 1, MOST_THREADS);
    for (int i = 0; i < threads; i++)
        g_async_queue_push(run->idle_fonts, gp_fonts_copy(run->look->fonts));
    run->error = error;
    return gp_pool_run(&(gp_pool_plan){sizeof(job), produce, work, consume, NULL}, threads, run);
}
