#include "render/week/parts.h"

static void paint_stars(gp_canvas *canvas, gp_box box, const void *subject)
{
    const gp_level *mark = subject;
    gp_draw_stars(canvas, &(gp_pen){.width = 0.5, .round = true}, (gp_point){box.x, box.y},
                  box.height, mark->reached, mark->total);
}

/* On a scale of fewer than five, the easiest grades share one star. */
static int filled_stars(gp_grade grade, int total)
{
    int filled = total >= 5 ? (int)grade + 1 : (int)grade * MIN(total, 3) / 3;
    return CLAMP(filled, 1, total);
}

/* A paper's own scale is as long as its most marks, unless the editor asks for more stars. */
static gp_level stars_of(const gp_week_look *look, const gp_record *record)
{
    const int *asked = &look->settings->panel.stars;
    int total = *asked, most = gp_scale_most_marks(&look->scale);
    if (total > 0 && most > 0)
        total = gp_setting_of(look->template, asked)->origin ? MAX(total, most) : most;
    const gp_scale_level *level = gp_scale_level_of(&look->scale, record);
    return (gp_level){level ? level->marks : filled_stars(record->difficulty.grade, total), total};
}

static void add_stars(gp_item *row, const gp_week_look *look, gp_level mark, double size)
{
    if (mark.total == 0)
        return;
    if (look->theme_template) {
        gp_item *marks = gp_add_level(row, &look->theme, size, mark);
        marks->options.before = size / 2;
        marks->options.down = 0.5;
        return;
    }
    double width = gp_stars_width(size, mark.total);
    gp_figure figure = {paint_stars, &mark, sizeof mark, .aspect = width / size};
    gp_add_figure(row, &figure, .width = width, .before = size / 2, .shift.y = 0.15 * size);
}

gp_item *gp_add_grade_line(gp_item *column, const gp_week_look *look, const gp_dated_puzzle *dated,
                           const gp_text_style *style, const char *label, bool is_narrow)
{
    gp_level mark = stars_of(look, &dated->record);
    const char *word = gp_dated_level(dated, look);
    gp_text_style strong = gp_week_label(look, style->size);
    gp_item *choice = gp_add_choice(column, 0);
    if (*label && !is_narrow) {
        gp_item *row = gp_add_row(choice, 0);
        gp_add_text(row, style, label, .one_line = true);
        gp_add_space(row, style->size, 1);
        gp_add_text(row, &strong, word, .one_line = true);
        add_stars(row, look, mark, style->size);
    }
    gp_item *lines = gp_add_column(choice, 0);
    gp_add_text(lines, style, label, 0);
    gp_item *row = gp_add_row(lines, 0);
    gp_add_text(row, &strong, word, .flex = 1);
    add_stars(row, look, mark, style->size);
    return choice;
}

void gp_add_prize(gp_item *column, const gp_week_look *look, const gp_dated_puzzle *dated,
                  const char *name, double text_size)
{
    enum { MOST_BOXES_ACROSS = 3 };
    g_autofree char *note = gp_dated_prize_note(dated, look);
    if (!note)
        return;
    gp_text_style strong = {.size = text_size, .weight = GP_WEIGHT_SEMIBOLD};
    g_autofree char *named = name ? g_strjoin(" · ", name, note, NULL) : NULL;
    gp_item *prize = gp_add_column(column, .before = text_size / 3, .gap = text_size / 3);
    gp_add_text(prize, &strong, name ? named : note, 0);
    gp_pen pen = {.width = look->grid.cell_line};
    int count = gp_dated_prize_cells(dated);
    gp_item *choice = gp_add_choice(prize, 0);
    for (int across = MAX(count, MOST_BOXES_ACROSS); across >= MOST_BOXES_ACROSS; across--) {
        gp_item *rows = gp_add_column(choice, .gap = text_size / 3), *row = NULL;
        for (int i = 0; i < count; i++) {
            row = i % across ? row : gp_add_row(rows, .gap = text_size / 6);
            gp_add_text(row, &strong, ((char[]){(char)('A' + i), 0}), .width = 0.9 * text_size,
                        .one_line = true, .down = 0.5, .before = text_size / 2);
            gp_add_overlay(row, .width = 1.7 * text_size, .height = 1.7 * text_size, .frame = &pen);
        }
    }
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
