#include "render/book/cards.h"

#include "render/book/captions.h"
#include "render/book/ornaments.h"
#include "render/book/worksheet.h"

/* The built-in phrases fit, but a user's own may not. */
static gp_item *add_card(gp_item *sheet, int puzzle, gp_box box)
{
    g_autofree char *complaint =
        g_strdup_printf("the captions of puzzle %d do not fit: shorten their wording, or "
                        "lower " GP_SETTING("type.size") " or the number of grids a page",
                        puzzle + 1);
    return gp_add_column(sheet, .width = box.width, .shift = {box.x, box.y}, .name = complaint);
}

/* The height under a page's cards, if that is worth lines to write on; else 0. */
static double spare_height(const gp_plan *plan, const gp_page *page)
{
    gp_size room = gp_plan_puzzle_room(plan);
    gp_box last = gp_arrangement_card(plan->book, &page->arrangement, room, page->count - 1);
    double spare = room.height - last.y - last.height - plan->book->em;
    return spare > room.height / 7 ? spare : 0;
}

bool gp_page_has_room_for_spot(const gp_plan *plan, int number)
{
    const gp_page *page = gp_plan_page(plan, number);
    return gp_captions_have_spot(plan->book, &page->arrangement) || spare_height(plan, page) > 0;
}

void gp_add_puzzle_page(gp_item *body, const gp_plan *plan, int number)
{
    static void (*const adders[GP_CAPTIONS_COUNT])(gp_item *, const gp_card *,
                                                   const gp_arrangement *) = {
        [GP_CAPTIONS_AROUND] = gp_add_captions_around,
        [GP_CAPTIONS_BESIDE] = gp_add_captions_beside,
        [GP_CAPTIONS_COMPACT] = gp_add_captions_compact,
    };
    const gp_book *book = plan->book;
    const gp_page *page = gp_plan_page(plan, number);
    gp_size room = gp_plan_puzzle_room(plan);
    gp_add_sheet_head(body, plan, page->first);
    gp_item *sheet = gp_add_overlay(body, 0);
    for (int i = 0; i < page->count; i++) {
        gp_box box = gp_arrangement_card(book, &page->arrangement, room, i);
        gp_card at = gp_card_of(plan, page->first + i);
        adders[page->arrangement.captions](add_card(sheet, at.puzzle, box), &at,
                                           &page->arrangement);
        sheet->options.height = box.y + box.height;
    }
    double spare = spare_height(plan, page);
    if (spare == 0)
        return;
    gp_item *rest = gp_add_row(body, .height = spare, .before = book->em, .gap = book->em,
                               .reversed = !gp_is_right_hand(book, number));
    gp_add_writing_lines(rest, book);
    if (!gp_captions_have_spot(book, &page->arrangement))
        gp_add_art(rest, gp_theme_art(&book->theme, GP_ART_SPOTS, number),
                   .most_width = room.width / 3, .flex = 0.5, .down = 1);
}

void gp_add_answer_page(gp_item *body, const gp_plan *plan, int number)
{
    const gp_page *page = gp_plan_page(plan, number);
    gp_item *sheet = gp_add_overlay(body, 0);
    gp_text_style style = gp_compact_number(plan->book);
    for (int puzzle = page->first; puzzle < page->first + page->count; puzzle++) {
        gp_card at = gp_card_of(plan, puzzle);
        gp_box box = at.pages->answer_card;
        gp_item *whole = add_card(sheet, puzzle, box);
        gp_item *head = gp_add_row(whole, .height = box.height - box.width, .pad.bottom = 4);
        gp_add_line(head, &style, gp_number_text(puzzle + 1, 0).text, .least_size = at.size);
        gp_add_space(head, 0, 1);
        const char *pupil = gp_pupil_of(plan->book, puzzle);
        if (pupil)
            gp_add_line(head, &plan->book->type[GP_TYPE_SMALL], pupil,
                        .most_width = 0.7 * box.width, .elides = true);
        else
            gp_card_add_reference(head, &at, "answers.puzzle", at.pages->puzzle);
        gp_add_book_grid(whole, plan->book, puzzle, true);
    }
}
