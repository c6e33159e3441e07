/* How a week looks, and one of its puzzles as that look shows it. */
#pragma once

#include "draw/grid.h"
#include "draw/picture.h"
#include "rate/record.h"
#include "render/theme/theme.h"
#include "render/week/settings.h"
#include "words/levels.h"

#define GP_LEAST_PANEL_TYPE 7.0

typedef struct gp_week_look {
    gp_template *template;
    const gp_week_settings *settings;
    gp_wording *wording;
    gp_fonts *fonts;
    gp_grid_style grid;
    gp_scale scale;
    gp_picture *logo;            /* or NULL */
    gp_template *theme_template; /* NULL without a theme */
    gp_theme theme;
} gp_week_look;

/* Takes over the template, also on failure. */
gp_week_look *gp_week_look_new(gp_template *template, gp_error *error);
void gp_week_look_free(gp_week_look *look);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_week_look, gp_week_look_free)

/* The style of a title, and of a grade's name. */
gp_text_style gp_week_heading(const gp_week_look *look, double size);
gp_text_style gp_week_label(const gp_week_look *look, double size);

/* A plain value. */
typedef struct gp_dated_puzzle {
    gp_record record;
    GDate date;
    int number; /* 0 for none */
    bool is_prize;
    GDate solution_date;
    bool is_secret;   /* its solution is not due yet, and the edition's files must not show it */
    char feature[64]; /* the name of the feature that it belongs to, or "" */
    char title[256];  /* or "" for panel.title, or else the name of its shape */
    gp_size size;     /* of its panel; a side of 0 is panel.width's or panel.height's */

    /* gp_dated_dress() sets these. */
    char address[GP_MOST_ADDRESS_BYTES + 1];
    int closes_after; /* days, or 0 for the day before its solution */
    gp_symbols symbols;
    uint8_t marks[GP_MAX_CELLS];
} gp_dated_puzzle;

/* Completes a puzzle whose other members are set, as the template of the
 * edition that prints it says. */
bool gp_dated_dress(gp_dated_puzzle *dated, const gp_template *template, gp_error *error);

gp_grid_view gp_dated_view(const gp_dated_puzzle *dated);
gp_grid_view gp_dated_solution(const gp_dated_puzzle *dated);

gp_size gp_dated_size(const gp_dated_puzzle *dated, const gp_week_look *look);
int gp_dated_prize_cells(const gp_dated_puzzle *dated);

/* These live as long as the puzzle and the look. */
const char *gp_dated_title(const gp_dated_puzzle *dated, const gp_week_look *look);
/* Its level or its grade, in words. */
const char *gp_dated_level(const gp_dated_puzzle *dated, const gp_week_look *look);

/* These are released with g_free(). */

/* "" if the look shows no rules. */
char *gp_dated_rules(const gp_dated_puzzle *dated, const gp_week_look *look);
/* "No. 12", or the short date if it has no number or the look shows none. */
char *gp_dated_name(const gp_dated_puzzle *dated, const gp_week_look *look);
/* "No. 12 · Mon 6 Dec", or the date alone. */
char *gp_dated_caption(const gp_dated_puzzle *dated, const gp_week_look *look, gp_date_form form);
/* How, where and by when to enter, and when the solution appears. NULL unless it is a prize puzzle.
 */
char *gp_dated_prize_note(const gp_dated_puzzle *dated, const gp_week_look *look);
