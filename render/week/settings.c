#include "render/week/settings.h"

#include "base/mention.h"
#include "words/wording.h"

const char *const gp_week_url_placeholders[] = {
    "publication", "edition", "slot", "date", "number", "id", "puzzle", NULL,
};

static const char *timing_name(int index)
{
    static const char *const names[] = {"next-issue", "same-day", NULL};
    return names[index];
}

static bool check_url(const char *value, gp_error *error)
{
    return gp_placeholders_check(value, gp_week_url_placeholders, error);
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
        "Makes every panel exactly this high; otherwise each is as high as it needs to be",
        WITHIN(10 * GP_MM, 2000 * GP_MM), .is_common = true),
    KEY(panel.title, TEXT, "", "Otherwise the name of the shape, such as Sudoku",
        .is_common = true),
    KEY(panel.credit, TEXT, "", "A small line at the foot, such as a copyright", .is_common = true),
    KEY(panel.words, TEXT, "",
        "Wordoku: words of all-different letters, with commas between, which the puzzles hide in "
        "turn", ),
    KEY(panel.title_size, LENGTH, NULL, "Otherwise it follows the width", WITHIN(7, 200)),
    KEY(panel.text_size, LENGTH, NULL, "Otherwise it follows the width", WITHIN(7, 100)),
    KEY(panel.top_line, LENGTH, "2pt", "The weight of the line above the title; 0 for none",
        WITHIN(0, 50)),
    KEY(panel.stars, INTEGER, "5",
        "How many stars the scale has; 0 for none. Beginner fills one, and expert five",
        WITHIN(0, 10)),
    KEY(panel.show_number, BOOLEAN, "yes", "Print the running number", ),
    KEY(panel.show_date, BOOLEAN, "yes", "Print the date", ),
    KEY(panel.show_rules, BOOLEAN, "yes", "Print the line of rules", ),
    KEY(panel.show_id, BOOLEAN, "yes",
        "Print the id, by which '" GP_ACTION("query") "' finds it", ),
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
        "How many empty cells are circled for readers to send in; 0 asks for the whole grid",
        WITHIN(0, 9)),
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
        "The puzzles down a page; fewer where they are larger shapes or have notes under them",
        WITHIN(1, 8)),
    KEY(pages.width, LENGTH, "210mm", "Of pages.pdf", WITHIN(50 * GP_MM, 1000 * GP_MM)),
    KEY(pages.height, LENGTH, "297mm", "Of pages.pdf", WITHIN(50 * GP_MM, 1000 * GP_MM)),
    KEY(pages.margin, LENGTH, "15mm", "On every side", WITHIN(0, 100 * GP_MM)),
    {0},
};
