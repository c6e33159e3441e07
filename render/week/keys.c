#include "render/week/keys.h"

#include "draw/grid.h"
#include "grid/symmetry.h"
#include "words/levels.h"

#include <string.h>

const char *gp_weekday_name(int index)
{
    static const char *const names[] = {"monday", "tuesday",  "wednesday", "thursday",
                                        "friday", "saturday", "sunday",    NULL};
    return names[index];
}

#define KEY(structure, member, key, kind, value, sentence, ...)                       \
    {                                                                                 \
        .name = (key), .type = GP_KEY_##kind, .initial = (value), .help = (sentence), \
        GP_INTO(structure, member), __VA_ARGS__                                       \
    }
#define SCHEDULE(member, ...) KEY(gp_schedule_settings, member, "schedule." #member, __VA_ARGS__)
#define FEATURE(member, ...) KEY(gp_feature_settings, member, "feature *." #member, __VA_ARGS__)
#define CLIENT(member, ...) KEY(gp_client_settings, member, "client *." #member, __VA_ARGS__)
#define SCHEDULE_DAY(index, day, value, sentence)                                      \
    KEY(gp_schedule_settings, weekdays[index], "schedule." day, TEXT, value, sentence, \
        .is_common = true)
#define FEATURE_DAY(index, day, sentence)                                           \
    KEY(gp_feature_settings, weekdays[index], "feature *." day, TEXT, "", sentence, \
        .is_common = true)
#define WITHIN(low, high) .least = (low), .most = (high)
#define A_NUMBER WITHIN(1, 100000000)

static bool check_time_zone(const char *name, gp_error *error)
{
    g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(name);
    return zone || gp_fail(error, "'%s' is not a time zone: write one such as Europe/London", name);
}

static const gp_key schedule_keys[] = {
    SCHEDULE(publication, TEXT, "daily",
             "The name that editions start with. Each publication has its own dates and numbers",
             .is_common = true),
    SCHEDULE_DAY(
        0, "monday", "beginner",
        "Monday's puzzles, with commas between, or nothing for no issue. Each is a target such as "
        "easy, killer/hard or 'medium minutes=9-11 requires=pointing', perhaps with pattern=heart "
        "and a count such as :10; or given= with a catalogue id, a puzzle or a file. A template "
        "with [feature NAME] sections takes its days from those"),
    SCHEDULE_DAY(1, "tuesday", "easy", "Tuesday's puzzles"),
    SCHEDULE_DAY(2, "wednesday", "easy", "Wednesday's puzzles"),
    SCHEDULE_DAY(3, "thursday", "medium", "Thursday's puzzles"),
    SCHEDULE_DAY(4, "friday", "medium", "Friday's puzzles"),
    SCHEDULE_DAY(5, "saturday", "hard", "Saturday's puzzles"),
    SCHEDULE_DAY(6, "sunday", "expert", "Sunday's puzzles"),
    SCHEDULE(first_day, CHOICE, "monday",
             "Where the rise begins, and where a new publication's weeks start without " GP_OPTION(
                 "start"),
             .choices = gp_weekday_name),
    SCHEDULE(
        rising, BOOLEAN, "yes",
        "Give each classic puzzle strictly more minutes than the one before, unless its target is "
        "an easier one", ),
    SCHEDULE(symmetry, CHOICE, "rotate180", "Of the clues, where a target names none",
             .choices = gp_symmetry_name),
    SCHEDULE(
        first_number, INTEGER, "1",
        "The number of the publication's first puzzle. Later weeks carry on from the week before, "
        "or from here if that is higher",
        A_NUMBER, .is_common = true),
    SCHEDULE(
        skip_dates, TEXT, "",
        "Days with no issue, with commas between: 2027-12-27, or 2027-08-02..2027-08-15; or for "
        "every year 12-25, easter-2..easter+1, 11-thursday-4 or 05-monday-last",
        .is_common = true),
    SCHEDULE(lead_days, INTEGER, "14",
             "Without " GP_OPTION("start") ", make every week that starts within this many days",
             WITHIN(0, 3660)),
    SCHEDULE(time_zone, TEXT, "",
             "Whose date today is, such as Europe/London; otherwise this machine's",
             .check = check_time_zone),
    KEY(gp_schedule_settings, dates, "dates.*", TEXT, NULL,
        "Puzzles for a date in place of its weekday's, as in '2027-12-24 = hard pattern=tree', or "
        "for every year 'easter = easy pattern=egg'. '12-24 killer = killer/hard' names a "
        "feature", ),
    {0},
};

/* Written out with the rest of [solution], though it is no part of the look. */
static const gp_key withholding_keys[] = {
    KEY(gp_schedule_settings, withhold, "solution.withhold", BOOLEAN, "no",
        "Keep a solution out of the week's folder, its proof and its manifest if it is not due "
        "until a later week, whose folder then has it", ),
    {0},
};

static bool check_feature_key(const char *key, gp_error *error)
{
    static const char *const keys[] = {
        "panel.title", "panel.width",          "panel.height", "panel.words",   "grid.symbols",
        "prize.days",  "prize.solution_after", "prize.cells",  "solution.when", "solution.withhold",
        NULL,
    };
    g_autofree char *all = g_strjoinv(", ", (char **)keys);
    return g_strv_contains(keys, key) ||
           gp_fail(error, "a paper has one look, of which a feature may change only %s", all);
}

static const gp_key feature_keys[] = {
    FEATURE(title, TEXT, "", "The title of its panels; otherwise panel.title", .is_common = true),
    FEATURE(first_number, INTEGER, NULL,
            "Where its own numbers start; otherwise schedule.first_number", A_NUMBER,
            .is_common = true),
    FEATURE_DAY(0, "monday", "Monday's puzzles, as in [schedule]"),
    FEATURE_DAY(1, "tuesday", "Tuesday's puzzles"),
    FEATURE_DAY(2, "wednesday", "Wednesday's puzzles"),
    FEATURE_DAY(3, "thursday", "Thursday's puzzles"),
    FEATURE_DAY(4, "friday", "Friday's puzzles"),
    FEATURE_DAY(5, "saturday", "Saturday's puzzles"),
    FEATURE_DAY(6, "sunday", "Sunday's puzzles"),
    FEATURE(skip_dates, TEXT, "", "Days without it, besides schedule.skip_dates", ),
    FEATURE(width, LENGTH, NULL, "Of its panels; otherwise panel.width", ),
    FEATURE(height, LENGTH, NULL, "Of its panels; otherwise panel.height", ),
    FEATURE(prize, TEXT, "",
            "The weekdays of its prize puzzles, all or none; otherwise prize.days", ),
    FEATURE(rising, BOOLEAN, NULL,
            "Whether it rises through the week; otherwise schedule.rising", ),
    FEATURE(first_day, CHOICE, NULL, "Where its rise begins; otherwise schedule.first_day",
            .choices = gp_weekday_name),
    FEATURE(symmetry, CHOICE, NULL, "Of its clues; otherwise schedule.symmetry",
            .choices = gp_symmetry_name),
    KEY(gp_feature_settings, overrides, "feature *.*", OVERRIDE, NULL,
        "Its own prize.solution_after, prize.cells, solution.when, solution.withhold, panel.words "
        "or grid.symbols",
        .check = check_feature_key),
    {0},
};

static bool check_client_key(const char *key, gp_error *error)
{
    static const char *const of_features[] = {".title", ".width",        ".height",
                                              ".prize", ".first_number", NULL};
    bool is_the_desks = g_str_has_prefix(key, "feature ")
                            ? !g_strv_contains(of_features, strrchr(key, '.'))
                            : g_str_has_prefix(key, "schedule.") ||
                                  g_str_has_prefix(key, "dates.") ||
                                  g_str_has_prefix(key, "client ");
    return !is_the_desks || g_str_equal(key, "schedule.time_zone") ||
           gp_fail(error, "the desk chooses the puzzles: a client has features, days, delay, "
                          "skip_dates, first_number and the keys of the look");
}

static const gp_key client_keys[] = {
    CLIENT(features, TEXT, "", "The features that it takes, with commas between; otherwise all",
           .is_common = true),
    CLIENT(days, TEXT, "", "The weekdays on which it appears; otherwise all", .is_common = true),
    CLIENT(delay, INTEGER, "0", "How many days after the desk it prints each puzzle",
           WITHIN(0, GP_LONGEST_DELAY_DAYS), .is_common = true),
    CLIENT(first_number, INTEGER, NULL,
           "Where its own numbers start; otherwise where the desk's did", A_NUMBER,
           .is_common = true),
    CLIENT(skip_dates, TEXT, "", "Its own days with no issue, written as schedule.skip_dates is", ),
    CLIENT(first_date, TEXT, "", "The first day on which it prints, if it joins late", ),
    CLIENT(last_date, TEXT, "", "The last day on which it prints", ),
    CLIENT(formats, TEXT, "", "Its kinds of file, such as pdf,eps; otherwise the desk's", ),
    KEY(gp_client_settings, overrides, "client *.*", OVERRIDE, NULL,
        "Any key of the look, as in 'panel.width = 60mm'; or a feature's title, width, height, "
        "prize or first_number, as in 'feature killer.title = Sumdoku'",
        .check = check_client_key),
    {0},
};

const gp_template_kind gp_week_template = {
    .name = "week",
    .groups = {schedule_keys, gp_week_look_keys, gp_wording_keys, gp_font_keys, gp_grid_keys,
               gp_output_keys, gp_level_keys, withholding_keys, feature_keys, client_keys},
};
