#include "render/week/pages.h"

#include "render/week/flow.h"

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

static char *rules_of(const gp_week_look *look, const gp_dated_puzzle *dated)
{
    return look->settings->panel.show_rules
               ? gp_rules_line(look->wording, dated->record.puzzle.shape, &dated->symbols)
               : g_strdup("");
}

/* The rules for the foot of the page: those of the classic puzzles, unless their letters differ. */
static char *shared_rules(const gp_week_look *look, const gp_panel *panels, int count)
{
    g_autofree char *shared = NULL;
    for (int i = 0; i < count; i++) {
        if (panels[i].puzzle->record.puzzle.shape != GP_CLASSIC)
            continue;
        g_autofree char *rules = rules_of(look, panels[i].puzzle);
        if (!shared)
            shared = g_steal_pointer(&rules);
        else if (!g_str_equal(shared, rules))
            return g_strdup("");
    }
    return g_strdup(shared ? shared : "");
}

static void add_note(gp_sheet *card, int weight, const char *text)
{
    card->size.height += NOTE_GAP;
    card->size.height += gp_sheet_text(card, &(gp_text_style){.size = 7.5, .weight = weight}, text,
                                       (gp_point){0, card->size.height}, card->size.width);
}

static void add_puzzle(gp_flow *flow, const gp_week_look *look, const gp_dated_puzzle *dated,
                       const char *foot_rules)
{
    const gp_shape *shape = dated->record.puzzle.shape;
    double width =
        gp_flow_card_width(flow, look->settings->pages.columns, least_puzzle(look, shape));
    g_autoptr(gp_sheet) card = gp_sheet_new(look->fonts, (gp_size){width, 0});
    g_autofree char *name = gp_dated_name(dated, look);
    g_autofree char *label =
        shape == GP_CLASSIC ? g_strdup(name)
                            : g_strjoin(" · ", name, gp_wording_shape(look->wording, shape), NULL);
    gp_panel_add_grade_line(card, look, dated,
                            &(gp_text_style){.size = 9, .weight = GP_WEIGHT_BOLD}, label, false);
    gp_grid_view view = gp_dated_view(dated);
    g_autoptr(gp_sheet) grid = gp_panel_bare(look, &view, width);
    double top = fmax(LABEL_HEIGHT, card->size.height);
    gp_sheet_place(card, grid, (gp_point){0, top});
    card->size.height = top + width;
    g_autofree char *rules = rules_of(look, dated);
    g_autofree char *prize = gp_dated_prize_note(dated, look);
    if (!g_str_equal(rules, foot_rules))
        add_note(card, GP_WEIGHT_REGULAR, rules);
    if (prize)
        add_note(card, GP_WEIGHT_SEMIBOLD, prize);
    gp_flow_add(flow, card);
}

static void add_solution(gp_flow *flow, const gp_week_look *look, const gp_dated_puzzle *dated)
{
    double least = gp_grid_least_side(&look->grid, dated->record.puzzle.shape, GP_GRID_OMIT_CAGES);
    double width = gp_flow_card_width(flow, MOST_SOLUTIONS_ACROSS, fmax(least, LEAST_SOLUTION));
    g_autoptr(gp_sheet) card = gp_sheet_new(look->fonts, (gp_size){width, 0});
    g_autofree char *name = gp_dated_name(dated, look);
    double top = 1 + gp_sheet_text(card, &(gp_text_style){.size = 8, .weight = GP_WEIGHT_SEMIBOLD},
                                   name, (gp_point){0, 0}, width);
    gp_grid_view view = gp_dated_solution(dated, &look->grid, width);
    g_autoptr(gp_sheet) grid = gp_panel_bare(look, &view, width);
    gp_sheet_place(card, grid, (gp_point){0, top});
    card->size.height = top + width;
    gp_flow_add(flow, card);
}

static void add_furniture(const gp_flow *flow, int index, const char *title, const char *date,
                          const char *note)
{
    gp_sheet *page = flow->pages->pdata[index];
    gp_box area = flow->area;
    double top = area.y - HEAD_HEIGHT, foot = area.y + area.height + FOOT_HEIGHT / 2;
    gp_text_style heading = {.size = 17, .weight = GP_WEIGHT_BOLD, .face = GP_FACE_HEADING};
    gp_text_style right = {.size = 9, .align = GP_ALIGN_RIGHT}, small = {.size = 7.5};
    gp_size room = {area.width - gp_text_measure(page->fonts, &right, date, 0).width - right.size,
                    23};
    heading.size = room.width > 0 ? gp_text_fit(page->fonts, &heading, title, room, 7) : 0;
    page->is_cramped |= heading.size <= 0;
    if (heading.size > 0)
        gp_sheet_text(page, &heading, title, (gp_point){area.x, top}, room.width);
    gp_sheet_text(page, &right, date, (gp_point){area.x, top + 8}, area.width);
    gp_sheet_bar(page, (gp_box){area.x, top + room.height + 1, area.width, 1.5});
    double height =
        gp_sheet_text(page, &small, note, (gp_point){area.x, foot}, area.width - 3 * right.size);
    page->is_cramped |= foot + height > page->size.height;
    gp_sheet_text(page, &right, gp_number_text(index + 1, 0).text, (gp_point){area.x, foot - 1},
                  area.width);
}

static void add_all_furniture(const gp_flow *flow, const gp_week_look *look,
                              const gp_dated_puzzle *first, const char *rules, int puzzle_pages)
{
    const gp_week_settings *settings = look->settings;
    const char *title = settings->panel.title;
    if (!*title)
        title = gp_wording_shape(look->wording, GP_CLASSIC);
    g_autofree char *date = settings->panel.show_date
                                ? gp_wording_date(look->wording, &first->date, GP_DATE_LONG)
                                : g_strdup("");
    for (int i = 0; i < puzzle_pages; i++)
        add_furniture(flow, i, title, date, rules);
    for (int i = puzzle_pages; i < (int)flow->pages->len; i++)
        add_furniture(flow, i, gp_wording_text(look->wording, "week.solutions"), date,
                      settings->panel.credit);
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
    gp_flow flow = gp_flow_start(look->fonts, size, narrow_for_rows(area, settings), puzzle_gap);
    g_autoptr(GPtrArray) pages = flow.pages;

    g_autofree char *rules = shared_rules(look, panels, count);
    for (int i = 0; i < count; i++)
        add_puzzle(&flow, look, panels[i].puzzle, rules);
    int puzzle_pages = (int)pages->len;
    gp_flow_break(&flow);
    flow.gap = solution_gap;
    for (int i = 0; i < count; i++)
        for (int k = 0; k < panels[i].solution_count; k++)
            add_solution(&flow, look, panels[i].solutions[k]);
    gp_flow_break(&flow);
    add_all_furniture(&flow, look, panels[0].puzzle, rules, puzzle_pages);

    for (unsigned i = 0; i < pages->len; i++) {
        if (((const gp_sheet *)pages->pdata[i])->is_cramped) {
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
