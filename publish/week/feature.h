/* One series of puzzles in a schedule: its days, and what it changes of the paper's settings. */
#pragma once

#include "publish/week/day.h"
#include "words/levels.h"

/* The puzzles of a weekday, or of a key under [dates]. */
typedef struct gp_day_line {
    const gp_setting *setting;
    GArray *entries; /* of gp_day_entry */
    bool is_special; /* it is under [dates] */
} gp_day_line;

typedef struct gp_feature {
    const char *name;
    bool is_taken; /* by this paper */
    /* Each of these lies over the one before: the template, the feature's keys, the client's, and
     * the client's for this feature. The next two are its structures. */
    gp_template *template;
    const gp_schedule_settings *settings;
    const gp_week_settings *look;
    gp_scale scale;
    gp_day_line weekdays[GP_WEEK_DAYS];
    GArray *specials, *holidays;
    unsigned prize_weekdays;
} gp_feature;

/* `section` is NULL for a template without features, and `client` at the desk. Both belong to
 * `template`, which must outlive the feature. */
gp_feature *gp_feature_read(const gp_template *template, const gp_feature_settings *section,
                            const gp_client_settings *client, gp_error *error);
void gp_feature_free(gp_feature *feature);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_feature, gp_feature_free)

/* The feature's puzzles on one of the desk's days; NULL on a holiday. */
const gp_day_line *gp_feature_line(const gp_feature *feature, gp_day day);

/* Every gp_day_line of the feature, in an array for the caller to free. */
GPtrArray *gp_feature_lines(const gp_feature *feature);

/* These read a list in the template. The first gives a bit for each weekday, from Monday's, and
 * takes "all" and "none". The second appends to a GArray of gp_day_span. */
bool gp_weekdays_read(const gp_template *template, char **const *list, unsigned *weekdays,
                      gp_error *error);
bool gp_holidays_read(const gp_template *template, char **const *list, GArray *spans,
                      gp_error *error);
bool gp_holidays_hold(const GArray *spans, gp_day day);
