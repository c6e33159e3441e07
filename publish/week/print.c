#include "publish/week/print.h"

#include "base/memory.h"
#include "base/pool.h"
#include "render/week/advice.h"
#include "render/week/box.h"
#include "render/week/pages.h"
#include "render/week/panel.h"
#include "render/week/proof.h"

#include <math.h>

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

typedef struct print_run {
    const gp_publisher *publisher;
    const gp_week_look *look;
    gp_folder *folder;
    GArray *files;
    unsigned started, finished;
    gp_error *error;
} print_run;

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

static print_run *print_run_new(const gp_publisher *publisher, const gp_week_look *look,
                                gp_folder *folder)
{
    print_run *run = g_new(print_run, 1);
    *run = (print_run){
        .publisher = publisher,
        .look = look,
        .folder = folder,
        .files = g_array_new(FALSE, FALSE, sizeof(file)),
    };
    g_array_set_clear_func(run->files, clear_file);
    return run;
}

static void print_run_free(print_run *run)
{
    g_array_unref(run->files);
    g_free(run);
}

/* Takes over the page. */
static gp_item *marked_as_proof(gp_item *page)
{
    gp_item *overlay = gp_overlay_new(page->fonts, 0);
    gp_add_proof_mark(overlay);
    gp_item_append(overlay, page);
    gp_item_set(overlay, (gp_size){page->box.width, INFINITY});
    return overlay;
}

static void print_run_add(print_run *run, const char *stem, GPtrArray *pages, gp_file_types formats)
{
    for (unsigned i = 0; gp_publisher_marks_proof(run->publisher) && i < pages->len; i++)
        pages->pdata[i] = marked_as_proof(pages->pdata[i]);
    for (int type = 0; type < GP_LENGTH(media); type++)
        if (gp_file_types_have(formats, type))
            g_array_append_vals(run->files, &(file){g_strdup(stem), g_ptr_array_ref(pages), type},
                                1);
    g_ptr_array_unref(pages);
}

static bool produce(void *buffer, void *context)
{
    print_run *run = context;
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
    print_run *run = context;
    job *j = buffer;
    const GPtrArray *pages = j->file->pages;
    if (j->path && !gp_folder_save(j->path,
                                   gp_items_make((gp_item *const *)pages->pdata, (int)pages->len,
                                                 &j->output, run->look->fonts, &j->error),
                                   &j->error))
        j->path = NULL;
}

static bool consume(void *buffer, void *context)
{
    print_run *run = context;
    const job *j = buffer;
    gp_progress_advance(run->publisher->progress, "Writing files", ++run->finished,
                        run->files->len);
    if (!j->path)
        *run->error = j->error;
    return j->path && gp_progress_check(run->publisher->progress, run->error);
}

static bool print_run_write(print_run *run, gp_error *error)
{
    run->error = error;
    return gp_pool_run(&(gp_pool_plan){sizeof(job), produce, work, consume, NULL},
                       run->publisher->threads, run);
}

static char *make_url(const char *pattern, const gp_edition *edition, const gp_slot *slot)
{
    char puzzle[GP_TEXT_SIZE];
    gp_puzzle_write(&slot->record.puzzle, puzzle);
    g_autofree char *publication = g_uri_escape_string(edition->publication, NULL, FALSE);
    g_autofree char *name = g_uri_escape_string(edition->name, NULL, FALSE);
    gp_label number = gp_number_text(slot->number, 0);
    const char *const pairs[] = {
        "publication", publication, "edition", name,        "slot", slot->name,
        "date",        slot->date,  "number",  number.text, "id",   slot->record.keys.id,
        "puzzle",      puzzle,      NULL,
    };
    return gp_placeholders_fill(pattern, pairs);
}

static void clear_panel(void *panel)
{
    g_free((char *)((gp_panel *)panel)->url);
}

static GArray *list_panels(const gp_edition *edition, const gp_calendar *calendar,
                           const gp_week_look *look, bool with_solutions)
{
    GArray *panels = g_array_new(FALSE, FALSE, sizeof(gp_panel));
    g_array_set_clear_func(panels, clear_panel);
    const char *url = look->settings->qr.url;
    for (int i = 0; i < (int)edition->slots->len; i++) {
        const GPtrArray *solutions = gp_calendar_solutions(calendar, i);
        gp_panel panel = {
            .puzzle = gp_calendar_puzzle(calendar, i),
            .solutions = (const gp_dated_puzzle *const *)solutions->pdata,
            .solution_count = with_solutions ? (int)solutions->len : 0,
            .url = *url ? make_url(url, edition, gp_edition_slot(edition, i)) : NULL,
        };
        g_array_append_val(panels, panel);
    }
    return panels;
}

static void add_item(print_run *run, const char *name, const char *item, gp_item *page)
{
    g_autofree char *stem = g_strconcat(name, "-", item, NULL);
    GPtrArray *pages = g_ptr_array_new_with_free_func((GDestroyNotify)gp_item_free);
    g_ptr_array_add(pages, page);
    print_run_add(run, stem, pages, run->publisher->formats);
}

static void add_solution(print_run *run, const char *slot, const gp_dated_puzzle *dated)
{
    gp_grid_view view = gp_dated_solution(dated);
    double least = gp_grid_least_side(&run->look->grid, view.puzzle->shape, GP_GRID_OMIT_CAGES);
    double width = fmax(least, gp_dated_size(dated, run->look).width);
    add_item(run, slot, "solution", gp_panel_bare(run->look, &view, width));
}

static bool add_slots(print_run *run, const gp_edition *edition, const gp_panel *panels, int count,
                      gp_error *error)
{
    const gp_week_look *look = run->look;
    g_autoptr(GPtrArray) trees = gp_panels_lay_out(look, panels, count, error);
    for (int i = 0; trees && i < count; i++) {
        const char *slot = gp_edition_slot(edition, i)->name;
        const gp_dated_puzzle *dated = panels[i].puzzle;
        double width = gp_dated_size(dated, look).width;
        gp_grid_view puzzle = gp_dated_view(dated);
        add_item(run, slot, "puzzle", gp_panel_bare(look, &puzzle, width));
        if (!dated->is_secret)
            add_solution(run, slot, dated);
        add_item(run, slot, "panel", g_steal_pointer(&trees->pdata[i]));
    }
    return trees;
}

/* The solutions that earlier folders withheld, and that are now due. */
static void add_released(print_run *run, const gp_calendar *calendar)
{
    GHashTable *released = gp_calendar_released(calendar);
    g_autoptr(GList) slots = g_list_sort(g_hash_table_get_keys(released), (GCompareFunc)g_strcmp0);
    for (const GList *slot = slots; slot; slot = slot->next)
        add_solution(run, slot->data, g_hash_table_lookup(released, slot->data));
}

static bool add_boxes(print_run *run, const gp_edition *edition, const gp_panel *panels, int count,
                      gp_error *error)
{
    for (int first = 0, end = 0; first < count; first = end) {
        const char *date = gp_edition_slot(edition, first)->date;
        while (end < count && g_str_equal(gp_edition_slot(edition, end)->date, date))
            end++;
        gp_item *box = gp_box_lay_out(run->look, panels + first, end - first,
                                      gp_publisher_marks_proof(run->publisher), error);
        if (!box)
            return gp_fail_within(error, "%s", date);
        add_item(run, date, "box", box);
    }
    return true;
}

static bool add_days(print_run *run, const gp_edition *edition, const gp_calendar *calendar,
                     gp_error *error)
{
    const gp_week_settings *settings = run->look->settings;
    g_autoptr(GArray) listed =
        list_panels(edition, calendar, run->look, settings->solution.in_panel);
    const gp_panel *panels = (const gp_panel *)listed->data;
    int count = (int)listed->len;
    if (!add_slots(run, edition, panels, count, error))
        return false;
    add_released(run, calendar);
    gp_week_advise(run->look, panels, count, run->publisher->progress);
    return settings->box.width == 0 || add_boxes(run, edition, panels, count, error);
}

static bool add_documents(print_run *run, const gp_edition *edition, const gp_calendar *calendar,
                          const gp_week_look *look, gp_error *error)
{
    g_autoptr(GArray) listed = list_panels(edition, calendar, look, true);
    const gp_panel *panels = (const gp_panel *)listed->data;
    int count = (int)listed->len;
    print_run_add(run, "proof", gp_proof_lay_out(look, edition->name, panels, count),
                  1U << GP_FILE_PDF);
    if (!look->settings->pages.columns)
        return true;
    GPtrArray *pages = gp_pages_lay_out(look, panels, count, error);
    if (pages)
        print_run_add(run, "pages", pages, 1U << GP_FILE_PDF);
    return pages != NULL;
}

bool gp_week_print(const gp_publisher *publisher, const gp_edition *edition,
                   const gp_calendar *calendar, const gp_week_look *look, gp_folder *folder,
                   gp_error *error)
{
    print_run *run = print_run_new(publisher, look, folder);
    bool is_written = add_days(run, edition, calendar, error) &&
                      add_documents(run, edition, calendar, look, error) &&
                      print_run_write(run, error);
    print_run_free(run);
    return is_written;
}
