#include "render/week/pages.h"

#include <math.h>

#define HEAD_HEIGHT (13 * GP_MM)
#define FOOT_HEIGHT (8 * GP_MM)
#define LABEL_HEIGHT 15.0
#define NOTE_GAP 3.0
#define LEAST_CELL (5 * GP_MM)
#define LEAST_SOLUTION (34 * GP_MM)

enum { MOST_SOLUTIONS_ACROSS = 6 };

static const gp_size puzzle_gap = {10 * GP_MM, 5 * GP_MM}, solution_gap = {6 * GP_MM, 4 * GP_MM};

/* Larger shapes take more columns, rather than have cells too small to write in. */
static double least_puzzle(const gp_week_look *look, const gp_shape *shape)
{
    double least = gp_grid_least_side(&look->grid, shape, 0);
    return shape->side > GP_CLASSIC->side ? fmax(least, shape->side * LEAST_CELL) : least;
}

/* The rules for the foot of the page: those of the classic puzzles, unless their letters differ. */
static char *shared_rules(const gp_week_look *look, const gp_panel *panels, int count)
{
    g_autofree char *shared = NULL;
    for (int i = 0; i < count; i++) {
        if (panels[i].puzzle->record.puzzle.shape != GP_CLASSIC)
            continue;
        g_autofree char *rules = gp_dated_rules(panels[i].puzzle, look);
        if (!shared)
            shared = g_steal_pointer(&rules);
        else if (!g_str_equal(shared, rules))
            return g_strdup("");
    }
    return g_strdup(shared ? shared : "");
}

/* "No. 12", with its feature's title or its shape unless it is the plain puzzle. */
static char *label_of(const gp_week_look *look, const gp_dated_puzzle *dated)
{
    const gp_shape *shape = dated->record.puzzle.shape;
    const char *kind = shape == GP_CLASSIC ? NULL : gp_wording_shape(look->wording, shape);
    g_autofree char *name = gp_dated_name(dated, look);
    return g_strjoin(" · ", name, *dated->title ? dated->title : kind, NULL);
}

static void add_puzzle(gp_item *rows, const gp_week_look *look, const gp_dated_puzzle *dated,
                       const char *foot_rules)
{
    const gp_shape *shape = dated->record.puzzle.shape;
    double width = gp_card_width(rows->options.width, puzzle_gap.width,
                                 look->settings->pages.columns, least_puzzle(look, shape));
    gp_item *card = gp_column_new(look->fonts, .width = width);
    g_autofree char *label = label_of(look, dated);
    gp_item *head = gp_add_overlay(card, 0);
    gp_add_overlay(head, .height = LABEL_HEIGHT);
    gp_add_grade_line(head, look, dated, &(gp_text_style){.size = 9, .weight = GP_WEIGHT_BOLD},
                      label, false);
    gp_grid_view view = gp_dated_view(dated);
    gp_add_grid(card, &look->grid, &view, 0);
    g_autofree char *rules = gp_dated_rules(dated, look);
    if (!g_str_equal(rules, foot_rules))
        gp_add_text(card, &(gp_text_style){.size = 7.5}, rules, .before = NOTE_GAP);
    gp_add_prize(card, look, dated, NULL, 7.5);
    gp_add_wrapped(rows, card, rows->options.width, puzzle_gap.width);
}

static void add_solution(gp_item *rows, const gp_week_look *look, const gp_dated_puzzle *dated)
{
    double least = gp_grid_least_side(&look->grid, dated->record.puzzle.shape, GP_GRID_OMIT_CAGES);
    double width = gp_card_width(rows->options.width, solution_gap.width, MOST_SOLUTIONS_ACROSS,
                                 fmax(least, LEAST_SOLUTION));
    g_autofree char *name = *dated->feature ? label_of(look, dated) : gp_dated_name(dated, look);
    gp_item *card = gp_solution_card_new(look, dated, name, 8, width);
    card->options.gap = 1;
    gp_add_wrapped(rows, card, rows->options.width, solution_gap.width);
}

/* What every page of one part has around its rows. */
typedef struct furniture {
    const gp_week_look *look;
    gp_size paper;
    gp_box area; /* of the rows */
    const char *title, *date, *note;
} furniture;

static gp_item *page_new(const furniture *around, gp_item *rows, int number)
{
    const double title_height = 23;
    gp_text_style heading = gp_week_heading(around->look, 17);
    gp_text_style label = {.size = 9, .align = GP_ALIGN_RIGHT};
    gp_box area = around->area;
    gp_item *page =
        gp_column_new(rows->fonts, .width = around->paper.width, .height = around->paper.height,
                      .pad = {area.y - HEAD_HEIGHT, area.x, 0, area.x});
    gp_item *head = gp_add_column(page, .height = HEAD_HEIGHT, .gap = 1);
    gp_item *row = gp_add_row(head, .height = title_height, .gap = label.size);
    gp_add_text(row, &heading, around->title, .flex = 1, .least_size = 7);
    gp_add_text(row, &label, around->date, .one_line = true, .shift.y = 8);
    gp_add_bar(head, 1.5, GP_BLACK);
    gp_item_append(page, rows)->options.height = area.height;
    gp_item *foot = gp_add_row(page, .before = FOOT_HEIGHT / 2);
    gp_add_text(foot, &(gp_text_style){.size = 7.5}, around->note, .flex = 1);
    gp_add_space(foot, 0, 1);
    gp_add_text(foot, &label, gp_number_text(number, 0).text, .width = 3 * label.size,
                .shift.y = -1);
    gp_item_set(page, around->paper);
    return page;
}

/* Takes over the rows. `most_rows` may be 0 for any number. */
static void add_pages(GPtrArray *pages, gp_item *rows, int most_rows, const furniture *around)
{
    while (rows && rows->first) {
        int index = 0;
        for (gp_item *row = rows->first; row; row = row->next)
            row->options.starts_page = index++ == most_rows;
        gp_item *rest = gp_item_cut(rows, (gp_size){around->area.width, around->area.height});
        g_ptr_array_add(pages, page_new(around, rows, (int)pages->len + 1));
        rows = rest;
    }
    gp_item_free(rows);
}

/* Grids are square, so room for the rows asked for comes from wider side margins. */
static gp_box narrow_for_rows(gp_box area, const gp_week_settings *settings)
{
    int rows = settings->pages.rows;
    int columns = settings->pages.columns;
    double side = (area.height - (rows - 1) * puzzle_gap.height) / rows - LABEL_HEIGHT;
    double width = fmin(area.width, columns * side + (columns - 1) * puzzle_gap.width);
    return (gp_box){area.x + (area.width - width) / 2, area.y, width, area.height};
}

GPtrArray *gp_pages_lay_out(const gp_week_look *look, const gp_panel *panels, int count,
                            gp_error *error)
{
    const gp_week_settings *settings = look->settings;
    gp_size size = {settings->pages.width, settings->pages.height};
    gp_box area = gp_box_inset((gp_box){0, 0, size.width, size.height}, settings->pages.margin);
    area.y += HEAD_HEIGHT;
    area.height -= HEAD_HEIGHT + FOOT_HEIGHT;
    area = narrow_for_rows(area, settings);
    const char *title = settings->panel.title;
    if (!*title)
        title = gp_wording_shape(look->wording, GP_CLASSIC);
    g_autofree char *rules = shared_rules(look, panels, count);
    g_autofree char *date =
        settings->panel.show_date
            ? gp_wording_date(look->wording, &panels[0].puzzle->date, GP_DATE_LONG)
            : NULL;

    gp_item *puzzles = gp_column_new(look->fonts, .width = area.width, .gap = puzzle_gap.height);
    gp_item *solutions =
        gp_column_new(look->fonts, .width = area.width, .gap = solution_gap.height);
    for (int i = 0; i < count; i++) {
        add_puzzle(puzzles, look, panels[i].puzzle, rules);
        for (int k = 0; k < panels[i].solution_count; k++)
            add_solution(solutions, look, panels[i].solutions[k]);
    }
    g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)gp_item_free);
    add_pages(pages, puzzles, settings->pages.rows,
              &(furniture){look, size, area, title, date, rules});
    add_pages(pages, solutions, 0,
              &(furniture){look, size, area, gp_wording_text(look->wording, "week.solutions"), date,
                           settings->panel.credit});
    for (unsigned i = 0; i < pages->len; i++) {
        if (((const gp_item *)pages->pdata[i])->is_cramped) {
            gp_error_set(error, GP_ERROR_FAILED,
                         "page %u of pages.pdf does not fit: set fewer columns or rows, or raise "
                         "pages.width and pages.height",
                         i + 1);
            gp_blame(look->template, &settings->pages.columns, error);
            return NULL;
        }
    }
    return g_steal_pointer(&pages);
}
