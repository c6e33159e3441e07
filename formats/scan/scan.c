#include "formats/scan/scan.h"

#include "formats/scan/caption.h"
#include "formats/scan/find.h"
#include "formats/scan/grid.h"
#include "formats/scan/pages.h"
#include "formats/scan/phrases.h"
#include "formats/scan/worked.h"

typedef struct scanner {
    gp_scan *scan;
    const gp_pages *pages;
    const gp_specimens *specimens;
    bool wants_captions;
    /* Of the page in hand. */
    gp_greys *page;
    GArray *lattices, *phrases;
} scanner;

/* Where a grid's digits are text, so would its caption be. */
static bool is_set_as_text(const GArray *phrases, const gp_lattice *lattice)
{
    for (unsigned i = 0; i < phrases->len; i++)
        if (gp_lattice_covers(lattice, g_array_index(phrases, gp_phrase_box, i).start, 0))
            return true;
    return false;
}

static void add_caption(scanner *run, gp_scanned *grid, const gp_lattice *lattice)
{
    gp_error *failure = &run->scan->caption_failure;
    if (!run->phrases) {
        g_autoptr(GBytes) words = gp_pages_words(run->pages, grid->page, failure);
        if (!words)
            return;
        run->phrases = gp_phrase_boxes_parse(words, run->page->width + run->page->height * I);
    }
    grid->heading = gp_caption_heading(run->phrases, run->page);
    grid->caption = gp_caption_choose(run->phrases, run->page, run->lattices, lattice);
    if (grid->caption[0] || is_set_as_text(run->phrases, lattice))
        return;
    g_autoptr(GArray) seen = gp_caption_recognise(run->page, run->lattices, lattice, failure);
    if (!seen)
        return;
    g_strfreev(grid->caption);
    grid->caption = gp_caption_choose(seen, run->page, run->lattices, lattice);
    grid->is_caption_recognised = true;
}

/* A dark page without a grid may be a screen that shows white on black. */
static GArray *find_lattices(gp_greys *page, gp_error *error)
{
    GArray *lattices = gp_lattices_find(page, error);
    if (!lattices || lattices->len > 0 || !gp_greys_invert_if_dark(page))
        return lattices;
    g_array_unref(lattices);
    return gp_lattices_find(page, error);
}

static void read_page(scanner *run, int number)
{
    gp_error error;
    g_autoptr(gp_greys) page = gp_pages_draw(run->pages, number, &error);
    g_autoptr(GArray) lattices = page ? find_lattices(page, &error) : NULL;
    if (!lattices) {
        gp_scanned failure = {GP_SCANNED_FAILURE, number, .reason = g_strdup(error.message)};
        g_array_append_val(run->scan->grids, failure);
        return;
    }
    run->page = page;
    run->lattices = lattices;
    for (unsigned i = 0; i < lattices->len; i++) {
        gp_lattice *lattice = &g_array_index(lattices, gp_lattice, i);
        gp_scanned grid;
        gp_scanned_read(&grid, run->specimens, page, lattice);
        grid.page = number;
        grid.place = i + 1;
        if (run->wants_captions && gp_scanned_is_classic(&grid))
            add_caption(run, &grid, lattice);
        g_array_append_val(run->scan->grids, grid);
    }
    g_clear_pointer(&run->phrases, g_array_unref);
}

static void clear_grid(void *grid)
{
    gp_scanned_clear(grid);
}

bool gp_scan_read(gp_scan *scan, GBytes *file, bool wants_captions, const gp_progress *progress,
                  gp_error *error)
{
    *scan = (gp_scan){.grids = g_array_new(false, false, sizeof(gp_scanned))};
    g_array_set_clear_func(scan->grids, clear_grid);
    g_autoptr(gp_pages) pages = gp_pages_open(file, error);
    g_autofree gp_specimens *specimens = pages ? gp_specimens_new(error) : NULL;
    if (!specimens)
        return false;
    scanner run = {scan, pages, specimens, .wants_captions = wants_captions};
    int count = gp_pages_count(pages);
    for (int number = 1; number <= count; number++) {
        if (!gp_progress_check(progress, error))
            return false;
        if (count > 1)
            gp_progress_advance(progress, "Reading pages", number - 1, count);
        read_page(&run, number);
        if (scan->grids->len > GP_SCAN_MOST_GRIDS)
            return gp_fail(error, "it has more than the limit of %d grids: split the file",
                           GP_SCAN_MOST_GRIDS);
    }
    gp_scanned_find_worked((gp_scanned *)(void *)scan->grids->data, scan->grids->len);
    return true;
}

void gp_scan_clear(gp_scan *scan)
{
    g_clear_pointer(&scan->grids, g_array_unref);
}
