#include "render/book/front.h"

#include "render/book/ornaments.h"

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
    add_paragraph(text, g_strdup(book->credits));
    return g_string_free(text, FALSE);
}

void gp_add_copyright_page(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    g_autofree char *text = copyright_text(book);
    g_autofree char *title =
        g_strjoin(*book->subtitle ? "\n" : "", book->title, book->subtitle, NULL);
    gp_add_space(body, 0, 1);
    gp_item *column = gp_add_column(body, .flex = 1, .most_width = 32 * book->em,
                                    .across = gp_theme_across(&book->theme), .gap = book->em);
    gp_text_style strong = gp_book_aligned(book, GP_TYPE_SMALL_STRONG);
    gp_text_style small = gp_book_aligned(book, GP_TYPE_SMALL);
    gp_add_text(column, &strong, title, .may_cut = true);
    gp_add_fitted(column, &small, text, "book.copyright", .flex = 1,
                  .least_size = book->type[GP_TYPE_TINY].size);
}

void gp_add_dedication_page(gp_item *body, const gp_plan *plan, G_GNUC_UNUSED int number)
{
    const gp_book *book = plan->book;
    gp_size room = gp_plan_display_room(plan);
    gp_text_style style = book->type[GP_TYPE_BODY];
    style.size = book->em + 2.5;
    style.align = GP_ALIGN_CENTRE;
    style.italic = book->type[GP_TYPE_LABEL].small_caps || book->type[GP_TYPE_LABEL].italic;
    gp_item *column =
        gp_add_column(body, .pad = {room.height / 4, room.width / 8, 0, room.width / 8});
    gp_add_setting(column, book, &style, &book->settings->book.dedication, 0.65 * room.height);
    gp_add_divider(column, book, 0.7 * room.width, 0.03 * room.height);
}
