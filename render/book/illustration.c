#include "render/book/illustration.h"

#include "render/book/ornaments.h"
#include "render/book/prose.h"

static gp_item *new_side_by_side(const gp_book *book, const gp_illustration *shown, bool is_narrow)
{
    double em = book->em;
    gp_item *row =
        gp_row_new(book->fonts, .gap = gp_caption_gap(book),
                   .before = (shown->title ? 1.6 : 1) * em, .after = (shown->title ? 2 : 1) * em);
    gp_add_figure(row, &shown->figure, .width = shown->side);
    gp_item *words = gp_add_column(row, .flex = 1, .gap = 0.4 * em);
    gp_add_words(words, book, GP_TYPE_SUBHEADING, shown->title, 0);
    gp_add_words(words, book, is_narrow ? GP_TYPE_SMALL : GP_TYPE_BODY, shown->text, 0);
    gp_add_rule(words, &book->faint_rule, .before = 0.6 * em, .after = 0.6 * em);
    gp_add_words(words, book, GP_TYPE_SMALL, shown->caption, 0);
    return row;
}

static double paragraph_height(const gp_book *book, gp_type_role role, const char *text,
                               gp_size room)
{
    g_autoptr(gp_item) column = gp_column_new(book->fonts, 0);
    gp_add_paragraph(column, book, role, text);
    return gp_item_set(column, (gp_size){room.width, INFINITY}).height;
}

/* The caption stays under the figure, and the title and the text above it, if a page holds them. */
static void add_stacked(gp_item *flow, const gp_book *book, const gp_illustration *shown,
                        gp_size room)
{
    double em = book->em;
    const char *text = shown->text ? shown->text : "";
    bool fits = shown->side <= MIN(room.width, room.height);
    double caption = em + paragraph_height(book, GP_TYPE_SMALL, shown->caption, room);
    if (shown->side + caption > room.height)
        caption = 0;
    if (shown->title && (fits || *text)) {
        gp_item *title = gp_add_subheading(flow, book, shown->title);
        double all = paragraph_height(book, GP_TYPE_BODY, text, room) + shown->side + caption +
                     (*text ? 1.1 : 0.4) * em;
        if (fits && all + 1.5 * em <= room.height)
            title->options.keep = MAX(title->options.keep, all);
    }
    gp_add_paragraph(flow, book, GP_TYPE_BODY, text);
    if (!fits)
        return;
    gp_add_figure(flow, &shown->figure, .width = shown->side, .across = 0.5,
                  .before = (shown->title ? 0.4 : 1) * em, .after = em / 2, .keep = caption);
    gp_add_paragraph(flow, book, GP_TYPE_SMALL, shown->caption);
}

void gp_add_illustration(gp_item *flow, const gp_plan *plan, const gp_illustration *shown)
{
    const gp_book *book = plan->book;
    gp_size room = gp_plan_room(plan);
    double beside = room.width - shown->side - gp_caption_gap(book);
    if (shown->text && beside >= 11 * book->type[GP_TYPE_SMALL].size) {
        g_autoptr(gp_item) row = new_side_by_side(book, shown, beside < 15 * book->em);
        double height = gp_item_set(row, (gp_size){room.width, INFINITY}).height;
        if (height <= MIN(2 * shown->side, room.height)) {
            gp_item_append(flow, g_steal_pointer(&row));
            return;
        }
    }
    add_stacked(flow, book, shown, room);
}
