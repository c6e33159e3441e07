#include "render/book/pages.h"

#include "render/book/cards.h"
#include "render/book/front.h"
#include "render/book/furniture.h"
#include "render/book/keepsakes.h"
#include "render/book/openers.h"
#include "render/book/ornaments.h"
#include "render/book/style.h"
#include "render/book/title.h"

static void paint_text(gp_canvas *canvas, gp_box box, const void *text)
{
    gp_item_paint(canvas, text, (gp_point){box.x, box.y});
}

static void add_text_page(gp_item *body, const gp_plan *plan, int number)
{
    gp_figure text = {paint_text, .subject = gp_plan_page(plan, number)->text};
    gp_add_figure(body, &text, .flex = 1);
}

typedef struct scrap {
    gp_grid_style style;
    const gp_shape *shape;
} scrap;

static void paint_scrap(gp_canvas *canvas, gp_box box, const void *subject)
{
    const scrap *drawn = subject;
    gp_puzzle empty;
    gp_puzzle_init(&empty, drawn->shape);
    gp_grid_draw(canvas, &drawn->style, &(gp_grid_view){.puzzle = &empty}, (gp_point){box.x, box.y},
                 box.width);
}

/* Classic, unless the puzzles before this page, or else the first, are a child's small grids. */
static const gp_shape *scrap_shape(const gp_plan *plan, int number)
{
    while (number > 0 && gp_plan_page(plan, number)->kind != GP_PAGE_PUZZLES)
        number--;
    const gp_shape *shape =
        plan->book->puzzles[number ? gp_plan_page(plan, number)->first : 0].shape;
    return shape->side < GP_CLASSIC->side && !shape->kinds[0] ? shape : GP_CLASSIC;
}

/* An empty grid, for starting a puzzle afresh, and lines to write on. */
static void add_notes_page(gp_item *body, const gp_plan *plan, int number)
{
    const gp_book *book = plan->book;
    gp_size room = gp_plan_room(plan);
    scrap drawn = {book->grid, scrap_shape(plan, number)};
    drawn.style.line_colour = gp_colour_tint(drawn.style.line_colour, 0.5);
    gp_figure grid = {paint_scrap, &drawn, sizeof drawn, .aspect = 1};
    gp_add_space(body, book->em, 0);
    gp_add_figure(body, &grid, .width = MIN(0.72 * room.width, 0.48 * room.height), .across = 0.5,
                  .after = book->em);
    gp_add_writing_lines(body, book);
    gp_add_space(body, book->em, 0);
}

static void (*const adders[GP_PAGE_KIND_COUNT])(gp_item *body, const gp_plan *plan, int number) = {
    [GP_PAGE_TITLE] = gp_add_title_page,
    [GP_PAGE_COPYRIGHT] = gp_add_copyright_page,
    [GP_PAGE_DEDICATION] = gp_add_dedication_page,
    [GP_PAGE_OWNER] = gp_add_owner_page,
    [GP_PAGE_CERTIFICATE] = gp_add_certificate,
    [GP_PAGE_OPENER] = gp_add_section_opener,
    [GP_PAGE_ANSWERS_OPENER] = gp_add_answers_opener,
    [GP_PAGE_TEXT] = add_text_page,
    [GP_PAGE_PUZZLES] = gp_add_puzzle_page,
    [GP_PAGE_ANSWERS] = gp_add_answer_page,
    [GP_PAGE_NOTES] = add_notes_page,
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
    gp_box frame = gp_plan_frame(plan, number);
    gp_box room = (gp_is_display_page(page) ? gp_plan_display : gp_plan_body)(plan, number);
    gp_item *whole =
        gp_overlay_new(book->fonts, .bookmark = bookmark_of(plan, number), .fills = true);
    if (book->proof)
        gp_add_proof_mark(whole);
    gp_add_furniture(whole, plan, number);
    gp_item *body =
        gp_add_column(whole, .width = room.width, .shift = {room.x - frame.x, room.y - frame.y});
    if (adders[page->kind])
        adders[page->kind](body, plan, number);
    body->options.height = room.height;
    return whole;
}

/* Whose colour a page takes. */
static int section_of(const gp_plan *plan, int number)
{
    const gp_page *page = gp_plan_page(plan, number);
    if (page->kind == GP_PAGE_PUZZLES)
        return (int)(plan->book->puzzles[page->first].section - plan->book->sections);
    return page->kind == GP_PAGE_OPENER ? page->first : 0;
}

void gp_draw_page(const gp_plan *plan, gp_canvas *canvas, int number)
{
    gp_book book = *plan->book;
    gp_plan coloured = *plan;
    coloured.book = &book;
    gp_book_take_colour(&book, section_of(plan, number));
    gp_box frame = gp_plan_frame(plan, number);
    g_autoptr(gp_item) page = new_page(&coloured, number);
    gp_set_or_fail(canvas, page, (gp_size){frame.width, frame.height});
    gp_draw_background(plan, canvas, number);
    gp_item_paint(canvas, page, (gp_point){frame.x, frame.y});
}

GBytes *gp_page_make(const gp_plan *plan, int number, const gp_output *output, gp_error *error)
{
    if (number < 1 || number > gp_plan_length(plan)) {
        gp_error_set(error, GP_ERROR_NOT_FOUND, "the book has pages 1 to %d", gp_plan_length(plan));
        return NULL;
    }
    /* A black interior shows its pictures in grey, as they will print. */
    gp_output shown = *output;
    if (!plan->book->printer.colour && shown.pixels == GP_PIXELS_COLOUR)
        shown.pixels = GP_PIXELS_GREY;
    g_autoptr(gp_canvas) canvas = gp_canvas_new(&shown, plan->book->fonts, plan->book->trim, error);
    if (!canvas)
        return NULL;
    gp_draw_page(plan, canvas, number);
    return gp_canvas_finish(canvas, error);
}
