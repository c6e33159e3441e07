/* The keys under [theme] and [art], and laying a theme under a template's own values.
 *
 * A theme is a template of its own kind. Its keys are also a book's, so a job can change any of
 * them, and an edition keeps the values and never needs the theme's file again. */
#pragma once

#include "config/template.h"

/* The choices of each key, in order. An unset choice is -1, and acts as the first. */
typedef enum { GP_CASE_PLAIN, GP_CASE_CAPITALS, GP_CASE_SMALL_CAPS, GP_CASE_ITALIC } gp_case;
typedef enum {
    GP_RULE_BAR,
    GP_RULE_FINE,
    GP_RULE_DOUBLE,
    GP_RULE_DOTTED,
    GP_RULE_SOFT
} gp_rule_look;
typedef enum { GP_CARD_PLAIN, GP_CARD_RULED, GP_CARD_BAND, GP_CARD_TINTED } gp_card_look;
typedef enum { GP_NUMBER_PLAIN, GP_NUMBER_SHORT, GP_NUMBER_LONG } gp_number_look;
typedef enum { GP_TITLE_TILES, GP_TITLE_GRID, GP_TITLE_WREATH, GP_TITLE_POSTER } gp_title_look;
typedef enum {
    GP_OPENER_TILES,
    GP_OPENER_ROMAN,
    GP_OPENER_WORDS,
    GP_OPENER_BADGES,
    GP_OPENER_WREATH,
    GP_OPENER_POSTER,
} gp_opener_look;
typedef enum { GP_FRAME_NONE, GP_FRAME_DOUBLE, GP_FRAME_DOTTED, GP_FRAME_NOTCHED } gp_frame_look;
typedef enum { GP_ON_DISPLAY_PAGES, GP_ON_ALL_PAGES } gp_pages_choice;

/* The places for pictures. */
typedef enum {
    GP_ART_LOGO,
    GP_ART_TITLE,
    GP_ART_OPENERS, /* a list, as the next is */
    GP_ART_SPOTS,
    GP_ART_BANNER,
    GP_ART_FRAME,
    GP_ART_BACKGROUND,
    /* From here on they are ornaments, whose black takes the theme's colour. */
    GP_ART_MARK,
    GP_ART_BADGE,
    GP_ART_DIVIDER,
    GP_ART_FLANK,
    GP_ART_CORNER,
    GP_ART_WREATH,
    GP_ART_COUNT,
} gp_art;

enum { GP_MOST_THEME_COLOURS = 12, GP_MOST_PICTURES = 100 };

typedef struct gp_theme_colours {
    int count;
    gp_colour items[GP_MOST_THEME_COLOURS];
} gp_theme_colours;

/* A member for each key, named after it. All zero is the plainest look. */
typedef struct gp_theme_settings {
    gp_theme_colours colours;
    double text_scale, heading_scale, heading_tracking, roundness;
    int heading_weight, easy_clues;
    int heading_case, label_case; /* gp_case */
    bool centred, mark_rises;
    int rule;                    /* gp_rule_look */
    int card;                    /* gp_card_look */
    int number;                  /* gp_number_look */
    int title_page;              /* gp_title_look */
    int opener;                  /* gp_opener_look */
    int frame;                   /* gp_frame_look */
    int frame_on, background_on; /* gp_pages_choice */
    double frame_width;
    const char *art[GP_ART_COUNT];
} gp_theme_settings;

extern const gp_key gp_theme_keys[];
extern const gp_template_kind gp_theme_template;

/* `name` is the field of the key that names a theme: a built-in one, a file, or none. Gives the
 * template each of that theme's values for which it has a key and the user has set no other, in
 * place of an earlier theme's. Call it after the last of the user's settings. It also makes the
 * paths of the theme and of its pictures absolute, so that the template can be stored. */
bool gp_theme_apply(gp_template *template, const char *const *name, gp_error *error);

/* Whether a theme gave the value. */
bool gp_is_from_theme(const gp_setting *setting);

/* The pictures that a key under [art] names: built-in ones, and absolute paths. Free with
 * g_strfreev(). */
char **gp_art_names(const gp_setting *setting);

/* Makes the paths among those absolute in the setting too, so that it can be stored. */
bool gp_art_fix_paths(gp_template *template, const gp_setting *setting, gp_error *error);
