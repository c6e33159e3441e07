#include "render/book/cards.h"

#include "draw/grid/parts.h"
#include "render/book/ornaments.h"

#include <stdlib.h>

void gp_book_draw_puzzle(const gp_book *book, gp_canvas *canvas, int puzzle, gp_point corner,
                         double side)
{
    gp_book_look look;
    gp_digits candidates[GP_MAX_CELLS];
    gp_book_look_up(book, puzzle, &look);
    if (book->puzzles[puzzle].section->pencil_marks) {
        gp_grid_pencil_marks(look.view.puzzle, candidates);
        look.view.candidates = candidates;
    }
    gp_grid_draw(canvas, &book->grid, &look.view, corner, side);
}

void gp_book_draw_answer(const gp_book *book, gp_canvas *canvas, int puzzle, gp_point corner,
                         double side)
{
    gp_book_look look;
    gp_book_look_up(book, puzzle, &look);
    look.view.answers = book->puzzles[puzzle].record->solution;
    look.view.omit_cages = side < gp_grid_least_side(&book->grid, look.view.puzzle->shape, 0);
    gp_grid_draw(canvas, &book->grid, &look.view, corner, side);
}

/* One puzzle's card, while it is drawn. */
typedef struct card {
    const gp_plan *plan;
    const gp_book *book;
    gp_canvas *canvas;
    int puzzle;
    gp_box grid;
} card;

static double draw_line(const card *at, gp_type_role role, gp_align align, const char *text,
                        gp_point point)
{
    gp_text_style style = at->book->type[role];
    style.align = align;
    return gp_text_draw_line(at->canvas, &style, text, point);
}

/* The built-in phrases fit, but a user's own may not. */
static void require_room(const card *at, double needed, double room)
{
    if (needed <= room)
        return;
    gp_error error;
    gp_error_set(&error, GP_ERROR_FAILED,
                 "the captions of puzzle %d need %s and have %s: shorten their wording, or lower "
                 "type.size or the number of grids a page",
                 at->puzzle + 1, gp_length_text(needed).text, gp_length_text(room).text);
    gp_canvas_fail(at->canvas, &error);
}

/* Returns the width. A page of 0 draws nothing. */
static double draw_reference(const card *at, const char *phrase, int page, gp_align align,
                             gp_point point)
{
    if (page == 0)
        return 0;
    double size = at->book->type[GP_TYPE_SMALL].size;
    g_autofree char *text = gp_book_count(at->book, phrase, page);
    double width = draw_line(at, GP_TYPE_SMALL, align, text, point);
    double left = point.x - (align == GP_ALIGN_RIGHT ? width : 0);
    gp_book_link(at->book, at->canvas, (gp_box){left, point.y - size, width, 1.3 * size}, page);
    return width;
}

static void draw_qr(const card *at, gp_point corner)
{
    const gp_book *book = at->book;
    if (book->qr_side == 0)
        return;
    const char *id = book->puzzles[at->puzzle].record->keys.id;
    g_autofree char *url = gp_placeholders_fill(
        gp_template_text(book->template, "book.url"),
        (const char *const[]){"number", gp_number_text(at->puzzle + 1, 0).text, "id", id, NULL});
    gp_draw_qr(at->canvas, url, corner, book->qr_side);
    if (gp_template_boolean(book->template, "page.links"))
        gp_canvas_link_url(at->canvas, (gp_box){corner.x, corner.y, book->qr_side, book->qr_side},
                           url);
}

static int compare_letters(const void *a, const void *b)
{
    return strcmp(a, b);
}

/* A Wordoku's letters are sorted, so as not to give the word away. */
static void draw_symbol_strip(const card *at)
{
    const gp_book *book = at->book;
    gp_book_look look;
    gp_book_look_up(book, at->puzzle, &look);
    int count = look.view.puzzle->shape->digits;
    double height = gp_symbol_strip_height(book, book->puzzles[at->puzzle].section);
    gp_box strip = {at->grid.x, at->grid.y + at->grid.height + 0.2 * height, at->grid.width,
                    0.8 * height};
    qsort(look.symbols.text, count, sizeof look.symbols.text[0], compare_letters);
    gp_draw_fill(at->canvas, strip, 2, book->tint);
    strip.width /= count;
    for (int i = 0; i < count; i++, strip.x += strip.width) {
        if (look.symbols.figures)
            gp_figure_draw(at->canvas, i + 1, gp_box_centre(strip), 1.15 * book->em, 0, GP_BLACK);
        else
            gp_draw_centred(at->canvas, book->type[GP_TYPE_STRONG], look.symbols.text[i], strip);
    }
}

/* A line to write a time on, which ends at `right`. */
static void draw_your_time(const card *at, gp_point start, double right)
{
    const gp_book *book = at->book;
    double gap = 0.4 * book->em;
    double width =
        draw_line(at, GP_TYPE_SMALL, GP_ALIGN_LEFT, gp_book_text(book, "puzzle.your_time"), start);
    require_room(at, width + gap, right - start.x);
    gp_draw_rule(at->canvas, &book->faint_rule, (gp_point){start.x + width + gap, start.y + 1},
                 MIN(6 * book->em, right - start.x - width - gap));
}

/* Right-aligned pips, after the grade's name if the room allows. Returns the width. */
static double draw_grade(const card *at, gp_point right, double room)
{
    const gp_book *book = at->book;
    gp_grade grade = book->puzzles[at->puzzle].record->difficulty.grade;
    const char *name = gp_wording_grade(book->wording, grade);
    double pip = book->type[GP_TYPE_SMALL].size * 0.9;
    double width = gp_pips_width(pip) + 0.6 * pip;
    gp_draw_pips(book, at->canvas, (gp_point){right.x - gp_pips_width(pip), right.y}, pip, grade);
    if (width + gp_text_measure(book->fonts, &book->type[GP_TYPE_SMALL_STRONG], name, 0).width +
            pip >
        room)
        return width;
    return width + draw_line(at, GP_TYPE_SMALL_STRONG, GP_ALIGN_RIGHT, name,
                             (gp_point){right.x - width, right.y});
}

static void draw_header(const card *at)
{
    const gp_book *book = at->book;
    gp_point left = {at->grid.x, at->grid.y - 6};
    gp_text_style number = book->type[GP_TYPE_NUMBER];
    number.size = MAX(book->em, MIN(number.size, at->grid.width / 12));
    double width =
        gp_text_draw_line(at->canvas, &number, gp_number_text(at->puzzle + 1, 0).text, left);
    draw_grade(at, (gp_point){left.x + at->grid.width, left.y}, at->grid.width - width);
}

static void draw_footer(const card *at, double top)
{
    const gp_book *book = at->book;
    const gp_whereabouts *pages = &at->plan->whereabouts[at->puzzle];
    double size = book->type[GP_TYPE_SMALL].size;
    double left = at->grid.x;
    double right = left + at->grid.width;
    draw_qr(at, (gp_point){right - book->qr_side, top + 0.7 * size});
    right -= book->qr_side > 0 ? book->qr_side + book->em : 0;

    double upper = top + 1.55 * size;
    double lower = top + 3.1 * size;
    double answer = draw_reference(at, "puzzle.answer", pages->answer, GP_ALIGN_RIGHT,
                                   (gp_point){right, upper});
    double hint =
        draw_reference(at, "puzzle.hint", pages->hint, GP_ALIGN_RIGHT, (gp_point){right, lower});
    int minutes = gp_book_time_to_beat(book, at->puzzle);
    double width = 0;
    if (minutes > 0) {
        g_autofree char *time = gp_book_count(book, "puzzle.minutes", minutes);
        width = draw_line(at, GP_TYPE_SMALL, GP_ALIGN_LEFT,
                          gp_book_text(book, "puzzle.time_to_beat"), (gp_point){left, upper}) +
                0.35 * size;
        width += draw_line(at, GP_TYPE_SMALL_STRONG, GP_ALIGN_LEFT, time,
                           (gp_point){left + width, upper});
    }
    require_room(at, width + 0.5 * size + answer, right - left);
    if (gp_template_boolean(book->template, "puzzles.times"))
        draw_your_time(at, (gp_point){left, minutes > 0 ? lower : upper},
                       right - (minutes > 0 ? hint : answer) - size);
}

/* The number and the grade hang from the grid's top, and the rest stands on its foot. */
static void draw_column(const card *at, gp_box column)
{
    const gp_book *book = at->book;
    const gp_whereabouts *pages = &at->plan->whereabouts[at->puzzle];
    gp_grade grade = book->puzzles[at->puzzle].record->difficulty.grade;
    double size = book->type[GP_TYPE_SMALL].size;
    gp_draw_bar(at->canvas, (gp_point){column.x, column.y}, column.width);
    gp_point pen = {column.x, column.y + size + 0.8 * book->type[GP_TYPE_NUMBER].size};
    draw_line(at, GP_TYPE_NUMBER, GP_ALIGN_LEFT, gp_number_text(at->puzzle + 1, 0).text, pen);
    pen.y += 2 * size;
    double widest = draw_line(at, GP_TYPE_SMALL_STRONG, GP_ALIGN_LEFT,
                              gp_wording_grade(book->wording, grade), pen);
    pen.y += 1.5 * size;
    gp_draw_pips(book, at->canvas, pen, size, grade);
    draw_qr(at, (gp_point){pen.x, pen.y + size});

    pen.y = column.y + column.height - 0.25 * size;
    double width = draw_reference(at, "puzzle.answer", pages->answer, GP_ALIGN_LEFT, pen);
    widest = MAX(widest, width);
    pen.y -= pages->hint ? 1.4 * size : 0;
    width = draw_reference(at, "puzzle.hint", pages->hint, GP_ALIGN_LEFT, pen);
    widest = MAX(widest, width);
    if (gp_template_boolean(book->template, "puzzles.times")) {
        pen.y -= 1.9 * size;
        gp_draw_rule(at->canvas, &book->faint_rule, pen, column.width);
        pen.y -= 2.2 * size;
        width = draw_line(at, GP_TYPE_SMALL, GP_ALIGN_LEFT, gp_book_text(book, "puzzle.your_time"),
                          pen);
        widest = MAX(widest, width);
    }
    int minutes = gp_book_time_to_beat(book, at->puzzle);
    if (minutes > 0) {
        g_autofree char *time = gp_book_count(book, "puzzle.minutes", minutes);
        pen.y -= 2.2 * size;
        draw_line(at, GP_TYPE_STRONG, GP_ALIGN_LEFT, time, pen);
        pen.y -= 1.5 * size;
        width = draw_line(at, GP_TYPE_SMALL, GP_ALIGN_LEFT,
                          gp_book_text(book, "puzzle.time_to_beat"), pen);
        widest = MAX(widest, width);
    }
    require_room(at, widest, column.width);
}

static void draw_compact_captions(const card *at, double foot)
{
    const gp_book *book = at->book;
    const gp_whereabouts *pages = &at->plan->whereabouts[at->puzzle];
    double size = book->type[GP_TYPE_SMALL].size;
    gp_point pen = {at->grid.x, at->grid.y - 4};
    double right = at->grid.x + at->grid.width;
    pen.x +=
        draw_line(at, GP_TYPE_STRONG, GP_ALIGN_LEFT, gp_number_text(at->puzzle + 1, 0).text, pen) +
        size / 2;
    int minutes = gp_book_time_to_beat(book, at->puzzle);
    g_autofree char *time = gp_book_count(book, "puzzle.minutes", minutes);
    pen.x += minutes > 0 ? draw_line(at, GP_TYPE_SMALL, GP_ALIGN_LEFT, time, pen) : 0;
    require_room(at, draw_grade(at, (gp_point){right, pen.y}, right - pen.x), right - pen.x);

    draw_qr(at, (gp_point){right - book->qr_side, foot + 0.7 * size});
    right -= book->qr_side > 0 ? book->qr_side + book->em : 0;
    pen = (gp_point){at->grid.x, foot + 1.15 * size};
    double width = draw_reference(at, "puzzle.hint", pages->hint, GP_ALIGN_LEFT, pen);
    width += draw_reference(at, "puzzle.answer", pages->answer, GP_ALIGN_RIGHT,
                            (gp_point){right, pen.y});
    require_room(at, width, right - pen.x);
}

/* A column of captions goes towards the spine, since it is hard to write there. */
static void draw_card(card *at, const gp_arrangement *arrangement, gp_box box, bool right_hand)
{
    const gp_book *book = at->book;
    double side = arrangement->side;
    double gap = gp_caption_gap(book);
    double strip = gp_symbol_strip_height(book, book->puzzles[at->puzzle].section);
    at->grid = (gp_box){box.x + (right_hand ? box.width - side : 0), box.y + arrangement->header,
                        side, side};
    if (arrangement->captions == GP_CAPTIONS_BESIDE) {
        draw_column(at, (gp_box){box.x + (right_hand ? 0 : side + gap), box.y,
                                 box.width - side - gap, side});
    } else if (arrangement->captions == GP_CAPTIONS_COMPACT) {
        draw_compact_captions(at, at->grid.y + side + strip);
    } else {
        draw_header(at);
        draw_footer(at, at->grid.y + side + strip);
    }
    gp_book_draw_puzzle(book, at->canvas, at->puzzle, (gp_point){at->grid.x, at->grid.y}, side);
    if (strip > 0)
        draw_symbol_strip(at);
}

void gp_draw_puzzle_page(const gp_plan *plan, gp_canvas *canvas, int number)
{
    const gp_book *book = plan->book;
    const gp_page *page = gp_plan_page(plan, number);
    gp_box body = gp_plan_body(plan, number);
    gp_box box = body;
    for (int i = 0; i < page->count; i++) {
        box = gp_arrangement_card(book, &page->arrangement, body, i);
        draw_card(&(card){plan, book, canvas, .puzzle = page->first + i}, &page->arrangement, box,
                  number % 2);
    }
    double foot = box.y + box.height + book->em;
    gp_box spare = {body.x, foot, body.width, body.y + body.height - foot};
    if (spare.height > body.height / 7)
        gp_draw_writing_lines(book, canvas, spare);
}

void gp_draw_answer_page(const gp_plan *plan, gp_canvas *canvas, int number)
{
    const gp_book *book = plan->book;
    const gp_page *page = gp_plan_page(plan, number);
    gp_box body = gp_plan_body(plan, number);
    for (int puzzle = page->first; puzzle < page->first + page->count; puzzle++) {
        gp_box box = plan->whereabouts[puzzle].answer_card;
        box.x += body.x;
        box.y += body.y;
        card at = {plan, book, canvas, puzzle,
                   .grid = {box.x, box.y + box.height - box.width, box.width, box.width}};
        double baseline = at.grid.y - 4;
        double width =
            draw_line(&at, GP_TYPE_STRONG, GP_ALIGN_LEFT, gp_number_text(at.puzzle + 1, 0).text,
                      (gp_point){box.x, baseline});
        width += draw_reference(&at, "answers.puzzle", plan->whereabouts[at.puzzle].puzzle,
                                GP_ALIGN_RIGHT, (gp_point){box.x + box.width, baseline});
        require_room(&at, width, box.width);
        gp_book_draw_answer(book, canvas, at.puzzle, (gp_point){at.grid.x, at.grid.y}, box.width);
    }
}
