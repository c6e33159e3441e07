#include "render/book/front.h"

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
                                   .colour = GP_WHITE};
            gp_draw_fill(canvas, tile, tile.width / 7, digit ? GP_BLACK : book->tint);
            if (digit && style.size <= 0.8 * tile.width)
                gp_draw_centred(canvas, style, gp_number_text(digit, 0).text, tile);
        }
    }
}

/* The text of a setting, made smaller if it must be to fit that height. */
static gp_item *add_setting(gp_item *column, const gp_book *book, const gp_text_style *style,
                            const char *const *text, double most_height)
{
    return gp_add_fitted(column, style, *text, gp_setting_of(book->template, text)->name,
                         .most_height = most_height, .least_size = book->type[GP_TYPE_TINY].size);
}

void gp_add_title_page(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    const gp_book_settings *given = book->settings;
    double width = gp_plan_room(plan).width, height = gp_plan_room(plan).height;
    gp_text_style title = book->type[GP_TYPE_DISPLAY], subtitle = book->type[GP_TYPE_BODY];
    title.size = width / 6.5;
    subtitle.size = MAX(book->em, width / 22);
    subtitle.leading = 1.25;
    gp_item *upper = gp_add_column(body, .height = 0.88 * height, .pad.top = 0.04 * height,
                                   .gap = 0.015 * height);
    add_setting(upper, book, &title, &given->book.title, 0.29 * height);
    add_setting(upper, book, &subtitle, &given->book.subtitle, 0.12 * height);
    gp_add_space(upper, 0, 1);
    gp_add_figure(upper, (&(gp_figure){paint_motif, book, .aspect = 1}),
                  .width = MIN(0.66 * width, 0.39 * height));
    /* A long imprint may reach below the body, since this page has no number. */
    gp_item *lower = gp_add_column(body, .shift.y = 0.03 * height);
    add_setting(lower, book, &book->type[GP_TYPE_SUBHEADING], &given->book.author, 0.05 * height);
    add_setting(lower, book, &book->type[GP_TYPE_BODY], &given->book.publisher, 0.05 * height);
}

static void add_paragraph(GString *text, char *paragraph)
{
    g_string_append_printf(text, "%s%s", text->len > 0 ? "\n\n" : "", g_strstrip(paragraph));
    g_free(paragraph);
}

static char *copyright_text(const gp_book *book)
{
    int year = book->settings->book.year;
    GString *text = g_string_new(NULL);
    if (*book->settings->book.copyright)
        add_paragraph(text, g_strdup(book->settings->book.copyright));
    else
        add_paragraph(text, gp_wording_fill(book->wording, "book.copyright.notice", "year",
                                            year ? gp_number_text(year, 0).text : "", "holder",
                                            *book->author ? book->author : book->publisher, NULL));
    add_paragraph(text, g_strdup(gp_book_text(book, "copyright.promise")));
    if (*book->publisher)
        add_paragraph(text, gp_wording_fill(book->wording, "book.copyright.publisher", "publisher",
                                            book->publisher, NULL));
    if (*book->isbn)
        add_paragraph(text, g_strdup(book->isbn));
    return g_string_free(text, FALSE);
}

void gp_add_copyright_page(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    g_autofree char *text = copyright_text(book);
    g_autofree char *title =
        g_strjoin(*book->subtitle ? "\n" : "", book->title, book->subtitle, NULL);
    gp_add_space(body, 0, 1);
    gp_item *column = gp_add_column(body, .flex = 1, .most_width = 28 * book->em, .gap = book->em);
    gp_add_words(column, book, GP_TYPE_SMALL_STRONG, title, 0);
    gp_add_fitted(column, &book->type[GP_TYPE_SMALL], text, "book.copyright", .flex = 1,
                  .least_size = book->type[GP_TYPE_TINY].size);
}

void gp_add_dedication_page(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    gp_size room = gp_plan_room(plan);
    gp_text_style style = book->type[GP_TYPE_BODY];
    style.size = book->type[GP_TYPE_SUBHEADING].size;
    style.align = GP_ALIGN_CENTRE;
    gp_item *column =
        gp_add_column(body, .pad = {room.height / 4, room.width / 8, 0, room.width / 8});
    add_setting(column, book, &style, &book->settings->book.dedication, room.height * 3 / 4);
}
