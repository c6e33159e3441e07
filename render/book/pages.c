#include "render/book/pages.h"

#include "render/book/cards.h"
#include "render/book/front.h"
#include "render/book/openers.h"
#include "render/book/ornaments.h"

static void paint_text(gp_canvas *canvas, gp_box box, const void *text)
{
    gp_item_paint(canvas, text, (gp_point){box.x, box.y});
}

static void add_text_page(gp_item *body, const gp_plan *plan, int number)
{
    gp_figure text = {paint_text, .subject = gp_plan_page(plan, number)->text};
    gp_add_figure(body, &text, .flex = 1);
}

static void paint_empty_grid(gp_canvas *canvas, gp_box box, const void *style)
{
    gp_puzzle empty;
    gp_puzzle_init(&empty, GP_CLASSIC);
    gp_grid_style faint = *(const gp_grid_style *)style;
    faint.line_colour = gp_tint(0.5);
    gp_grid_draw(canvas, &faint, &(gp_grid_view){.puzzle = &empty}, (gp_point){box.x, box.y},
                 box.width);
}

/* An empty grid, for starting a puzzle afresh, and lines to write on. */
static void add_notes_page(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    gp_size room = gp_plan_room(plan);
    gp_figure grid = {paint_empty_grid, &book->grid, .aspect = 1};
    gp_add_space(body, book->em, 0);
    gp_add_figure(body, &grid, .width = MIN(0.72 * room.width, 0.48 * room.height), .across = 0.5,
                  .after = book->em);
    gp_add_writing_lines(body, book);
}

/* The chapter is at the outer edge, where a reader leafs for it, and the book at the inner. */
static void add_running_head(gp_item *head, const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    double size = book->type[GP_TYPE_SMALL].size;
    gp_item *row = gp_add_row(head, .height = 0.85 * size, .reversed = number % 2);
    gp_add_line(row, &book->type[GP_TYPE_SMALL_STRONG], gp_plan_page(plan, number)->head,
                .most_width = 0.6 * gp_plan_room(plan).width, .elides = true);
    gp_add_space(row, 2 * book->em, 1);
    gp_add_line(row, &book->type[GP_TYPE_SMALL], book->short_title, .elides = true);
    gp_add_rule(head, &book->faint_rule, .before = 0.25 * size + 3);
}

static const struct {
    void (*add)(gp_item *body, const gp_plan *plan, int number);
    bool numbered;
} kinds[GP_PAGE_KIND_COUNT] = {
    [GP_PAGE_TITLE] = {gp_add_title_page, false},
    [GP_PAGE_COPYRIGHT] = {gp_add_copyright_page, false},
    [GP_PAGE_DEDICATION] = {gp_add_dedication_page, false},
    [GP_PAGE_OPENER] = {gp_add_section_opener, true},
    [GP_PAGE_ANSWERS_OPENER] = {gp_add_answers_opener, true},
    [GP_PAGE_TEXT] = {add_text_page, true},
    [GP_PAGE_PUZZLES] = {gp_add_puzzle_page, true},
    [GP_PAGE_ANSWERS] = {gp_add_answer_page, true},
    [GP_PAGE_NOTES] = {add_notes_page, true},
};

/* The title of the chapter that begins on a page, if it should have a bookmark. */
static const char *bookmark_of(const gp_plan *plan, int number)
{
    for (guint i = 0; plan->book->settings->page.links && i < plan->entries->len; i++)
        if (g_array_index(plan->entries, gp_contents_entry, i).page == number)
            return g_array_index(plan->entries, gp_contents_entry, i).title;
    return NULL;
}

/* All that lies inside the margins. */
static gp_item *new_page(const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    const gp_page *page = gp_plan_page(plan, number);
    gp_box frame = gp_plan_frame(plan, number), room = gp_plan_body(plan, number);
    gp_item *whole =
        gp_overlay_new(book->fonts, .bookmark = bookmark_of(plan, number), .fills = true);
    if (book->proof)
        gp_add_proof_mark(whole);
    gp_item *parts = gp_add_column(whole, .fills = true);
    gp_item *head = gp_add_column(parts, .height = room.y - frame.y);
    if (page->head)
        add_running_head(head, plan, number);
    gp_item *body = gp_column_new(book->fonts, 0);
    if (kinds[page->kind].add)
        kinds[page->kind].add(body, plan, number);
    gp_item_append(parts, body)->options.height = room.height;
    const gp_text_style *folio = &book->type[GP_TYPE_SMALL_STRONG];
    gp_item *foot = gp_add_row(parts, .flex = 1, .pad.bottom = 0.25 * folio->size, .fills = true,
                               .reversed = number % 2);
    if (kinds[page->kind].numbered)
        gp_add_line(foot, folio, gp_number_text(number, 0).text, 0);
    return whole;
}

void gp_draw_page(const gp_plan *plan, gp_canvas *canvas, int number)
{
    gp_box frame = gp_plan_frame(plan, number);
    g_autoptr(gp_item) page = new_page(plan, number);
    gp_set_or_fail(canvas, page, (gp_size){frame.width, frame.height});
    gp_item_paint(canvas, page, (gp_point){frame.x, frame.y});
}

GBytes *gp_page_make(const gp_plan *plan, int number, const gp_output *output, gp_error *error)
{
    if (number < 1 || number > gp_plan_length(plan)) {
        gp_error_set(error, GP_ERROR_NOT_FOUND, "the book has pages 1 to %d", gp_plan_length(plan));
        return NULL;
    }
    g_autoptr(gp_canvas) canvas = gp_canvas_new(output, plan->book->fonts, plan->book->trim, error);
    if (!canvas)
        return NULL;
    gp_draw_page(plan, canvas, number);
    return gp_canvas_finish(canvas, error);
}
