#include "render/book/title.h"

#include "render/book/card.h"
#include "render/book/motif.h"
#include "render/book/ornaments.h"

static void paint_motif(gp_canvas *canvas, gp_box square, const void *subject)
{
    const gp_book *book = subject;
    gp_motif motif = gp_motif_of(book);
    for (int row = 0; row < motif.side; row++) {
        for (int column = 0; column < motif.side; column++) {
            gp_box tile = gp_motif_tile(&motif, square, row, column);
            int digit = motif.digits[row][column];
            gp_text_style style = {.size = MAX(0.6 * tile.width, book->type[GP_TYPE_TINY].size),
                                   .weight = GP_WEIGHT_BOLD,
                                   .face = GP_FACE_DIGITS,
                                   .colour = book->theme.on_accent};
            gp_draw_fill(canvas, tile, tile.width / 7,
                         digit ? book->theme.accent : book->theme.tint);
            if (digit && style.size <= 0.8 * tile.width)
                gp_draw_centred(canvas, style, gp_number_text(digit, 0).text, tile);
        }
    }
}

/* The first classic puzzle, or else the first of any shape. */
static int plainest_puzzle(const gp_book *book)
{
    for (int i = 0; i < book->puzzle_count; i++)
        if (book->puzzles[i].shape == GP_CLASSIC)
            return i;
    return 0;
}

/* It takes what room the words leave, up to the size that suits it. */
static void add_emblem(gp_item *body, const gp_book *book, gp_size room)
{
    const gp_theme *theme = &book->theme;
    double side = MIN(0.66 * room.width, 0.39 * room.height);
    gp_item *emblem;
    if (gp_theme_has(theme, GP_ART_TITLE)) {
        emblem = gp_add_art(body, gp_theme_art(theme, GP_ART_TITLE, 0), .most_height = 1.1 * side);
    } else if (theme->settings->title_page == GP_TITLE_WREATH) {
        emblem = gp_add_choice(body, 0);
        for (int fifths = 5; fifths >= 2; fifths--)
            gp_add_count_wreath(emblem, book, side * fifths / 5);
    } else if (theme->settings->title_page == GP_TITLE_GRID) {
        emblem = gp_add_book_grid(body, book, plainest_puzzle(book), false);
        emblem->options.most_width = MAX(0.75 * side, emblem->figure.least_width);
    } else {
        emblem =
            gp_add_figure(body, (&(gp_figure){paint_motif, book, .aspect = 1}), .most_width = side);
    }
    emblem->options.flex = 1;
    emblem->options.optional = true;
    emblem->options.across = gp_theme_across(theme);
}

static void add_series(gp_item *column, const gp_book *book, gp_size room, gp_colour colour)
{
    g_autofree char *series = gp_book_series_line(book);
    gp_text_style style = gp_book_aligned(book, GP_TYPE_LABEL);
    style.size = MAX(book->em, room.width / 30);
    style.colour = colour;
    gp_add_fitted(column, &style, series, "book.series", .most_height = 0.07 * room.height,
                  .least_size = book->type[GP_TYPE_TINY].size, .after = 0.02 * room.height);
}

static void add_subtitle(gp_item *column, const gp_book *book, gp_size room, gp_colour colour)
{
    gp_case labels = book->theme.settings->label_case;
    gp_text_style style = gp_book_aligned(book, GP_TYPE_BODY);
    style.size = MAX(book->em, room.width / 22);
    style.leading = 1.25;
    style.italic = labels == GP_CASE_SMALL_CAPS || labels == GP_CASE_ITALIC;
    style.colour = colour;
    gp_add_setting(column, book, &style, &book->settings->book.subtitle, 0.12 * room.height)
        ->options.before = 0.015 * room.height;
}

/* The logo stands over centred names, and across from the others. */
static void add_imprint(gp_item *body, const gp_book *book, gp_size room)
{
    const gp_theme *theme = &book->theme;
    bool centred = theme->settings->centred;
    gp_item *imprint = centred ? gp_add_column(body, 0) : gp_add_row(body, .gap = book->em);
    gp_item *names = gp_add_column(imprint, .flex = !centred, .down = 1);
    gp_text_style author = gp_book_aligned(book, GP_TYPE_SUBHEADING);
    gp_text_style publisher = gp_book_aligned(book, centred ? GP_TYPE_LABEL : GP_TYPE_BODY);
    gp_add_setting(names, book, &author, &book->settings->book.author, 0.06 * room.height)
        ->options.after = centred ? book->em / 2 : 0;
    gp_add_space(imprint, 0, !centred);
    gp_add_art(centred ? names : imprint, gp_theme_art(theme, GP_ART_LOGO, 0),
               .most_width = 0.3 * room.width, .most_height = 0.075 * room.height, .across = 0.5,
               .down = 1, .after = book->em / 3, .flex = centred ? 0 : 0.5);
    gp_add_setting(names, book, &publisher, &book->settings->book.publisher, 0.06 * room.height);
}

static void add_open_page(gp_item *body, const gp_book *book, gp_size room)
{
    const gp_theme *theme = &book->theme;
    gp_text_style title = gp_theme_heading(theme, room.width / 6.5);
    title.leading = 1.06;
    gp_add_art(body, gp_theme_art(theme, GP_ART_BANNER, 0), .most_height = 0.14 * room.height,
               .across = 0.5);
    gp_add_space(body, (gp_theme_has(theme, GP_ART_CORNER) ? 0.08 : 0.03) * room.height,
                 theme->settings->centred ? 0.5 : 0);
    add_series(body, book, room, GP_BLACK);
    gp_add_setting(body, book, &title, &book->settings->book.title, 0.29 * room.height);
    gp_add_divider(body, book, room.width, 0.025 * room.height);
    add_subtitle(body, book, room, GP_BLACK);
    gp_add_space(body, 0.03 * room.height, 1);
    add_emblem(body, book, room);
    gp_add_space(body, 0.03 * room.height, theme->settings->centred);
}

static void add_poster(gp_item *body, const gp_book *book, gp_size room)
{
    const gp_theme *theme = &book->theme;
    gp_item *slab = gp_add_slab(body, book, room.width, 0.66 * room.height);
    gp_text_style title = gp_theme_heading(theme, room.width / 4.6);
    title.leading = 0.94;
    title.colour = theme->on_accent;
    add_series(slab, book, room, theme->on_accent);
    gp_add_space(slab, 0, 1);
    gp_add_setting(slab, book, &title, &book->settings->book.title, room.height)->options.flex = 1;
    add_subtitle(slab, book, room, theme->on_accent);
    gp_add_space(body, 0.035 * room.height, 0);
    gp_item *row = gp_add_row(body, .height = 0.17 * room.height, .gap = book->em);
    gp_text_style count = gp_theme_heading(theme, room.height),
                  word = gp_theme_heading(theme, room.width / 11);
    double least = book->type[GP_TYPE_TINY].size;
    gp_add_line(row, &count, gp_number_text(book->puzzle_count, 0).text,
                .most_width = 0.5 * room.width, .least_size = least);
    gp_add_line(row, &word, gp_counted_word(book), .flex = 1, .least_size = least);
    gp_add_art(row, gp_theme_art(theme, GP_ART_TITLE, 0), .flex = 1, .down = 1);
    gp_add_space(body, 0, 1);
    gp_add_theme_rule(body, theme)->options.after = book->em;
}

void gp_add_title_page(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    gp_size room = gp_plan_display_room(plan);
    (book->theme.settings->title_page == GP_TITLE_POSTER ? add_poster : add_open_page)(body, book,
                                                                                       room);
    add_imprint(body, book, room);
}
