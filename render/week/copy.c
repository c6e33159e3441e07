#include "render/week/copy.h"

#include <math.h>

#define USUAL_TITLE 17.0
#define USUAL_TEXT 8.0
#define LEAST_QR_MODULE (0.4 * GP_MM)
#define MOST_LOGO_SHARE 0.35

/* In multiples of the text size: below this, the date and the grade take a line each. */
#define LEAST_ONE_LINE_HEAD 28.0

static double type_size(double given, double usual)
{
    return given > 0 ? given : fmax(GP_LEAST_PANEL_TYPE, round(2 * usual) / 2);
}

gp_copy gp_copy_of(const gp_week_look *look, const gp_panel *panels, int count, bool is_box,
                   double width, double title_width)
{
    const gp_week_settings *settings = look->settings;
    double title = USUAL_TITLE * sqrt(title_width / GP_USUAL_PANEL);
    double text = USUAL_TEXT * pow(width / GP_USUAL_PANEL, 0.4);
    double scale = look->theme_template ? fmax(1, look->theme.settings->text_scale) : 1;
    double given = settings->panel.text_size;
    return (gp_copy){look,
                     panels,
                     count,
                     is_box,
                     type_size(settings->panel.title_size, title),
                     type_size(given, scale * text),
                     type_size(given, scale * GP_LEAST_PANEL_TYPE)};
}

/* In a box, panel.title heads them all, and so cannot tell one puzzle from another. */
static const char *own_title(const gp_copy *copy, const gp_dated_puzzle *dated)
{
    return *dated->title ? dated->title
                         : gp_wording_shape(copy->look->wording, dated->record.puzzle.shape);
}

static bool have_one_title(const gp_copy *copy, bool with_solutions)
{
    const char *first = own_title(copy, copy->panels[0].puzzle);
    bool is_same = true;
    for (const gp_panel *panel = copy->panels; panel < copy->panels + copy->count; panel++) {
        is_same &= g_str_equal(first, own_title(copy, panel->puzzle));
        for (int i = 0; with_solutions && i < panel->solution_count; i++)
            is_same &= g_str_equal(first, own_title(copy, panel->solutions[i]));
    }
    return is_same;
}

static const char *head_title(const gp_copy *copy)
{
    const gp_week_settings *settings = copy->look->settings;
    if (!copy->is_box)
        return gp_dated_title(copy->panels[0].puzzle, copy->look);
    if (*settings->box.title)
        return settings->box.title;
    if (*settings->panel.title)
        return settings->panel.title;
    return have_one_title(copy, false) ? own_title(copy, copy->panels[0].puzzle)
                                       : gp_wording_shape(copy->look->wording, GP_CLASSIC);
}

/* A long title shrinks a little to stay on one line, and otherwise wraps. */
static void add_title(gp_item *column, const gp_copy *copy, const char *aside, double aside_size,
                      bool may_wrap)
{
    gp_text_style style = gp_week_heading(copy->look, copy->title_size);
    style.leading = 1.2;
    gp_text_style light = {.size = fmax(copy->size, aside_size)};
    bool is_given = copy->look->settings->panel.title_size > 0;
    style.size = is_given ? copy->title_size : style.size;
    double least = is_given ? style.size : fmax(light.size, 0.7 * style.size);
    gp_item *row = gp_add_row(column, .on_baseline = true, .gap = copy->size);
    gp_item *choice = gp_add_choice(row, .flex = 1);
    gp_add_text(choice, &style, head_title(copy), .one_line = true, .least_size = least);
    style.size = least;
    if (may_wrap)
        gp_add_text(choice, &style, head_title(copy), 0);
    gp_add_text(row, &light, aside, .one_line = true);
}

/* Returns the column for the title: beside the logo, or under one that is wide. */
static gp_item *add_logo(gp_item *column, const gp_copy *copy, double width)
{
    const gp_picture *logo = copy->look->logo;
    double given = copy->look->settings->panel.logo_height, aspect = gp_picture_aspect(logo);
    double own_width = given > 0 ? fmin(given * aspect, width)
                                 : fmin(1.1 * copy->title_size * aspect, MOST_LOGO_SHARE * width);
    bool is_above = own_width > width / 2;
    gp_item *parent = is_above ? column : gp_add_row(column, .after = copy->size / 4);
    gp_add_art(parent, (gp_shown_art){.picture = logo}, .width = own_width, .down = 0.5,
               .after = 0.75 * copy->size);
    return gp_add_column(parent, .flex = !is_above, .down = 0.5);
}

void gp_add_top_line(gp_item *column, const gp_copy *copy)
{
    double weight = copy->look->settings->panel.top_line;
    if (weight == 0)
        return;
    if (copy->look->theme_template && copy->look->theme.settings->rule > GP_RULE_BAR)
        gp_add_theme_rule(column, &copy->look->theme);
    else
        gp_add_bar(column, weight, GP_BLACK);
    gp_add_space(column, copy->size / 2, 0);
}

void gp_add_head(gp_item *column, const gp_copy *copy, double width)
{
    const gp_week_look *look = copy->look;
    const gp_week_settings *settings = look->settings;
    const gp_dated_puzzle *puzzle = copy->panels[0].puzzle;
    gp_item *titles = look->logo ? add_logo(column, copy, width) : column;
    g_autofree char *date = settings->panel.show_date
                                ? gp_wording_date(look->wording, &puzzle->date, GP_DATE_FULL)
                                : g_strdup("");
    gp_text_style text = {.size = copy->size};
    if (copy->is_box) {
        gp_item *choice = gp_add_choice(titles, 0);
        add_title(choice, copy, date, round(0.4 * copy->title_size), false);
        gp_item *lines = gp_add_column(choice, 0);
        add_title(lines, copy, NULL, 0, true);
        gp_add_text(lines, &text, date, 0);
        return;
    }
    g_autofree char *number = settings->panel.show_number ? gp_dated_name(puzzle, look) : NULL;
    add_title(titles, copy, number, round(0.65 * copy->title_size), true);
    /* Decided by the width and not by the words, so that every day's grid starts at one height. */
    gp_add_grade_line(column, look, puzzle, &text, date, width < LEAST_ONE_LINE_HEAD * copy->size);
}

/* "Killer No. 12", without the title where that tells nothing. Free it with g_free(). */
static char *name_in_box(const gp_copy *copy, const gp_dated_puzzle *dated)
{
    const gp_week_look *look = copy->look;
    bool has_number = dated->number && look->settings->panel.show_number;
    g_autofree char *name = has_number ? gp_dated_name(dated, look) : NULL;
    if (has_number && have_one_title(copy, true))
        return g_steal_pointer(&name);
    return g_strjoin(" ", own_title(copy, dated), name, NULL);
}

/* NULL if they differ among the puzzles. Free it with g_free(). */
static char *shared_rules(const gp_copy *copy)
{
    g_autofree char *first = gp_dated_rules(copy->panels[0].puzzle, copy->look);
    for (int i = 1; i < copy->count; i++) {
        g_autofree char *rules = gp_dated_rules(copy->panels[i].puzzle, copy->look);
        if (!g_str_equal(first, rules))
            return NULL;
    }
    return g_steal_pointer(&first);
}

gp_item *gp_add_notes(gp_item *column, const gp_copy *copy)
{
    g_autofree char *rules = shared_rules(copy);
    gp_item *notes = gp_add_column(column, .gap = copy->size / 2);
    gp_add_text(notes, &(gp_text_style){.size = copy->size}, rules, 0);
    for (int i = 0; i < copy->count; i++) {
        const gp_dated_puzzle *dated = copy->panels[i].puzzle;
        g_autofree char *name = copy->count > 1 ? name_in_box(copy, dated) : NULL;
        gp_add_prize(notes, copy->look, dated, name, copy->size);
    }
    return notes;
}

gp_item *gp_add_imprint(gp_item *column, const gp_copy *copy, double width)
{
    const gp_week_settings *settings = copy->look->settings;
    const char *url = copy->panels[0].url;
    g_autoptr(GString) ids = g_string_new(NULL);
    for (int i = 0; i < copy->count; i++) {
        url = g_strcmp0(url, copy->panels[i].url) == 0 ? url : NULL;
        if (settings->panel.show_id)
            g_string_append_printf(ids, "%s%s", i ? "\u2002 " : "",
                                   copy->panels[i].puzzle->record.keys.id);
    }
    gp_text_style small = {.size = fmax(GP_LEAST_PANEL_TYPE, copy->size - 2)};
    gp_item *imprint = gp_add_column(column, 0), *lines = imprint;
    if (url) {
        int modules = MAX(1, gp_qr_modules(url, &(gp_error){0}));
        double side = fmax(settings->qr.size, modules * LEAST_QR_MODULE);
        double quiet = 4 * side / modules;
        bool is_beside = width - side - quiet >= 9.5 * small.size;
        gp_item *parent = is_beside ? gp_add_row(imprint, 0) : imprint;
        gp_add_qr(parent, url, side);
        gp_add_space(parent, quiet, 0);
        lines = gp_add_column(parent, .flex = is_beside, .down = 1);
    }
    gp_add_text(lines, &small, settings->panel.credit, 0);
    gp_add_text(lines, &small, ids->str, 0);
    return imprint;
}

static gp_item *add_label(gp_item *card, const gp_copy *copy, int index, bool is_narrow)
{
    const gp_dated_puzzle *dated = copy->panels[index].puzzle;
    g_autofree char *name = name_in_box(copy, dated);
    gp_text_style style = {.size = copy->size + 1, .weight = GP_WEIGHT_BOLD};
    return gp_add_grade_line(card, copy->look, dated, &style, name, is_narrow);
}

bool gp_copy_label_fits(const gp_copy *copy, int index, double side)
{
    g_autoptr(gp_item) card = gp_column_new(copy->look->fonts, 0);
    const gp_item *label = add_label(card, copy, index, false);
    gp_item_set(card, (gp_size){side, INFINITY});
    return label->chosen == label->first;
}

gp_item *gp_copy_puzzle(const gp_copy *copy, int index, double side, bool is_narrow)
{
    const gp_week_look *look = copy->look;
    const gp_dated_puzzle *dated = copy->panels[index].puzzle;
    gp_item *card = gp_column_new(look->fonts, .width = side, .gap = copy->size / 4);
    if (copy->is_box)
        add_label(card, copy, index, is_narrow);
    gp_grid_view view = gp_dated_view(dated);
    gp_add_grid(card, &look->grid, &view, 0);
    g_autofree char *shared = shared_rules(copy);
    g_autofree char *rules = shared ? NULL : gp_dated_rules(dated, look);
    gp_text_style small = {.size = fmax(GP_LEAST_PANEL_TYPE, copy->size - 1), .leading = 1.22};
    gp_add_text(card, &small, rules, .before = copy->size / 2);
    return card;
}

gp_item *gp_copy_solution(const gp_copy *copy, const gp_dated_puzzle *dated, double side)
{
    const gp_week_look *look = copy->look;
    g_autofree char *name = copy->is_box ? name_in_box(copy, dated) : gp_dated_name(dated, look);
    /* With no number, only its date and grade tell a solution from its neighbours. */
    if (copy->is_box && !(dated->number && look->settings->panel.show_number)) {
        g_autofree char *title = g_steal_pointer(&name), *date = gp_dated_name(dated, look);
        name = g_strjoin(" · ", title, gp_dated_level(dated, look), date, NULL);
    }
    g_autofree char *caption =
        gp_wording_fill(look->wording, "week.solution_to", "puzzle", name, NULL);
    double size = copy->is_box ? fmax(GP_LEAST_PANEL_TYPE, copy->size - 1) : copy->size;
    return gp_solution_card_new(look, dated, caption, size, side);
}
