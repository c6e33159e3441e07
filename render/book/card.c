#include "render/book/card.h"

#include "draw/grid/parts.h"
#include "render/book/ornaments.h"
#include "render/book/texts.h"

gp_card gp_card_of(const gp_plan *plan, int puzzle)
{
    const gp_book *book = plan->book;
    return (gp_card){book,
                     puzzle,
                     &plan->whereabouts[puzzle],
                     book->type[GP_TYPE_SMALL].size,
                     gp_book_time_to_beat(book, puzzle),
                     gp_plan_room(plan)};
}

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
    gp_colour paper = GP_WHITE;
    bool has_background = gp_theme_has(&book->theme, GP_ART_BACKGROUND);
    return gp_add_grid(parent, &book->grid, &look->view, .fill = has_background ? &paper : NULL);
}

static void paint_figure(gp_canvas *canvas, gp_box box, const void *digit)
{
    gp_figure_draw(canvas, *(const int *)digit, gp_box_centre(box), box.height, 0, GP_BLACK);
}

/* A child who would rather not draw it can write its number. */
static void add_keyed_picture(gp_item *cell, const gp_book *book, const gp_picture *picture,
                              int digit)
{
    gp_item *pair =
        gp_add_row(cell, .hugs = true, .across = 0.5, .down = 0.5, .gap = 0.25 * book->em);
    gp_add_art(pair, (gp_shown_art){.picture = picture}, .most_height = 1.9 * book->em,
               .most_width = 1.9 * book->em, .flex = 1, .down = 0.5);
    gp_add_text(pair, &book->type[GP_TYPE_SMALL_STRONG], gp_number_text(digit, 0).text, .down = 0.5,
                .trimmed = true);
}

/* A Wordoku's letters are sorted, so as not to give the word away. */
static void add_symbol_strip(gp_item *column, const gp_card *at)
{
    const gp_book *book = at->book;
    double height = gp_symbol_strip_height(book, book->puzzles[at->puzzle].section);
    if (height == 0)
        return;
    gp_book_look look;
    gp_book_look_up(book, at->puzzle, &look);
    int count = look.view.puzzle->shape->digits;
    uint8_t order[GP_MAX_DIGITS];
    gp_symbols_order(&look.symbols, count, order);
    gp_item *strip = gp_add_row(column, .height = 0.8 * height, .before = 0.2 * height,
                                .fill = &book->theme.tint, .radius = 2);
    for (int digit = 1; digit <= count; digit++) {
        gp_item *cell = gp_add_overlay(strip, .flex = 1, .fills = true);
        gp_figure figure = {paint_figure, &digit, .subject_size = sizeof digit};
        if (look.symbols.pictures)
            add_keyed_picture(cell, book, look.symbols.pictures[digit - 1], digit);
        else if (look.symbols.figures)
            gp_add_figure(cell, &figure, .height = 1.15 * book->em, .down = 0.5);
        else
            gp_add_centred(cell, &book->type[GP_TYPE_STRONG],
                           look.symbols.text[order[digit - 1] - 1]);
    }
}

static void add_first_date(gp_item *column, const gp_card *at)
{
    const gp_book *book = at->book;
    const gp_book_puzzle *puzzle = &book->puzzles[at->puzzle];
    double height = gp_first_date_height(book, puzzle->section);
    if (height == 0)
        return;
    gp_item *row = gp_add_row(column, .height = height);
    if (!g_date_valid(&puzzle->first_printed))
        return;
    g_autofree char *date = gp_wording_date(book->wording, &puzzle->first_printed, GP_DATE_LONG);
    g_autofree char *text =
        gp_wording_fill(book->wording, "book.puzzle.first_printed", "date", date, NULL);
    gp_item *choice = gp_add_choice(row, .down = 1);
    gp_add_line(choice, &book->type[GP_TYPE_SMALL], text, 0);
    gp_add_line(choice, &book->type[GP_TYPE_SMALL], date, 0);
}

void gp_card_add_grid(gp_item *column, const gp_card *at)
{
    gp_add_book_grid(column, at->book, at->puzzle, false);
    add_symbol_strip(column, at);
    add_first_date(column, at);
    gp_add_quote(column, at->book, at->puzzle, at->body);
}

gp_item *gp_card_add_number(gp_item *row, const gp_card *at, gp_text_style style)
{
    static const char *const phrases[] = {
        [GP_NUMBER_SHORT] = "week.number", [GP_NUMBER_LONG] = "book.puzzle.one"};
    const gp_book *book = at->book;
    int look = book->theme.settings->number;
    gp_label number = gp_number_text(at->puzzle + 1, 0);
    g_autofree char *text = NULL;
    if (look > GP_NUMBER_PLAIN) {
        text = gp_wording_fill(book->wording, phrases[look], "number", number.text, NULL);
        style.size = MAX(book->em, (look == GP_NUMBER_LONG ? 0.62 : 0.8) * style.size);
    }
    double least = book->type[GP_TYPE_SMALL].size;
    gp_item *choice = gp_add_choice(row, .down = 1);
    if (text)
        gp_add_line(choice, &style, text, .least_size = least);
    gp_add_line(choice, &style, number.text, .least_size = least);
    return choice;
}

gp_text_style gp_compact_number(const gp_book *book)
{
    gp_text_style style = book->type[GP_TYPE_SUBHEADING];
    style.size = MAX(book->em, MIN(style.size - 2.5, 1.25 * book->em));
    return style;
}

void gp_card_add_phrase(gp_item *row, const gp_card *at, const char *name)
{
    gp_add_line(row, &at->book->type[GP_TYPE_SMALL], gp_book_text(at->book, name), 0);
}

void gp_card_add_minutes(gp_item *row, const gp_card *at, const gp_text_style *style)
{
    g_autofree char *time = gp_book_count(at->book, "puzzle.minutes", at->minutes);
    gp_add_line(row, style, at->minutes > 0 ? time : NULL, 0);
}

void gp_card_add_reference(gp_item *row, const gp_card *at, const char *phrase, int page)
{
    bool is_elsewhere = page == at->pages->answer && at->book->settings->answers.apart;
    g_autofree char *text =
        page > 0 && !is_elsewhere ? gp_book_count(at->book, phrase, page) : NULL;
    gp_add_line(row, &at->book->type[GP_TYPE_SMALL], text,
                .link_page = gp_book_link(at->book, page));
}

gp_item *gp_card_add_qr(gp_item *parent, const gp_card *at)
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
