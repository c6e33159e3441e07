#include "render/week/panel.h"

#include "draw/draw.h"

#include <math.h>

/* Sizes that follow the width are as given here in a panel of USUAL_WIDTH. */
#define USUAL_WIDTH (85 * GP_MM)
#define USUAL_TITLE 17.0
#define USUAL_TEXT 8.0
#define USUAL_SOLUTION (34 * GP_MM)
#define LEAST_TYPE 7.0
#define LEAST_QR_MODULE (0.4 * GP_MM)
#define WIDEST (1000 * GP_MM)

/* In multiples of the text size: below these, side by side is too tight. */
#define LEAST_ONE_LINE_HEAD 28.0
#define LEAST_NOTES_COLUMN 11.0

typedef struct {
    const gp_week_look *look;
    const gp_panel *panel;
    gp_text_style text, small;
    double gap;
} layout;

static double type_size(double given, double usual, double scale)
{
    return given > 0 ? given : fmax(LEAST_TYPE, round(2 * usual * scale) / 2);
}

static void add_text(gp_sheet *sheet, const gp_text_style *style, const char *text)
{
    sheet->size.height +=
        gp_sheet_text(sheet, style, text, (gp_point){0, sheet->size.height}, sheet->size.width);
}

static void add_part(gp_sheet *sheet, const gp_sheet *part, double gap)
{
    if (part->size.height <= 0)
        return;
    gp_sheet_place(sheet, part, (gp_point){0, sheet->size.height + gap});
    sheet->size.height += gap + part->size.height;
}

static void add_title(gp_sheet *sheet, const layout *l)
{
    const gp_week_look *look = l->look;
    const gp_dated_puzzle *puzzle = l->panel->puzzle;
    double width = sheet->size.width;
    const char *title = look->settings->panel.title;
    if (!*title)
        title = gp_wording_shape(look->wording, puzzle->record.puzzle.shape);
    gp_text_style style = {
        .size = type_size(look->settings->panel.title_size, USUAL_TITLE, sqrt(width / USUAL_WIDTH)),
        .weight = GP_WEIGHT_BOLD,
        .face = GP_FACE_HEADING,
        .leading = 1.2,
    };
    gp_text_style light = {.size = fmax(l->text.size, round(0.65 * style.size)),
                           .align = GP_ALIGN_RIGHT};
    g_autofree char *number =
        l->look->settings->panel.show_number ? gp_dated_name(puzzle, look) : g_strdup("");
    gp_text_extent number_extent = gp_text_measure(look->fonts, &light, number, 0);
    double room = width - (*number ? number_extent.width + l->gap : 0);

    /* A long title shrinks a little to stay on one line, and otherwise wraps. */
    if (!(look->settings->panel.title_size > 0) && room > 0) {
        double least = fmax(light.size, 0.7 * style.size);
        gp_size one_line = {room, 1.01 * style.size * style.leading};
        style.size = fmax(least, gp_text_fit(look->fonts, &style, title, one_line, least));
    }
    double baseline = sheet->size.height + gp_text_measure(look->fonts, &style, title, 0).baseline;
    gp_sheet_text(sheet, &light, number, (gp_point){0, baseline - number_extent.baseline}, width);
    sheet->size.height +=
        gp_sheet_text(sheet, &style, title, (gp_point){0, sheet->size.height}, room);
}

void gp_panel_add_grade_line(gp_sheet *sheet, const gp_week_look *look,
                             const gp_dated_puzzle *dated, const gp_text_style *style,
                             const char *label, bool is_narrow)
{
    gp_grade grade = dated->record.difficulty.grade;
    const char *word = gp_wording_grade(look->wording, grade);
    gp_text_style strong = {.size = style->size, .weight = GP_WEIGHT_SEMIBOLD};
    gp_text_extent extent = gp_text_measure(look->fonts, &strong, word, 0);

    int filled = (int)grade + 1, total = look->settings->panel.stars;
    total = total ? MAX(total, filled) : 0;
    double stars_width = total ? gp_stars_width(style->size, total) : 0;
    double width = sheet->size.width, room = width - stars_width - (total ? style->size / 2 : 0);
    double label_width = gp_text_measure(look->fonts, style, label, 0).width;
    if (*label && !is_narrow && label_width + style->size + extent.width <= room) {
        gp_sheet_text(sheet, style, label, (gp_point){0, sheet->size.height}, width);
        strong.align = GP_ALIGN_RIGHT;
    } else {
        add_text(sheet, style, label);
    }
    double top = sheet->size.height;
    double middle = top + extent.baseline - extent.cap_height / 2;
    if (total)
        gp_sheet_stars(sheet, (gp_point){width - stars_width, middle - style->size / 2},
                       style->size, filled, total);
    sheet->size.height += gp_sheet_text(sheet, &strong, word, (gp_point){0, top}, room);
}

static void add_head(gp_sheet *sheet, const layout *l)
{
    double line = l->look->settings->panel.top_line;
    if (line > 0) {
        gp_sheet_bar(sheet, (gp_box){0, 0, sheet->size.width, line});
        sheet->size.height += line + l->gap / 2;
    }
    add_title(sheet, l);
    const gp_dated_puzzle *puzzle = l->panel->puzzle;
    g_autofree char *date = l->look->settings->panel.show_date
                                ? gp_wording_date(l->look->wording, &puzzle->date, GP_DATE_FULL)
                                : g_strdup("");
    /* Decided by the width and not by the words, so that every day's grid starts at one height. */
    bool is_narrow = sheet->size.width < LEAST_ONE_LINE_HEAD * l->text.size;
    gp_panel_add_grade_line(sheet, l->look, puzzle, &l->text, date, is_narrow);
}

static void add_grid(gp_sheet *sheet, const gp_week_look *look, const gp_grid_view *view,
                     double side)
{
    unsigned needs = view->omit_cages ? GP_GRID_OMIT_CAGES : 0;
    sheet->is_cramped |= side < gp_grid_least_side(&look->grid, view->puzzle->shape, needs);
    gp_sheet_grid(sheet, &look->grid, view, (gp_point){0, sheet->size.height}, side);
    sheet->size.height += side;
}

gp_sheet *gp_panel_bare(const gp_week_look *look, const gp_grid_view *view, double width)
{
    gp_sheet *sheet = gp_sheet_new(look->fonts, (gp_size){width, 0});
    add_grid(sheet, look, view, width);
    return sheet;
}

static gp_sheet *lay_out_notes(const layout *l, double width)
{
    const gp_wording *wording = l->look->wording;
    const gp_dated_puzzle *puzzle = l->panel->puzzle;
    gp_sheet *sheet = gp_sheet_new(l->look->fonts, (gp_size){width, 0});
    if (l->look->settings->panel.show_rules) {
        g_autofree char *rules =
            gp_rules_line(wording, puzzle->record.puzzle.shape, &puzzle->symbols);
        add_text(sheet, &l->text, rules);
    }
    if (puzzle->is_prize) {
        gp_text_style strong = {.size = l->text.size, .weight = GP_WEIGHT_SEMIBOLD};
        g_autofree char *note = gp_dated_prize_note(puzzle, l->look);
        sheet->size.height += sheet->size.height > 0 ? l->gap / 2 : 0;
        add_text(sheet, &strong, note);
    }
    return sheet;
}

/* The QR code, with the credit and the id at its foot, beside it where they fit. */
static gp_sheet *lay_out_imprint(const layout *l, double width)
{
    const gp_week_settings *settings = l->look->settings;
    const char *id = l->look->settings->panel.show_id ? l->panel->puzzle->record.keys.id : "";
    gp_sheet *sheet = gp_sheet_new(l->look->fonts, (gp_size){width, 0});
    double left = 0;
    if (l->panel->url) {
        int modules = MAX(1, gp_qr_modules(l->panel->url, &(gp_error){0}));
        double side = fmax(settings->qr.size, modules * LEAST_QR_MODULE);
        double quiet = 4 * side / modules;
        gp_sheet_qr(sheet, l->panel->url, (gp_point){0, 0}, side);
        sheet->is_cramped |= side > width;
        bool is_beside = width - side - quiet >= 9.5 * l->small.size;
        left = is_beside ? side + quiet : 0;
        sheet->size.height = is_beside ? side : side + quiet;
    }
    g_autoptr(gp_sheet) lines = gp_sheet_new(l->look->fonts, (gp_size){width - left, 0});
    add_text(lines, &l->small, settings->panel.credit);
    add_text(lines, &l->small, id);
    double top = left > 0 ? fmax(0, sheet->size.height - lines->size.height) : sheet->size.height;
    gp_sheet_place(sheet, lines, (gp_point){left, top});
    sheet->size.height = top + lines->size.height;
    return sheet;
}

static gp_sheet *lay_out_solution(const layout *l, const gp_dated_puzzle *dated, double panel_width)
{
    const gp_week_look *look = l->look;
    double wanted = (look->settings->solution.width > 0)
                        ? look->settings->solution.width
                        : USUAL_SOLUTION * sqrt(panel_width / USUAL_WIDTH);
    double side = fmax(
        wanted, gp_grid_least_side(&look->grid, dated->record.puzzle.shape, GP_GRID_OMIT_CAGES));
    gp_sheet *sheet = gp_sheet_new(look->fonts, (gp_size){side, 0});
    sheet->is_cramped = side > panel_width;
    g_autofree char *name = gp_dated_name(dated, look);
    g_autofree char *caption =
        gp_wording_fill(look->wording, "week.solution_to", "puzzle", name, NULL);
    add_text(sheet, &(gp_text_style){.size = l->text.size, .weight = GP_WEIGHT_SEMIBOLD}, caption);
    sheet->size.height += l->gap / 4;
    gp_grid_view view = gp_dated_solution(dated, &look->grid, side);
    add_grid(sheet, look, &view, side);
    return sheet;
}

/* Solutions from number `first` on, as many to a row as fit. */
static void add_solution_rows(gp_sheet *sheet, const layout *l, int first)
{
    double left = INFINITY, top = 0;
    for (int i = first; i < l->panel->solution_count; i++) {
        g_autoptr(gp_sheet) part = lay_out_solution(l, l->panel->solutions[i], sheet->size.width);
        if (left + part->size.width > sheet->size.width) {
            left = 0;
            top = sheet->size.height + l->gap;
        }
        gp_sheet_place(sheet, part, (gp_point){left, top});
        left += part->size.width + l->gap;
        sheet->size.height = fmax(sheet->size.height, top + part->size.height);
    }
}

static void add_foot(gp_sheet *sheet, const layout *l)
{
    double width = sheet->size.width;
    g_autoptr(gp_sheet) first =
        l->panel->solution_count ? lay_out_solution(l, l->panel->solutions[0], width) : NULL;
    double column = first ? width - first->size.width - 1.5 * l->gap : 0;
    bool is_beside = first && column >= LEAST_NOTES_COLUMN * l->text.size;
    g_autoptr(gp_sheet) notes = lay_out_notes(l, is_beside ? column : width);
    g_autoptr(gp_sheet) imprint = lay_out_imprint(l, is_beside ? column : width);
    if (!is_beside) {
        add_part(sheet, notes, 0.75 * l->gap);
        add_solution_rows(sheet, l, 0);
        add_part(sheet, imprint, l->panel->url ? l->gap : l->gap / 2);
        return;
    }
    double top = sheet->size.height + 0.75 * l->gap;
    double bottom =
        top + fmax(first->size.height, notes->size.height + l->gap + imprint->size.height);
    gp_sheet_place(sheet, first, (gp_point){width - first->size.width, top});
    gp_sheet_place(sheet, notes, (gp_point){0, top});
    gp_sheet_place(sheet, imprint, (gp_point){0, bottom - imprint->size.height});
    sheet->size.height = bottom;
    add_solution_rows(sheet, l, 1);
}

static gp_sheet *lay_out_freely(const gp_week_look *look, const gp_panel *panel, double width)
{
    double size =
        type_size(look->settings->panel.text_size, USUAL_TEXT, pow(width / USUAL_WIDTH, 0.4));
    layout l = {
        .look = look,
        .panel = panel,
        .text = {.size = size},
        .small = {.size = fmax(LEAST_TYPE, size - 2)},
        .gap = size,
    };
    gp_sheet *sheet = gp_sheet_new(look->fonts, (gp_size){width, 0});
    add_head(sheet, &l);
    sheet->size.height += l.gap / 2;
    gp_grid_view view = gp_dated_view(panel->puzzle);
    add_grid(sheet, look, &view, width);
    add_foot(sheet, &l);
    return sheet;
}

gp_sheet *gp_panel_lay_out(const gp_week_look *look, const gp_panel *panel, double width)
{
    gp_sheet *sheet = lay_out_freely(look, panel, width);
    sheet->size.height = fmax(sheet->size.height, look->settings->panel.height);
    return sheet;
}

/* The height of the highest, or INFINITY if one is cramped. */
static double measure_all(const gp_week_look *look, const gp_panel *panels, int count, double width)
{
    double highest = 0;
    for (int i = 0; i < count && isfinite(highest); i++) {
        g_autoptr(gp_sheet) sheet = lay_out_freely(look, &panels[i], width);
        highest = sheet->is_cramped ? INFINITY : fmax(highest, sheet->size.height);
    }
    return highest;
}

bool gp_panels_check(const gp_week_look *look, const gp_panel *panels, int count, gp_error *error)
{
    const gp_template *template = look->template;
    const gp_week_settings *settings = look->settings;
    for (int i = 0; i < count; i++)
        if (panels[i].url && !gp_qr_modules(panels[i].url, error))
            return gp_blame(template, &settings->qr.url, error);

    double width = settings->panel.width;
    double height = measure_all(look, panels, count, width);
    if (isinf(height)) {
        int millimetres = (int)(width / GP_MM) + 1;
        while (millimetres * GP_MM <= WIDEST &&
               isinf(measure_all(look, panels, count, millimetres * GP_MM)))
            millimetres++;
        gp_error_set(error, GP_ERROR_FAILED, "the panel does not fit %s with type of %s pt or more",
                     gp_setting_of(template, &settings->panel.width)->value,
                     gp_number_text(look->grid.least_type, 1).text);
        if (millimetres * GP_MM <= WIDEST)
            gp_error_set(error, GP_ERROR_FAILED, "%s; it would fit %dmm", error->message,
                         millimetres);
        return gp_blame(template, &settings->panel.width, error);
    }
    if ((settings->panel.height > 0) && height > settings->panel.height) {
        gp_error_set(error, GP_ERROR_FAILED, "the panel does not fit %s; it would fit %s",
                     gp_setting_of(template, &settings->panel.height)->value,
                     gp_length_text(height).text);
        return gp_blame(template, &settings->panel.height, error);
    }
    return true;
}
