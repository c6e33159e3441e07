/* A theme ready for use: its colours, type and pictures, and the marks and rules made from them.
 * Nothing here knows of books, so panels can take a theme too. */
#pragma once

#include "render/theme/art.h"
#include "render/theme/settings.h"

/* A copy shares the pictures, and may take other colours. */
typedef struct gp_theme {
    const gp_theme_settings *settings;
    GPtrArray *art[GP_ART_COUNT]; /* of gp_picture */
    bool in_colour;
    double tint_share;
    double least_line;
    gp_colour accent;    /* black, unless it is in colour */
    gp_colour on_accent; /* for text on that */
    gp_colour tint;      /* the accent at `tint_share`, for panels */
    gp_colour pale;      /* for marks that are not reached */
} gp_theme;

/* From a template whose kind has gp_theme_keys and gp_grid_keys, and which must outlive the theme.
 * Clear the theme even if this fails. */
bool gp_theme_read(gp_theme *theme, const gp_template *template, bool in_colour, double tint_share,
                   gp_error *error);
void gp_theme_clear(gp_theme *theme);

/* The share of the accent that shows, and prints, as surely as this share of black. */
double gp_theme_share(const gp_theme *theme, double grey);

/* Changes to the colour whose turn it is; 0 is the first. */
void gp_theme_take_colour(gp_theme *theme, int turn);

/* The style of a heading that would be of this size in the plainest theme. */
gp_text_style gp_theme_heading(const gp_theme *theme, double size);

/* The style of a running head, a grade's name or another label. */
gp_text_style gp_theme_label(const gp_theme *theme, double size);

static inline bool gp_theme_has(const gp_theme *theme, gp_art place)
{
    return theme->art[place]->len > 0;
}

/* The picture whose turn it is in that place, or none. */
gp_shown_art gp_theme_art(const gp_theme *theme, gp_art place, int turn);

/* For `across`: 0.5 in a centred theme, and else 0. */
static inline double gp_theme_across(const gp_theme *theme)
{
    return theme->settings->centred ? 0.5 : 0;
}

/* So many of so many. */
typedef struct gp_level {
    int reached, total;
} gp_level;

/* These add a last child, and return it. */

/* The marks of a difficulty, which suit type of this size and stand on the foot of a row. */
gp_item *gp_add_level(gp_item *parent, const gp_theme *theme, double size, gp_level level);

/* The line under a heading, across a column. It is GP_THEME_RULE_HEIGHT high. */
#define GP_THEME_RULE_HEIGHT 2.5
gp_item *gp_add_theme_rule(gp_item *column, const gp_theme *theme);

/* A short text on the badge, which is a square of that side; on a dot if the theme has none. */
gp_item *gp_add_badge(gp_item *parent, const gp_theme *theme, const gp_text_style *style,
                      const char *text, double side, double least_size);
