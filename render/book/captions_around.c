/* Captions above and below a grid. */
#include "render/book/captions.h"
#include "render/book/ornaments.h"

/* The line over a grid, and the theme for what stands on it. */
typedef struct head {
    gp_item *place;
    gp_theme theme;
    gp_colour ink; /* of its words */
    double down;
    double mark; /* its size, in sizes of the small type */
} head;

static head start_head(gp_item *whole, const gp_card *at, double height, double gap)
{
    const gp_theme *theme = &at->book->theme;
    gp_edges sides = {.left = 0.6 * at->size, .right = 0.6 * at->size};
    if (theme->settings->card == GP_CARD_BAND)
        return (head){gp_add_overlay(whole, .height = height, .pad = sides, .fill = &theme->accent),
                      gp_theme_reversed(theme), theme->on_accent, 0.5, 1.1};
    if (theme->settings->card != GP_CARD_TINTED)
        return (head){gp_add_overlay(whole, .height = height, .pad.bottom = gap), *theme, GP_BLACK,
                      1, 0.95};
    head tinted = {gp_add_overlay(whole, .height = height - gap / 2, .after = gap / 2, .pad = sides,
                                  .fill = &theme->tint, .radius = theme->settings->roundness),
                   *theme, GP_BLACK, 0.5, 0.95};
    tinted.theme.pale = GP_WHITE;
    return tinted;
}

static void add_grade_name(gp_item *row, const gp_card *at, const head *top, double before)
{
    gp_text_style style = at->book->type[GP_TYPE_LABEL];
    style.colour = top->ink;
    gp_add_line(row, &style, gp_book_band_name(at->book, gp_card_band(at)), .flex = 1,
                .pad.left = before, .hugs = true, .optional = true);
}

static gp_item *add_mark(gp_item *row, const gp_card *at, const head *top)
{
    return gp_add_level(row, &top->theme, top->mark * at->size,
                        gp_book_level(at->book, gp_card_band(at)));
}

/* Ends a row with the mark, after the grade's name if the room allows. */
static void add_grade(gp_item *row, const gp_card *at, const head *top)
{
    const gp_theme *theme = &top->theme;
    gp_pen fine = {.width = theme->least_line, .colour = theme->accent};
    if (theme->settings->card == GP_CARD_RULED) {
        gp_item *choice = gp_add_choice(row, .flex = 1, .before = at->size);
        gp_item *ruled = gp_add_row(choice, .on_baseline = true, .gap = at->size);
        gp_add_rule(ruled, &fine, .flex = 1, .shift.y = -0.3 * at->size);
        gp_add_line(ruled, &at->book->type[GP_TYPE_LABEL],
                    gp_book_band_name(at->book, gp_card_band(at)), 0);
        gp_add_rule(choice, &fine, .shift.y = -0.3 * at->size);
    } else {
        gp_add_space(row, 0, 1);
        add_grade_name(row, at, top, 0.9 * at->size);
    }
    add_mark(row, at, top)->options.before = 0.55 * at->size;
}

/* The number between two ornaments, with the grade's name at one end and its mark at the other. */
static void add_flanked(gp_item *choice, const gp_card *at, const head *top,
                        const gp_text_style *number)
{
    gp_item *row = gp_add_row(choice, .gap = 0.3 * number->size);
    gp_shown_art flank = gp_theme_art(&top->theme, GP_ART_FLANK, 0);
    gp_item *left = gp_add_row(row, .flex = 1, .down = 1);
    gp_add_line(left, &at->book->type[GP_TYPE_LABEL], gp_book_band_name(at->book, gp_card_band(at)),
                0);
    for (int side = 0; side < 2; side++) {
        flank.mirrored = side == 0;
        gp_item *place = gp_add_overlay(row, .width = 1.75 * number->size,
                                        .height = 0.68 * number->size, .down = 1);
        gp_add_art(place, flank, .across = flank.mirrored, .down = 0.5);
        if (side == 0)
            gp_card_add_number(row, at, *number);
    }
    add_mark(gp_add_overlay(row, .flex = 1, .down = 1), at, top)->options.across = 1;
}

static void add_head(gp_item *whole, const gp_card *at, const gp_arrangement *arrangement)
{
    const gp_book *book = at->book;
    head top = start_head(whole, at, arrangement->header, 6);
    gp_text_style number = book->type[GP_TYPE_NUMBER];
    double suited = gp_theme_heading(&book->theme, arrangement->side / 12).size;
    number.size = MAX(book->em, MIN(number.size, suited));
    number.colour = top.theme.accent;
    gp_item *choice = gp_add_choice(top.place, .down = top.down);
    if (gp_theme_has(&top.theme, GP_ART_FLANK))
        add_flanked(choice, at, &top, &number);
    gp_item *row = gp_add_row(choice, .on_baseline = true);
    if (gp_theme_has(&top.theme, GP_ART_BADGE)) {
        top.mark = 1.5;
        number.size = 0.75 * book->type[GP_TYPE_NUMBER].size;
        gp_add_badge(row, &top.theme, &number, gp_number_text(at->puzzle + 1, 0).text,
                     1.3 * book->type[GP_TYPE_NUMBER].size, book->type[GP_TYPE_TINY].size);
    } else {
        gp_card_add_number(row, at, number);
    }
    add_grade(row, at, &top);
}

/* The column for what stands under a grid, with any QR code at its right. */
static gp_item *add_foot(gp_item *column, const gp_card *at)
{
    gp_item *foot = gp_add_row(column, .gap = at->book->em);
    gp_item *lines = gp_add_column(foot, .flex = 1);
    if (at->book->qr_side > 0)
        gp_card_add_qr(foot, at)->options.shift.y = 0.7 * at->size;
    return lines;
}

/* A line to write a time on. */
static void add_your_time(gp_item *row, const gp_card *at)
{
    const gp_book *book = at->book;
    if (!book->settings->puzzles.times)
        return;
    gp_card_add_phrase(row, at, "puzzle.your_time");
    gp_add_rule(row, &book->faint_rule, .flex = 1, .most_width = 6 * book->em, .down = 1,
                .before = 0.4 * book->em, .shift.y = 1);
}

void gp_add_captions_around(gp_item *whole, const gp_card *at, const gp_arrangement *arrangement)
{
    add_head(whole, at, arrangement);
    gp_card_add_grid(whole, at);
    gp_item *foot = add_foot(whole, at);
    gp_item *upper = gp_add_row(foot, .height = 1.55 * at->size, .gap = 0.35 * at->size);
    gp_item *lower = gp_add_row(foot, .height = 1.55 * at->size);
    if (at->minutes > 0) {
        gp_card_add_phrase(upper, at, "puzzle.time_to_beat");
        gp_card_add_minutes(upper, at, &at->book->type[GP_TYPE_SMALL_STRONG]);
    }
    add_your_time(at->minutes > 0 ? lower : upper, at);
    gp_add_space(upper, at->minutes > 0 ? at->size / 2 : at->size, 1);
    gp_card_add_reference(upper, at, "puzzle.answer", at->pages->answer);
    gp_add_space(lower, at->size, 1);
    gp_card_add_reference(lower, at, "puzzle.hint", at->pages->hint);
}

void gp_add_captions_compact(gp_item *whole, const gp_card *at, const gp_arrangement *arrangement)
{
    const gp_book *book = at->book;
    head top = start_head(whole, at, arrangement->header, 4);
    gp_item *row =
        gp_add_row(top.place, .on_baseline = true, .gap = at->size / 2, .down = top.down);
    gp_text_style number = gp_compact_number(book), small = book->type[GP_TYPE_SMALL];
    number.colour = top.theme.accent;
    small.colour = top.ink;
    gp_add_line(row, &number, gp_number_text(at->puzzle + 1, 0).text, .least_size = at->size);
    /* Any closer, and puzzle 1 of 3 minutes reads as "13 min". */
    gp_add_space(row, at->minutes > 0 ? number.size : 0, 0);
    gp_card_add_minutes(row, at, &small);
    add_grade(row, at, &top);
    gp_card_add_grid(whole, at);
    gp_item *foot = gp_add_row(add_foot(whole, at), .height = 1.15 * at->size);
    gp_card_add_reference(foot, at, "puzzle.hint", at->pages->hint);
    gp_add_space(foot, 0, 1);
    gp_card_add_reference(foot, at, "puzzle.answer", at->pages->answer);
}
