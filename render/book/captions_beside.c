/* A column of captions beside a grid. The number and the grade hang from the grid's top, and the
 * rest stands on its foot. */
#include "render/book/captions.h"
#include "render/book/ornaments.h"

/* A row that is as wide as its line, whose foot lies so many sizes of the small type below the
 * last. */
static gp_item *next_line(gp_item *column, const gp_card *at, double sizes)
{
    return gp_add_row(column, .height = sizes * at->size, .hugs = true,
                      .across = gp_theme_across(&at->book->theme));
}

static void add_flanks(gp_item *top, const gp_card *at)
{
    gp_shown_art flank = gp_theme_art(&at->book->theme, GP_ART_FLANK, 0);
    gp_item *row = gp_add_row(top, .height = 1.6 * at->size, .gap = 2, .down = 1);
    for (int side = 0; side < 2; side++) {
        flank.mirrored = side == 0;
        gp_add_art(gp_add_overlay(row, .flex = 1, .fills = true), flank, .across = flank.mirrored,
                   .down = 1);
    }
}

static void add_number(gp_item *column, const gp_card *at)
{
    const gp_book *book = at->book;
    const gp_theme *theme = &book->theme;
    int look = theme->settings->card;
    gp_text_style style = book->type[GP_TYPE_NUMBER];
    double height = gp_caption_top(book), across = gp_theme_across(theme), down = 1;
    if (gp_theme_has(theme, GP_ART_BADGE)) {
        gp_add_badge(column, theme, &style, gp_number_text(at->puzzle + 1, 0).text, height,
                     book->type[GP_TYPE_TINY].size)
            ->options.across = across;
        return;
    }
    gp_item *top = gp_add_overlay(column, .height = height);
    if (look == GP_CARD_BAND || look == GP_CARD_TINTED) {
        top->options.fill = look == GP_CARD_BAND ? &theme->accent : &theme->tint;
        top->options.radius = theme->settings->roundness;
        top->options.pad.left = top->options.pad.right = at->size / 2;
        style.colour = look == GP_CARD_BAND ? theme->on_accent : theme->accent;
        down = 0.5;
    } else if (gp_theme_has(theme, GP_ART_FLANK)) {
        add_flanks(top, at);
        down = 0;
    } else {
        gp_add_theme_rule(top, theme);
    }
    gp_card_add_number(gp_add_row(top, .across = across, .down = down, .hugs = true), at, style);
}

bool gp_captions_have_spot(const gp_book *book, const gp_arrangement *arrangement)
{
    return arrangement->captions == GP_CAPTIONS_BESIDE &&
           arrangement->side - gp_caption_height(book, true) >= 4.5 * book->em;
}

static void add_upper(gp_item *column, const gp_card *at)
{
    const gp_book *book = at->book;
    bool has_badge = gp_theme_has(&book->theme, GP_ART_BADGE);
    add_number(column, at);
    gp_add_line(next_line(column, at, has_badge ? 1.5 : 2), &book->type[GP_TYPE_LABEL],
                gp_book_band_name(book, gp_card_band(at)), 0);
    gp_add_grade_mark(next_line(column, at, has_badge ? 2 : 1.5), book,
                      (has_badge ? 1.4 : 1) * at->size, gp_card_band(at));
    if (book->qr_side == 0)
        return;
    gp_item *qr = gp_card_add_qr(column, at);
    qr->options.before = at->size;
    qr->options.across = gp_theme_across(&book->theme);
}

static void add_lower(gp_item *column, const gp_card *at, double height)
{
    const gp_book *book = at->book;
    if (at->minutes > 0) {
        gp_card_add_phrase(next_line(column, at, 1), at, "puzzle.time_to_beat");
        gp_card_add_minutes(next_line(column, at, 1.5), at, &at->book->type[GP_TYPE_STRONG]);
    }
    if (book->settings->puzzles.times && height >= gp_caption_height(book, true)) {
        gp_card_add_phrase(next_line(column, at, 2.2), at, "puzzle.your_time");
        gp_add_rule(column, &book->faint_rule, .before = 2.2 * at->size);
    }
    if (at->pages->hint)
        gp_card_add_reference(next_line(column, at, 1.9), at, "puzzle.hint", at->pages->hint);
    gp_card_add_reference(next_line(column, at, at->pages->hint ? 1.4 : 1.9), at, "puzzle.answer",
                          at->pages->answer);
}

/* The captions go towards the spine, since it is hard to write there. */
void gp_add_captions_beside(gp_item *whole, const gp_card *at, const gp_arrangement *arrangement)
{
    const gp_book *book = at->book;
    gp_item *row = gp_add_row(whole, .gap = gp_caption_gap(book),
                              .reversed = !gp_is_right_hand(book, at->pages->puzzle));
    gp_item *column =
        gp_add_column(row, .flex = 1, .height = arrangement->side, .pad.bottom = 0.25 * at->size);
    add_upper(column, at);
    gp_add_space(column, 0, 1);
    if (gp_captions_have_spot(book, arrangement))
        gp_add_art(column, gp_theme_art(&book->theme, GP_ART_SPOTS, at->puzzle), .flex = 1,
                   .most_width = 12 * book->em, .pad = {book->em, 0, book->em / 2, 0},
                   .across = gp_theme_across(&book->theme));
    gp_add_space(column, 0, 1);
    add_lower(column, at, arrangement->side);
    gp_card_add_grid(gp_add_column(row, .width = arrangement->side), at);
}
