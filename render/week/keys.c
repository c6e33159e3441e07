#include "render/week/keys.h"

#include "draw/grid.h"
#include "grid/symmetry.h"

const char *gp_weekday_name(int index)
{
    static const char *const names[] = {"monday", "tuesday",  "wednesday", "thursday",
                                        "friday", "saturday", "sunday",    NULL};
    return names[index];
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

const gp_template_kind gp_week_template = {
    .name = "week",
    .groups = {schedule_keys, gp_week_look_keys, gp_wording_keys, gp_font_keys, gp_grid_keys,
               gp_output_keys},
};
