#include "render/book/hints.h"

#include "base/pool.h"
#include "render/book/ornaments.h"

#include <math.h>
#include <string.h>

static void add_hint(gp_item *list, const gp_plan *plan, int puzzle)
{
    const gp_book *book = plan->book;
    gp_text_style number = book->type[GP_TYPE_SMALL_STRONG];
    number.weight = GP_WEIGHT_BLACK;
    double digits = (double)strlen(gp_number_text(book->puzzle_count, 0).text);
    double indent = (0.68 * digits + 0.7) * book->type[GP_TYPE_SMALL].size;
    gp_item *hint = gp_add_overlay(
        list, .tag = puzzle, .link_page = gp_book_link(book, plan->whereabouts[puzzle].puzzle));
    gp_add_text(hint, &number, gp_number_text(puzzle + 1, 0).text, .one_line = true);
    gp_add_words(hint, book, GP_TYPE_SMALL, book->puzzles[puzzle].hint,
                 .pad = {.left = indent, .bottom = 0.3 * book->em});
    gp_add_rule(hint, &book->faint_rule, .down = 1);
}

static int column_count(const gp_plan *plan)
{
    static const double least_width = 28; /* in sizes of the small type */
    double size = plan->book->type[GP_TYPE_SMALL].size;
    gp_size room = gp_plan_room(plan);
    bool fill_a_column = plan->book->hint_count * 2.6 * size > room.height;
    return fill_a_column && room.width >= 2 * least_width * size ? 2 : 1;
}

static const double COLUMN_GAP = 1.6; /* in ems */

static double column_width(const gp_plan *plan)
{
    double gap = COLUMN_GAP * plan->book->em;
    return (gp_plan_room(plan).width + gap) / column_count(plan) - gap;
}

/* Setting a hint shapes its words, which is most of the work of pouring it, and is remembered. */
static void shape_hint(int puzzle, void *context)
{
    const gp_plan *plan = context;
    if (!plan->book->puzzles[puzzle].hint)
        return;
    g_autoptr(gp_item) list = gp_column_new(plan->book->fonts, 0);
    add_hint(list, plan, puzzle);
    gp_item_set(list, (gp_size){column_width(plan), INFINITY});
}

/* Fills the rest of the last page with columns from the list, and returns what is left of that. */
static gp_item *fill_page(gp_plan *plan, gp_item *list)
{
    double em = plan->book->em, gap = COLUMN_GAP * em;
    gp_size room = gp_plan_room(plan);
    int number = gp_plan_length(plan), columns = column_count(plan);
    gp_item *page = gp_plan_page(plan, number)->text;
    double above = page->first ? page->box.height + 1.05 * em : 0;
    if (above > 0.85 * room.height)
        return list;
    gp_size each = {column_width(plan), room.height - above};
    gp_item *row = gp_add_row(page, .gap = gap, .before = 1.05 * em);
    for (int i = 0; i < columns && list; i++) {
        list->options.width = each.width;
        gp_item *column = gp_item_append(row, list);
        list = gp_item_cut(column, each);
        for (const gp_item *hint = column->first; hint; hint = hint->next)
            plan->whereabouts[hint->options.tag].hint = number;
    }
    gp_item_set(page, room);
    return list;
}

void gp_hints_pour(gp_plan *plan, const char *head)
{
    const gp_book *book = plan->book;
    if (book->threads > 1)
        gp_pool_each(book->puzzle_count, book->threads, shape_hint, plan);
    gp_item *list = gp_column_new(book->fonts, .gap = 0.3 * book->em);
    for (int i = 0; i < book->puzzle_count; i++)
        if (book->puzzles[i].hint)
            add_hint(list, plan, i);
    while ((list = fill_page(plan, list)))
        gp_plan_add(
            plan,
            (gp_page){.kind = GP_PAGE_TEXT, .head = head, .text = gp_column_new(book->fonts, 0)});
}
