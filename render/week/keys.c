#include "render/week/keys.h"

#include "draw/grid.h"
#include "grid/symmetry.h"

const char *const gp_week_url_placeholders[] = {
    "publication", "edition", "slot", "date", "number", "id", "puzzle", NULL,
};

const char *gp_weekday_name(int index)
{
    static const char *const names[] = {"monday", "tuesday",  "wednesday", "thursday",
                                        "friday", "saturday", "sunday",    NULL};
    return names[index];
}

static const char *timing_name(int index)
{
    static const char *const names[] = {"next-issue", "same-day", NULL};
    return names[index];
}

static bool check_url(const char *value, gp_error *error)
{
    return gp_placeholders_check(value, gp_week_url_placeholders, error);
}

#define KEY(key, kind, value, sentence, ...)                                                    \
    {                                                                                           \
        .name = (key), .type = GP_KEY_##kind, .initial = (value), .help = sentence, __VA_ARGS__ \
    }
#define WITHIN(low, high) .least = (low), .most = (high)

static const gp_key schedule_keys[] = {
    KEY("schedule.publication", TEXT, "daily",
        "The name that editions start with. Each publication has its own dates and numbers", ),
    KEY("schedule.monday", TEXT, "beginner",
        "Monday's puzzles, with commas between, or nothing for no issue. Each is a target such as "
        "easy, killer/hard or 'medium minutes=9-11 requires=pointing', perhaps with pattern=heart "
        "and a count such as :10; or given= with a catalogue id, a puzzle or a file", ),
    KEY("schedule.tuesday", TEXT, "easy", "Tuesday's puzzles", ),
    KEY("schedule.wednesday", TEXT, "easy", "Wednesday's puzzles", ),
    KEY("schedule.thursday", TEXT, "medium", "Thursday's puzzles", ),
    KEY("schedule.friday", TEXT, "medium", "Friday's puzzles", ),
    KEY("schedule.saturday", TEXT, "hard", "Saturday's puzzles", ),
    KEY("schedule.sunday", TEXT, "expert", "Sunday's puzzles", ),
    KEY("schedule.first_day", CHOICE, "monday",
        "Where the rise begins, and where a new publication's weeks start without " GP_OPTION(
            "start"),
        .choices = gp_weekday_name),
    KEY("schedule.rising", BOOLEAN, "yes",
        "Give each classic puzzle strictly more minutes than the one before, unless its target is "
        "an easier one", ),
    KEY("schedule.symmetry", CHOICE, "rotate180", "Of the clues, where a target names none",
        .choices = gp_symmetry_name),
    KEY("schedule.first_number", INTEGER, "1",
        "The number of the publication's first puzzle. Later weeks carry on from the week before, "
        "or from here if that is higher",
        WITHIN(1, 100000000)),
    KEY("schedule.skip_dates", TEXT, "",
        "Days with no issue, with commas between: 2027-12-27, or 12-25 for every year, or "
        "2027-08-02..2027-08-15", ),
    KEY("schedule.lead_days", INTEGER, "14",
        "Without " GP_OPTION("start") ", make every week that starts within this many days",
        WITHIN(0, 3660)),
    KEY("dates.*", TEXT, NULL,
        "Puzzles for one date in place of its weekday's, as in '2027-12-24 = hard pattern=tree'", ),
    {0},
};

static const gp_key panel_keys[] = {
    KEY("panel.width", LENGTH, "85mm", "Of the panel, the bare puzzle and the bare solution",
        WITHIN(10 * GP_MM, 1000 * GP_MM)),
    KEY("panel.height", LENGTH, NULL,
        "Makes every panel exactly this high; otherwise each is as high as it needs to be",
        WITHIN(10 * GP_MM, 2000 * GP_MM)),
    KEY("panel.title", TEXT, "", "Otherwise the name of the shape, such as Sudoku", ),
    KEY("panel.credit", TEXT, "", "A small line at the foot, such as a copyright", ),
    KEY("panel.words", TEXT, "",
        "Wordoku: words of all-different letters, with commas between, which the puzzles hide in "
        "turn", ),
    KEY("panel.title_size", LENGTH, NULL, "Otherwise it follows the width", WITHIN(7, 200)),
    KEY("panel.text_size", LENGTH, NULL, "Otherwise it follows the width", WITHIN(7, 100)),
    KEY("panel.top_line", LENGTH, "2pt", "The weight of the line above the title; 0 for none",
        WITHIN(0, 50)),
    KEY("panel.stars", INTEGER, "5",
        "How many stars the scale has; 0 for none. Beginner fills one, and expert five",
        WITHIN(0, 10)),
    KEY("panel.show_number", BOOLEAN, "yes", "Print the running number", ),
    KEY("panel.show_date", BOOLEAN, "yes", "Print the date", ),
    KEY("panel.show_rules", BOOLEAN, "yes", "Print the line of rules", ),
    KEY("panel.show_id", BOOLEAN, "yes",
        "Print the id, by which '" GP_ACTION("query") "' finds it", ),
    KEY("solution.when", CHOICE, "next-issue", "When a puzzle's solution is printed",
        .choices = timing_name),
    KEY("solution.in_panel", BOOLEAN, "yes", "Print the solutions that are due in the panel", ),
    KEY("solution.width", LENGTH, NULL,
        "Of a solution in the panel; otherwise it follows the width. It grows if its type needs "
        "the room",
        WITHIN(10 * GP_MM, 1000 * GP_MM)),
    KEY("prize.days", TEXT, "", "The weekdays whose puzzles are prize puzzles, or all", ),
    KEY("prize.solution_after", INTEGER, "7",
        "A prize puzzle's solution is in the first issue this many days later or more",
        WITHIN(1, GP_LONGEST_PRIZE_DAYS)),
    KEY("prize.cells", INTEGER, "3",
        "How many empty cells are circled for readers to send in; 0 asks for the whole grid",
        WITHIN(0, 9)),
    KEY("qr.url", TEXT, "",
        "The address of a QR code in the panel. It may hold {publication}, {edition}, {slot}, "
        "{date}, {number}, {id} and {puzzle}",
        .check = check_url),
    KEY("qr.size", LENGTH, "14mm", "The code's side. It grows if a long address needs the room",
        WITHIN(5 * GP_MM, 500 * GP_MM)),
    {0},
};

static const gp_key page_keys[] = {
    KEY("pages.columns", INTEGER, "0",
        "Also set the week as pages.pdf, with this many puzzles across; 0 for no pages",
        WITHIN(0, 6)),
    KEY("pages.rows", INTEGER, "3",
        "The puzzles down a page; fewer where they are larger shapes or have notes under them",
        WITHIN(1, 8)),
    KEY("pages.width", LENGTH, "210mm", "Of pages.pdf", WITHIN(50 * GP_MM, 1000 * GP_MM)),
    KEY("pages.height", LENGTH, "297mm", "Of pages.pdf", WITHIN(50 * GP_MM, 1000 * GP_MM)),
    KEY("pages.margin", LENGTH, "15mm", "On every side", WITHIN(0, 100 * GP_MM)),
    {0},
};

const gp_template_kind gp_week_template = {
    .name = "week",
    .groups = {schedule_keys, panel_keys, page_keys, gp_wording_keys, gp_font_keys, gp_grid_keys,
               gp_output_keys},
};
