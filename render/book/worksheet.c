#include "render/book/worksheet.h"

#include "render/book/ornaments.h"
#include "render/book/prose.h"

#include <stdlib.h>
#include <string.h>

/* In ems. */
static const double LINES_HEIGHT = 2.2, INSTRUCTION_HEIGHT = 5.2;

static bool are_names(char *const *pupils)
{
    return pupils[0] && (pupils[1] || pupils[0][strspn(pupils[0], G_CSET_DIGITS "-")]);
}

int gp_pupil_count(const gp_book_settings *settings)
{
    char **pupils = settings->worksheet.pupils;
    if (are_names(pupils))
        return (int)g_strv_length(pupils);
    return pupils[0] ? (int)CLAMP(strtol(pupils[0], NULL, 10), 0, INT_MAX) : 1;
}

const char *gp_pupil_of(const gp_book *book, int puzzle)
{
    const gp_book_section *section = book->puzzles[puzzle].section;
    char **pupils = book->settings->worksheet.pupils;
    return are_names(pupils) ? pupils[(puzzle - section->first) / section->share] : NULL;
}

gp_size gp_plan_puzzle_room(const gp_plan *plan)
{
    gp_size room = gp_plan_room(plan);
    if (plan->book->settings->worksheet.head)
        room.height -= (LINES_HEIGHT + INSTRUCTION_HEIGHT) * plan->book->em;
    return room;
}

static void add_field(gp_item *row, const gp_book *book, const char *phrase, const char *filled,
                      double flex)
{
    gp_add_line(row, &book->type[GP_TYPE_STRONG], gp_wording_text(book->wording, phrase), 0);
    gp_item *blank = gp_add_overlay(row, .flex = flex, .fills = true);
    gp_add_rule(blank, &(gp_pen){.width = 0.75}, .down = 1, .shift.y = 0.3 * book->em);
    gp_add_line(blank, &book->type[GP_TYPE_BODY], filled, .elides = true);
}

void gp_add_sheet_head(gp_item *body, const gp_plan *plan, int first_puzzle)
{
    const gp_book *book = plan->book;
    if (!book->settings->worksheet.head)
        return;
    gp_item *row = gp_add_row(body, .height = LINES_HEIGHT * book->em, .gap = 0.7 * book->em);
    add_field(row, book, "pupil.sheet.name", gp_pupil_of(book, first_puzzle), 2);
    add_field(row, book, "pupil.sheet.date", NULL, 1);
    const char *const *own = &book->puzzles[first_puzzle].section->settings->text;
    g_autofree char *instruction = **own ? gp_join_lines(*own) : gp_book_rules(book, first_puzzle);
    gp_item *place = gp_add_overlay(body, .height = INSTRUCTION_HEIGHT * book->em,
                                    .pad = {book->em, 0, book->em / 2, 0});
    gp_add_fitted(place, &book->type[GP_TYPE_BODY], instruction,
                  **own ? gp_setting_of(book->template, own)->name : "type.size", .down = 0.5,
                  .balances = true, .least_size = book->settings->type.least_size);
}
