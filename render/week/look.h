/* How a week looks, and one of its puzzles as that look shows it. */
#pragma once

#include "draw/grid.h"
#include "rate/record.h"
#include "render/week/settings.h"

typedef struct gp_week_look {
    gp_template *template;
    const gp_week_settings *settings;
    gp_wording *wording;
    gp_fonts *fonts;
    gp_grid_style grid;
} gp_week_look;

/* Takes over the template, also on failure. */
gp_week_look *gp_week_look_new(gp_template *template, gp_error *error);
void gp_week_look_free(gp_week_look *look);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_week_look, gp_week_look_free)

/* A plain value. */
typedef struct gp_feature {
    gp_record record;
    GDate date;
    int number; /* 0 for none */
    bool is_prize;
    GDate solution_date;
    gp_symbols symbols;
    uint8_t marks[GP_MAX_CELLS];
} gp_feature;

/* Sets the symbols and marks of a feature whose other fields are set, as the template of the
 * edition that prints it says. */
bool gp_feature_dress(gp_feature *feature, const gp_template *template, gp_error *error);

gp_grid_view gp_feature_puzzle(const gp_feature *feature);

/* With the cages only if `side` leaves room for their sums. */
gp_grid_view gp_feature_solution(const gp_feature *feature, const gp_grid_style *style,
                                 double side);

/* These are released with g_free(). */

/* "No. 12", or the short date if it has no number or the look shows none. */
char *gp_feature_name(const gp_feature *feature, const gp_week_look *look);
/* "No. 12 · Mon 6 Dec", or the date alone. */
char *gp_feature_caption(const gp_feature *feature, const gp_week_look *look, gp_date_form form);
/* How to enter, and when the solution appears. NULL unless it is a prize puzzle. */
char *gp_feature_prize_note(const gp_feature *feature, const gp_week_look *look);
