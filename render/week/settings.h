/* The settings of a week's look. */
#pragma once

#include "config/template.h"

typedef enum { GP_SOLUTION_NEXT_ISSUE, GP_SOLUTION_SAME_DAY } gp_solution_timing;

/* The most that prize.solution_after may be. */
enum { GP_LONGEST_PRIZE_DAYS = 60 };

enum { GP_MOST_ADDRESS_BYTES = 300 };

/* A member for each key, named after it. A length that is unset is 0. */
typedef struct gp_week_settings {
    struct {
        double width, height;
        const char *title, *credit, *logo, *theme;
        char **words;
        double title_size, text_size, top_line, logo_height, least_cell;
        int stars;
        bool show_number, show_date, show_rules, show_id, ruled_notes;
    } panel;
    struct {
        double width, height, ad_width, ad_height;
        const char *title, *arrangement;
    } box;
    struct {
        gp_solution_timing when;
        bool in_panel;
        double width;
    } solution;
    struct {
        char **days;
        int solution_after, closes_after, cells;
        const char *address;
    } prize;
    struct {
        const char *url;
        double size;
    } qr;
    struct {
        int columns, rows;
        double width, height, margin;
    } pages;
} gp_week_settings;

extern const gp_key gp_week_look_keys[];
