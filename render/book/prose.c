#include "render/book/prose.h"

#include "render/book/ornaments.h"

#define LONGEST_LINE 42 /* that is easy to read, in ems */
#define INDENT 1.6

gp_item *gp_add_subheading(gp_item *flow, const gp_book *book, const char *title)
{
    double em = book->em;
    return gp_add_words(flow, book, GP_TYPE_SUBHEADING, title, .before = 1.5 * em,
                        .after = 0.3 * em, .keep = 4.9 * em);
}

gp_item *gp_add_paragraph(gp_item *flow, const gp_book *book, gp_type_role role, const char *text)
{
    double em = book->em;
    return gp_add_words(flow, book, role, text, .most_width = LONGEST_LINE * em, .before = 0.4 * em,
                        .after = 0.7 * em, .breaks = true);
}

gp_item *gp_add_passage(gp_item *column, const gp_text_style *style, const gp_text_passage *passage)
{
    double em = style->size;
    if (passage->kind == GP_PASSAGE_RULE) {
        gp_pen pen = {.width = MAX(0.75, em / 16), .colour = style->colour};
        return gp_add_rule(column, &pen, .width = 4 * em, .across = 0.5, .before = 1.2 * em,
                           .after = 1.2 * em);
    }
    if (passage->depth == 0)
        return gp_add_text(column, style, passage->text, .may_cut = true, .before = 0.4 * em,
                           .after = 0.7 * em, .breaks = true);
    gp_text_style left = *style;
    left.align = style->align == GP_ALIGN_JUSTIFY ? style->align : GP_ALIGN_LEFT;
    gp_item *indented = gp_add_column(column, .breaks = true, .before = 0.3 * em, .after = 0.3 * em,
                                      .pad.left = passage->depth * INDENT * em);
    /* The bullet hangs in the indent, so the text keeps its measure if it goes on overleaf. */
    gp_item *row = gp_add_row(indented, .breaks = true);
    gp_text_style right = *style;
    right.align = GP_ALIGN_RIGHT;
    gp_add_text(row, &right, passage->bullet, .one_line = true, .width = 4 * em,
                .shift.x = -4.5 * em);
    gp_add_space(row, *passage->bullet ? -4 * em : 0, 0);
    gp_add_text(row, &left, passage->text, .may_cut = true, .breaks = true, .flex = 1);
    return indented;
}

void gp_add_passages(gp_item *flow, const gp_book *book, const GArray *passages)
{
    for (unsigned i = 0; i < passages->len; i++) {
        const gp_text_passage *passage = &g_array_index(passages, gp_text_passage, i);
        if (passage->kind == GP_PASSAGE_HEADING) {
            gp_add_subheading(flow, book, passage->text);
            continue;
        }
        gp_item_options *options =
            &gp_add_passage(flow, &book->type[GP_TYPE_BODY], passage)->options;
        options->most_width = LONGEST_LINE * book->em;
        if (i > 0 && passage->depth == 0 && passage[-1].depth > 0)
            options->before = 0.7 * book->em;
    }
}

void gp_add_prose(gp_item *flow, const gp_book *book, const char *text)
{
    g_autoptr(GArray) passages = gp_passages_of_plain(text);
    gp_add_passages(flow, book, passages);
}
