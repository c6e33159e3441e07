#include "render/week/settings.h"

#include "base/mention.h"
#include "render/week/arrangement.h"
#include "words/wording.h"

#include <string.h>

static const char *const url_placeholders[] = {
    "publication", "edition", "slot", "date", "number", "id", "puzzle", NULL,
};

GP_NAMES(timing_name, "next-issue", "same-day")

static bool check_url(const char *value, gp_error *error)
{
    return gp_placeholders_check(value, url_placeholders, error);
}

static bool check_address(const char *value, gp_error *error)
{
    return strlen(value) <= GP_MOST_ADDRESS_BYTES ||
           gp_fail(error, "an address has %d bytes at most", GP_MOST_ADDRESS_BYTES);
}

#define KEY(member, type, initial, help, ...)                                                 \
    {                                                                                         \
#member, GP_KEY_##type, initial, help, GP_INTO(gp_week_settings, member), __VA_ARGS__ \
    }
#define WITHIN(low, high) .least = (low), .most = (high)

const gp_key gp_week_look_keys[] = {
    KEY(panel.width, LENGTH, "85mm", "Of the panel, the bare puzzle and the bare solution",
        WITHIN(10 * GP_MM, 1000 * GP_MM), .is_common = true),
    KEY(panel.height, LENGTH, NULL,
        "Fits every panel to exactly this height; otherwise each is as high as it needs to be",
        WITHIN(10 * GP_MM, 2000 * GP_MM), .is_common = true),
    KEY(panel.title, TEXT, "", "Otherwise the name of the shape, such as Sudoku",
        .is_common = true),
    KEY(panel.credit, TEXT, "", "A small line at the foot, such as a copyright", .is_common = true),
    KEY(panel.theme, TEXT, "",
        "A built-in theme, such as classic or playful, or a file: its faces, grid, heading, rule "
        "and marks, in black. Your own keys under [type] and [grid] win",
        .may_be_path = true, .is_common = true),
    KEY(panel.logo, PATH, NULL, "A PNG, JPEG, SVG or PDF to stand before the title",
        .is_common = true),
    KEY(panel.logo_height, LENGTH, NULL, "Otherwise it follows the title",
        WITHIN(2 * GP_MM, 200 * GP_MM)),
    KEY(panel.words, TEXT, "",
        "Wordoku: words of all-different letters, with commas between, which the puzzles hide in "
        "turn", ),
    KEY(panel.title_size, LENGTH, NULL, "Otherwise it follows the width", WITHIN(7, 200)),
    KEY(panel.text_size, LENGTH, NULL, "Otherwise it follows the width", WITHIN(7, 100)),
    KEY(panel.top_line, LENGTH, "2pt", "The weight of the line above the title; 0 for none",
        WITHIN(0, 50)),
    KEY(panel.stars, INTEGER, "5",
        "How many stars the scale has; 0 for none. Beginner fills one, and expert five or all",
        WITHIN(0, 10)),
    KEY(panel.show_number, BOOLEAN, "yes", "Print the running number", ),
    KEY(panel.show_date, BOOLEAN, "yes", "Print the date", ),
    KEY(panel.show_rules, BOOLEAN, "yes", "Print the line of rules", ),
    KEY(panel.show_id, BOOLEAN, "yes",
        "Print the id, by which '" GP_ACTION("query") "' finds it", ),
    KEY(panel.least_cell, LENGTH, "4.5mm",
        "A puzzle does not shrink to smaller cells than this to fit a panel's height or a box",
        WITHIN(0, GP_INCH)),
    KEY(panel.ruled_notes, BOOLEAN, "yes",
        "Rule any room that a fitted panel or a box has to spare, for the reader's notes", ),
    KEY(box.width, LENGTH, NULL,
        "With box.height, also set each date's puzzles and solutions as one box of this size",
        WITHIN(20 * GP_MM, 1000 * GP_MM), .is_common = true),
    KEY(box.height, LENGTH, NULL, "Of that box", WITHIN(20 * GP_MM, 1000 * GP_MM),
        .is_common = true),
    KEY(box.title, TEXT, "", "Otherwise panel.title, or the name that all its puzzles have", ),
    KEY(box.arrangement, TEXT, "",
        "Rows with slashes between, as in 'samurai (1 / 2) / solutions ad': each puzzle by its "
        "place in the day, its feature or its shape. Otherwise the one that fills the box best",
        .check = gp_arrangement_check),
    KEY(box.ad_width, LENGTH, NULL,
        "Keeps a space free for an advertisement; with only its height it is as wide as the box",
        WITHIN(5 * GP_MM, 1000 * GP_MM)),
    KEY(box.ad_height, LENGTH, NULL,
        "With only its width, that space reaches from the title to the foot",
        WITHIN(5 * GP_MM, 1000 * GP_MM)),
    KEY(solution.when, CHOICE, "next-issue", "When a puzzle's solution is printed",
        .choices = timing_name, .is_common = true),
    KEY(solution.in_panel, BOOLEAN, "yes", "Print the solutions that are due in the panel", ),
    KEY(solution.width, LENGTH, NULL,
        "Of a solution in the panel; otherwise it follows the width. It grows if its type needs "
        "the room",
        WITHIN(10 * GP_MM, 1000 * GP_MM)),
    KEY(prize.days, TEXT, "", "The weekdays whose puzzles are prize puzzles, or all", ),
    KEY(prize.solution_after, INTEGER, "7",
        "A prize puzzle's solution is in the first issue this many days later or more",
        WITHIN(1, GP_LONGEST_PRIZE_DAYS)),
    KEY(prize.cells, INTEGER, "3",
        "How many empty cells are circled and lettered for readers to send in; 0 asks for the "
        "whole grid",
        WITHIN(0, 9)),
    KEY(prize.address, TEXT, "",
        "Where readers send their entries; it is printed with the closing date",
        .check = check_address),
    KEY(prize.closes_after, INTEGER, NULL,
        "Entries close this many days after the puzzle; otherwise on the day before its solution",
        WITHIN(1, GP_LONGEST_PRIZE_DAYS)),
    KEY(qr.url, TEXT, "",
        "The address of a QR code in the panel. It may hold {publication}, {edition}, {slot}, "
        "{date}, {number}, {id} and {puzzle}",
        .check = check_url),
    KEY(qr.size, LENGTH, "14mm", "The code's side. It grows if a long address needs the room",
        WITHIN(5 * GP_MM, 500 * GP_MM)),
    KEY(pages.columns, INTEGER, "0",
        "Also set the week as pages.pdf, with this many puzzles across; 0 for no pages",
        WITHIN(0, 6)),
    KEY(pages.rows, INTEGER, "3",
        "The most puzzles down a page; fewer where they are larger shapes or have notes under them",
        WITHIN(1, 8)),
    KEY(pages.width, LENGTH, "210mm", "Of pages.pdf", WITHIN(50 * GP_MM, 1000 * GP_MM)),
    KEY(pages.height, LENGTH, "297mm", "Of pages.pdf", WITHIN(50 * GP_MM, 1000 * GP_MM)),
    KEY(pages.margin, LENGTH, "15mm", "On every side", WITHIN(0, 100 * GP_MM)),
    {0},
};
