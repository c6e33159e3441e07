#include "render/book/cards.h"

#include "draw/grid/parts.h"
#include "render/book/ornaments.h"

#include <stdlib.h>

gp_item *gp_add_book_grid(gp_item *parent, const gp_book *book, int puzzle, bool with_answers)
{
    gp_book_look *look = gp_item_own(parent, g_new(gp_book_look, 1));
    gp_book_look_up(book, puzzle, look);
    if (with_answers) {
        look->view.answers = book->puzzles[puzzle].record->solution;
    } else if (book->puzzles[puzzle].section->pencil_marks) {
        gp_digits *candidates = gp_item_own(parent, g_new(gp_digits, GP_MAX_CELLS));
        gp_grid_pencil_marks(look->view.puzzle, candidates);
        look->view.candidates = candidates;
    }
    return gp_add_grid(parent, &book->grid, &look->view, 0);
}

/* What one puzzle's card says. */
typedef struct card {
    const gp_book *book;
    int puzzle;
    const gp_whereabouts *pages;
    double size; /* of the small type */
    int minutes;
} card;

static card card_of(const gp_plan *plan, int puzzle)
{
    const gp_book *book = plan->book;
    return (card){book, puzzle, &plan->whereabouts[puzzle], book->type[GP_TYPE_SMALL].size,
                  gp_book_time_to_beat(book, puzzle)};
}

static void add_line(gp_item *row, const card *at, gp_type_role role, const char *text)
{
    gp_add_line(row, &at->book->type[role], text, 0);
}

static void add_phrase(gp_item *row, const card *at, const char *name)
{
    add_line(row, at, GP_TYPE_SMALL, gp_book_text(at->book, name));
}

static void add_minutes(gp_item *row, const card *at, gp_type_role role)
{
    g_autofree char *time = gp_book_count(at->book, "puzzle.minutes", at->minutes);
    add_line(row, at, role, at->minutes > 0 ? time : NULL);
}

static void add_reference(gp_item *row, const card *at, const char *phrase, int page)
{
    g_autofree char *text = page > 0 ? gp_book_count(at->book, phrase, page) : NULL;
    gp_add_line(row, &at->book->type[GP_TYPE_SMALL], text,
                .link_page = gp_book_link(at->book, page));
}

static gp_item *add_qr(gp_item *parent, const card *at)
{
    const gp_book *book = at->book;
    const char *id = book->puzzles[at->puzzle].record->keys.id;
    char *url = gp_placeholders_fill(
        book->settings->book.url,
        (const char *const[]){"number", gp_number_text(at->puzzle + 1, 0).text, "id", id, NULL});
    gp_item *qr = gp_add_qr(parent, gp_item_own(parent, url), book->qr_side);
    qr->options.url = book->settings->page.links ? url : NULL;
    return qr;
}

/* The column for what stands under a grid, with any QR code at its right. */
static gp_item *add_foot(gp_item *column, const card *at)
{
    gp_item *foot = gp_add_row(column, .gap = at->book->em);
    gp_item *lines = gp_add_column(foot, .flex = 1);
    if (at->book->qr_side > 0)
        add_qr(foot, at)->options.shift.y = 0.7 * at->size;
    return lines;
}

static int compare_letters(const void *a, const void *b)
{
    return strcmp(a, b);
}

static void paint_figure(gp_canvas *canvas, gp_box box, const void *digit)
{
    gp_figure_draw(canvas, *(const int *)digit, gp_box_centre(box), box.height, 0, GP_BLACK);
}

/* The grid, and under it any letters or figures that it uses. A Wordoku's letters are sorted, so as
 * not to give the word away. */
static void add_grid(gp_item *column, const card *at)
{
    const gp_book *book = at->book;
    gp_add_book_grid(column, book, at->puzzle, false);
    double height = gp_symbol_strip_height(book, book->puzzles[at->puzzle].section);
    if (height == 0)
        return;
    gp_book_look look;
    gp_book_look_up(book, at->puzzle, &look);
    int count = look.view.puzzle->shape->digits;
    qsort(look.symbols.text, count, sizeof look.symbols.text[0], compare_letters);
    gp_item *strip = gp_add_row(column, .height = 0.8 * height, .before = 0.2 * height,
                                .fill = &book->tint, .radius = 2);
    for (int digit = 1; digit <= count; digit++) {
        gp_item *cell = gp_add_overlay(strip, .flex = 1, .fills = true);
        gp_figure figure = {paint_figure, &digit, .subject_size = sizeof digit};
        if (look.symbols.figures)
            gp_add_figure(cell, &figure, .height = 1.15 * book->em, .down = 0.5);
        else
            gp_add_centred(cell, &book->type[GP_TYPE_STRONG], look.symbols.text[digit - 1]);
    }
}

/* Ends a row with pips, after the grade's name if the room allows. */
static void add_grade(gp_item *row, const card *at)
{
    const gp_book *book = at->book;
    gp_grade grade = book->puzzles[at->puzzle].record->difficulty.grade;
    double pip = 0.9 * at->size;
    gp_add_space(row, 0, 1);
    gp_add_line(row, &book->type[GP_TYPE_SMALL_STRONG], gp_wording_grade(book->wording, grade),
                .flex = 1, .pad.left = pip, .hugs = true, .optional = true);
    gp_add_space(row, 0.6 * pip, 0);
    gp_add_pips(row, book, pip, grade);
}

/* A line to write a time on. */
static void add_your_time(gp_item *row, const card *at)
{
    const gp_book *book = at->book;
    if (!book->settings->puzzles.times)
        return;
    add_phrase(row, at, "puzzle.your_time");
    gp_add_rule(row, &book->faint_rule, .flex = 1, .most_width = 6 * book->em, .down = 1,
                .before = 0.4 * book->em, .shift.y = 1);
}

static void add_around(gp_item *whole, const card *at, const gp_arrangement *arrangement)
{
    const gp_book *book = at->book;
    gp_text_style number = book->type[GP_TYPE_NUMBER];
    number.size = MAX(book->em, MIN(number.size, arrangement->side / 12));
    gp_item *head = gp_add_row(whole, .height = arrangement->header, .pad.bottom = 6);
    gp_add_line(head, &number, gp_number_text(at->puzzle + 1, 0).text, 0);
    add_grade(head, at);
    add_grid(whole, at);
    gp_item *foot = add_foot(whole, at);
    gp_item *upper = gp_add_row(foot, .height = 1.55 * at->size, .gap = 0.35 * at->size);
    gp_item *lower = gp_add_row(foot, .height = 1.55 * at->size);
    if (at->minutes > 0) {
        add_phrase(upper, at, "puzzle.time_to_beat");
        add_minutes(upper, at, GP_TYPE_SMALL_STRONG);
    }
    add_your_time(at->minutes > 0 ? lower : upper, at);
    gp_add_space(upper, at->minutes > 0 ? at->size / 2 : at->size, 1);
    add_reference(upper, at, "puzzle.answer", at->pages->answer);
    gp_add_space(lower, at->size, 1);
    add_reference(lower, at, "puzzle.hint", at->pages->hint);
}

static void add_compact(gp_item *whole, const card *at, const gp_arrangement *arrangement)
{
    gp_item *head =
        gp_add_row(whole, .height = arrangement->header, .pad.bottom = 4, .gap = at->size / 2);
    add_line(head, at, GP_TYPE_STRONG, gp_number_text(at->puzzle + 1, 0).text);
    add_minutes(head, at, GP_TYPE_SMALL);
    add_grade(head, at);
    add_grid(whole, at);
    gp_item *foot = gp_add_row(add_foot(whole, at), .height = 1.15 * at->size);
    add_reference(foot, at, "puzzle.hint", at->pages->hint);
    gp_add_space(foot, 0, 1);
    add_reference(foot, at, "puzzle.answer", at->pages->answer);
}

/* A row whose foot lies so many sizes of the small type below the last. */
static gp_item *next_line(gp_item *column, const card *at, double sizes)
{
    return gp_add_row(column, .height = sizes * at->size);
}

/* The number and the grade hang from the grid's top, and the rest stands on its foot. */
static void add_captions(gp_item *column, const card *at)
{
    const gp_book *book = at->book;
    gp_grade grade = book->puzzles[at->puzzle].record->difficulty.grade;
    gp_add_bar(column, GP_BAR_HEIGHT, GP_BLACK);
    double drop = at->size + 0.8 * book->type[GP_TYPE_NUMBER].size - GP_BAR_HEIGHT;
    add_line(gp_add_row(column, .height = drop), at, GP_TYPE_NUMBER,
             gp_number_text(at->puzzle + 1, 0).text);
    add_line(next_line(column, at, 2), at, GP_TYPE_SMALL_STRONG,
             gp_wording_grade(book->wording, grade));
    gp_add_pips(next_line(column, at, 1.5), book, at->size, grade);
    if (book->qr_side > 0)
        add_qr(column, at)->options.before = at->size;
    gp_add_space(column, 0, 1);
    if (at->minutes > 0) {
        add_phrase(next_line(column, at, 1), at, "puzzle.time_to_beat");
        add_minutes(next_line(column, at, 1.5), at, GP_TYPE_STRONG);
    }
    if (book->settings->puzzles.times) {
        add_phrase(next_line(column, at, 2.2), at, "puzzle.your_time");
        gp_add_rule(column, &book->faint_rule, .before = 2.2 * at->size);
    }
    if (at->pages->hint)
        add_reference(next_line(column, at, 1.9), at, "puzzle.hint", at->pages->hint);
    add_reference(next_line(column, at, at->pages->hint ? 1.4 : 1.9), at, "puzzle.answer",
                  at->pages->answer);
}

/* A column of captions goes towards the spine, since it is hard to write there. */
static void add_beside(gp_item *whole, const card *at, const gp_arrangement *arrangement)
{
    gp_item *row =
        gp_add_row(whole, .gap = gp_caption_gap(at->book), .reversed = at->pages->puzzle % 2 == 0);
    add_captions(
        gp_add_column(row, .flex = 1, .height = arrangement->side, .pad.bottom = 0.25 * at->size),
        at);
    add_grid(gp_add_column(row, .width = arrangement->side), at);
}

/* The built-in phrases fit, but a user's own may not. */
static gp_item *add_card(gp_item *sheet, int puzzle, gp_box box)
{
    g_autofree char *complaint =
        g_strdup_printf("the captions of puzzle %d do not fit: shorten their wording, or "
                        "lower " GP_SETTING("type.size") " or the number of grids a page",
                        puzzle + 1);
    return gp_add_column(sheet, .width = box.width, .shift = {box.x, box.y}, .name = complaint);
}

void gp_add_puzzle_page(gp_item *body, const gp_plan *plan, int number)
{
    static void (*const adders[GP_CAPTIONS_COUNT])(gp_item *, const card *,
                                                   const gp_arrangement *) = {
        [GP_CAPTIONS_AROUND] = add_around,
        [GP_CAPTIONS_BESIDE] = add_beside,
        [GP_CAPTIONS_COMPACT] = add_compact,
    };
    const gp_book *book = plan->book;
    const gp_page *page = gp_plan_page(plan, number);
    gp_size room = gp_plan_room(plan);
    gp_item *sheet = gp_add_overlay(body, 0);
    for (int i = 0; i < page->count; i++) {
        gp_box box = gp_arrangement_card(book, &page->arrangement, room, i);
        card at = card_of(plan, page->first + i);
        adders[page->arrangement.captions](add_card(sheet, at.puzzle, box), &at,
                                           &page->arrangement);
        sheet->options.height = box.y + box.height;
    }
    if (room.height - sheet->options.height - book->em > room.height / 7)
        gp_add_writing_lines(body, book)->options.before = book->em;
}

void gp_add_answer_page(gp_item *body, const gp_plan *plan, int number)
{
    const gp_page *page = gp_plan_page(plan, number);
    gp_item *sheet = gp_add_overlay(body, 0);
    for (int puzzle = page->first; puzzle < page->first + page->count; puzzle++) {
        card at = card_of(plan, puzzle);
        gp_box box = at.pages->answer_card;
        gp_item *whole = add_card(sheet, puzzle, box);
        gp_item *head = gp_add_row(whole, .height = box.height - box.width, .pad.bottom = 4);
        add_line(head, &at, GP_TYPE_STRONG, gp_number_text(puzzle + 1, 0).text);
        gp_add_space(head, 0, 1);
        add_reference(head, &at, "answers.puzzle", at.pages->puzzle);
        gp_add_book_grid(whole, plan->book, puzzle, true);
    }
}
