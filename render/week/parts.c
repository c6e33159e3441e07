#include "render/week/parts.h"

#include <math.h>

#define USUAL_TITLE 17.0
#define LEAST_QR_MODULE (0.4 * GP_MM)

void gp_add_title(gp_item *column, const gp_week_look *look, const char *title, const char *number,
                  double width, double text_size)
{
    double line = look->settings->panel.top_line, given = look->settings->panel.title_size;
    if (line > 0)
        gp_add_bar(column, line, GP_BLACK)->options.after = text_size / 2;
    double usual = round(2 * USUAL_TITLE * sqrt(width / GP_USUAL_PANEL)) / 2;
    gp_text_style style = {.size = given > 0 ? given : fmax(GP_LEAST_PANEL_TYPE, usual),
                           .weight = GP_WEIGHT_BOLD,
                           .face = GP_FACE_HEADING,
                           .leading = 1.2};
    gp_text_style light = {.size = fmax(text_size, round(0.65 * style.size))};
    double least = given > 0 ? given : fmax(light.size, 0.7 * style.size);
    gp_item *row = gp_add_row(column, .on_baseline = true, .gap = text_size);
    gp_item *choice = gp_add_choice(row, .flex = 1);
    gp_add_text(choice, &style, title, .one_line = true, .least_size = least);
    style.size = least;
    gp_add_text(choice, &style, title, 0);
    gp_add_text(row, &light, number, .one_line = true);
}

typedef struct stars {
    int filled, total;
} stars;

static void paint_stars(gp_canvas *canvas, gp_box box, const void *subject)
{
    const stars *mark = subject;
    gp_draw_stars(canvas, &(gp_pen){.width = 0.5, .round = true}, (gp_point){box.x, box.y},
                  box.height, mark->filled, mark->total);
}

static void add_stars(gp_item *row, const gp_week_look *look, gp_grade grade, double size)
{
    if (look->settings->panel.stars == 0)
        return;
    stars mark = {(int)grade + 1, MAX(look->settings->panel.stars, (int)grade + 1)};
    double width = gp_stars_width(size, mark.total);
    gp_figure figure = {paint_stars, &mark, sizeof mark, .aspect = width / size};
    gp_add_figure(row, &figure, .width = width, .before = size / 2, .shift.y = 0.15 * size);
}

gp_item *gp_add_grade_line(gp_item *column, const gp_week_look *look, const gp_dated_puzzle *dated,
                           const gp_text_style *style, const char *label, bool is_narrow)
{
    gp_grade grade = dated->record.difficulty.grade;
    const char *word = gp_wording_grade(look->wording, grade);
    gp_text_style strong = {.size = style->size, .weight = GP_WEIGHT_SEMIBOLD};
    gp_item *choice = gp_add_choice(column, 0);
    if (*label && !is_narrow) {
        gp_item *row = gp_add_row(choice, 0);
        gp_add_text(row, style, label, .one_line = true);
        gp_add_space(row, style->size, 1);
        gp_add_text(row, &strong, word, .one_line = true);
        add_stars(row, look, grade, style->size);
    }
    gp_item *lines = gp_add_column(choice, 0);
    gp_add_text(lines, style, label, 0);
    gp_item *row = gp_add_row(lines, 0);
    gp_add_text(row, &strong, word, .flex = 1);
    add_stars(row, look, grade, style->size);
    return choice;
}

gp_item *gp_add_imprint(gp_item *column, const gp_week_look *look, const gp_panel *panel,
                        double width, double text_size)
{
    const gp_week_settings *settings = look->settings;
    gp_text_style small = {.size = fmax(GP_LEAST_PANEL_TYPE, text_size - 2)};
    gp_item *imprint = gp_add_column(column, 0), *lines = imprint;
    if (panel->url) {
        int modules = MAX(1, gp_qr_modules(panel->url, &(gp_error){0}));
        double side = fmax(settings->qr.size, modules * LEAST_QR_MODULE);
        double quiet = 4 * side / modules;
        bool is_beside = width - side - quiet >= 9.5 * small.size;
        gp_item *parent = is_beside ? gp_add_row(imprint, 0) : imprint;
        gp_add_qr(parent, panel->url, side);
        gp_add_space(parent, quiet, 0);
        lines = gp_add_column(parent, .flex = is_beside, .down = 1);
    }
    gp_add_text(lines, &small, settings->panel.credit, 0);
    gp_add_text(lines, &small, settings->panel.show_id ? panel->puzzle->record.keys.id : "", 0);
    return imprint;
}

gp_item *gp_solution_card_new(const gp_week_look *look, const gp_dated_puzzle *dated,
                              const char *caption, double text_size, double side)
{
    gp_item *card = gp_column_new(look->fonts, .width = side, .gap = text_size / 4);
    gp_add_text(card, (&(gp_text_style){.size = text_size, .weight = GP_WEIGHT_SEMIBOLD}), caption,
                0);
    gp_grid_view view = gp_dated_solution(dated);
    gp_add_grid(card, &look->grid, &view, 0);
    return card;
}

double gp_card_width(double width, double gap, int columns, double least)
{
    double each = (width - (columns - 1) * gap) / columns;
    return columns > 1 && each < least ? gp_card_width(width, gap, columns - 1, least) : each;
}
