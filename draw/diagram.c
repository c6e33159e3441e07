#include "draw/diagram.h"

#include "base/bits.h"
#include "draw/draw.h"
#include "draw/emphasis.h"
#include "draw/grid/parts.h"
#include "draw/packing.h"
#include "rate/step_parts.h"
#include "words/steps/chain.h"

#include <math.h>

#define HOUSE_TINT 0.10 /* the lightest that printers take */
#define CELL_TINT 0.25

typedef struct diagram {
    gp_grid_drawing grid;
    const gp_step *step;
    const gp_chains *chains;
    gp_cell_emphasis cells[GP_MAX_CELLS];
    double line;
} diagram;

static void tint_cell(const diagram *picture, int cell, double tint)
{
    gp_draw_fill(picture->grid.canvas, gp_drawing_cell(&picture->grid, cell), 0, gp_tint(tint));
}

/* The houses that the argument runs through. */
static gp_house_list houses_of(const gp_rules *rules, const gp_step *step)
{
    if (step->technique != GP_TECHNIQUE_NAKED_SINGLE)
        return gp_step_houses(step,
                              gp_step_is(step, GP_FAMILY_W_WING) ? GP_ROLE_SECOND : GP_ROLE_MAIN);
    gp_house_list houses = {0};
    const gp_cell *cell = &rules->cells[step->placement.cell];
    for (int i = 0; i < cell->house_count; i++)
        gp_house_list_add(&houses, cell->houses[i]);
    return houses;
}

static void tint_pattern(const diagram *picture)
{
    const gp_rules *rules = picture->grid.rules;
    const gp_step *step = picture->step;
    gp_house_list houses = houses_of(rules, step);
    /* A shape's own tinted houses would be mistaken for the pattern's. */
    for (int i = 0; i < houses.count && !gp_shape_is_shaded(rules->shape); i++)
        for (int place = 0; place < rules->digits; place++)
            tint_cell(picture, rules->houses[houses.at[i]].cells[place], HOUSE_TINT);
    for (int i = 0; i < picture->chains->statement_count; i++)
        tint_cell(picture, picture->chains->statements[i].candidate.cell,
                  gp_shape_is_shaded(rules->shape) ? CELL_TINT : HOUSE_TINT);
    for (int i = 0; i < picture->chains->branch_count; i++)
        tint_cell(picture,
                  picture->chains->statements[picture->chains->branches[i].first].candidate.cell,
                  CELL_TINT);
    for (gp_role role = 0; role < GP_ROLE_COUNT && picture->chains->branch_count == 0; role++) {
        gp_cell_list cells = gp_step_cells(step, role);
        for (int i = 0; i < cells.count; i++)
            tint_cell(picture, cells.at[i], CELL_TINT);
    }
}

static gp_packed_mark mark_of(const diagram *picture, gp_candidate candidate)
{
    const gp_grid_drawing *grid = &picture->grid;
    return gp_packing_place(grid->style, grid->rules->shape, &grid->metrics,
                            grid->rules->cells[candidate.cell].position,
                            picture->cells[candidate.cell].shown, candidate.digit);
}

/* Arrows bow, so that one along a row does not run through every mark of its digit there. */
static void draw_arrow(const diagram *picture, const gp_statement *from, const gp_statement *to)
{
    if (from->candidate.cell == to->candidate.cell)
        return;
    gp_box target = mark_of(picture, to->candidate).box;
    gp_point start = gp_box_centre(mark_of(picture, from->candidate).box);
    gp_point end = gp_box_centre(target);
    double cell = picture->grid.metrics.cell;
    double length = hypot(end.x - start.x, end.y - start.y);
    double bend = fmin(0.14, 0.36 * cell / length);
    /* Bowing toward the middle of the grid keeps it inside the border. */
    double half = picture->grid.rules->shape->side * cell / 2;
    gp_point inward = {picture->grid.metrics.origin.x + half - start.x,
                       picture->grid.metrics.origin.y + half - start.y};
    bend = copysign(bend, (end.x - start.x) * inward.y - (end.y - start.y) * inward.x);
    double arrival = atan2(end.y - start.y, end.x - start.x) - atan(4 * bend);
    end.x -= target.width / 2 * cos(arrival);
    end.y -= target.height / 2 * sin(arrival);
    gp_pen pen = {.width = 1.2 * picture->line};
    if (!to->on) {
        pen.dash = 3 * pen.width;
        pen.gap = 1.8 * pen.width;
    }
    gp_draw_arrow(picture->grid.canvas, &pen, start, end, bend);
}

static bool is_repeated(const gp_statement *all, int index)
{
    for (int i = 0; i < index; i++)
        if (all[i].parent >= 0 && gp_statements_agree(&all[i], &all[index]) &&
            gp_statements_agree(&all[all[i].parent], &all[all[index].parent]))
            return true;
    return false;
}

static void draw_arrows(const diagram *picture)
{
    const gp_statement *all = picture->chains->statements;
    for (int i = 0; i < picture->chains->statement_count; i++)
        if (all[i].parent >= 0 && !is_repeated(all, i))
            draw_arrow(picture, &all[all[i].parent], &all[i]);
    /* A cycle ends elsewhere than it began, and closes on its start. */
    if (picture->chains->branch_count == 1 && picture->step->technique != GP_TECHNIQUE_XY_CHAIN)
        draw_arrow(picture, &all[picture->chains->statement_count - 1], &all[0]);
}

static void draw_candidate(const diagram *picture, gp_candidate candidate)
{
    gp_canvas *canvas = picture->grid.canvas;
    const gp_cell_emphasis *cell = &picture->cells[candidate.cell];
    gp_digits digit = gp_digit_bit(candidate.digit);
    gp_packed_mark mark = mark_of(picture, candidate);
    gp_point at = gp_box_centre(mark.box);
    double radius = fmin(mark.box.width, mark.box.height) / 2;
    bool is_round = (cell->ringed | cell->placed) & digit;
    if (is_round || cell->squared & digit) {
        gp_pen pen = {.width = picture->line + (cell->heavy & digit ? 0.08 * mark.size : 0)};
        gp_draw_fill(canvas, mark.box, is_round ? radius : 0,
                     cell->placed & digit ? GP_BLACK : GP_WHITE);
        gp_draw_frame(canvas, &pen, mark.box, is_round ? radius : 0);
    }
    gp_grid_draw_symbol(&picture->grid, candidate.digit, at, mark.size,
                        cell->placed & digit ? GP_WHITE : GP_BLACK);
    if (cell->struck & digit) {
        double reach = radius - picture->line;
        gp_draw_line(canvas, &(gp_pen){.width = 1.2 * picture->line, .round = true},
                     (gp_point){at.x - reach, at.y - reach},
                     (gp_point){at.x + reach, at.y + reach});
    }
}

static void draw_placed_digit(const diagram *picture)
{
    const gp_grid_metrics *metrics = &picture->grid.metrics;
    gp_candidate placement = picture->step->placement;
    gp_point centre = gp_box_centre(gp_drawing_cell(&picture->grid, placement.cell));
    centre.y += metrics->digit_drop;
    double radius = fmin(0.66 * metrics->digit_size, 0.45 * metrics->cell);
    gp_box disc = {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
    gp_draw_fill(picture->grid.canvas, disc, radius, GP_BLACK);
    gp_grid_draw_symbol(&picture->grid, placement.digit, centre, metrics->digit_size, GP_WHITE);
}

static double label_size(const gp_grid_style *style, const gp_shape *shape, double side)
{
    double cell = side / shape->side;
    return CLAMP(style->least_type, 0.18 * cell, 0.5 * cell);
}

/* Above the grid and to its left, for labels of that size. */
static double label_room(const gp_shape *shape, double size)
{
    return (shape->side > 9 ? 1.9 : 1.35) * size;
}

/* As in the names of cells, which also tells them from any clues outside the grid. */
static void draw_labels(const gp_grid_drawing *grid, gp_box square, double size)
{
    int count = grid->rules->shape->side;
    double room = label_room(grid->rules->shape, size);
    gp_stamping labels[2 * GP_MAX_SIDE];
    for (int i = 0; i < count; i++) {
        gp_point centre = gp_box_centre(gp_metrics_cell(&grid->metrics, (gp_position){i, i}));
        gp_stamping *column = &labels[i], *row = &labels[count + i];
        column->at = (gp_point){centre.x, square.y - 0.7 * size};
        row->at = (gp_point){square.x - room / 2 - 0.1 * size, centre.y};
        g_snprintf(column->label.text, sizeof column->label.text, "c%d", i + 1);
        g_snprintf(row->label.text, sizeof row->label.text, "r%d", i + 1);
    }
    gp_text_style type = {.size = size, .face = GP_FACE_DIGITS, .align = GP_ALIGN_CENTRE};
    gp_stamps_draw(grid->canvas, &type, labels, 2 * count);
}

gp_box gp_diagram_grid(const gp_grid_style *style, const gp_shape *shape, gp_point corner,
                       double side)
{
    double room = label_room(shape, label_size(style, shape, side));
    return (gp_box){corner.x + room, corner.y + room, side - room, side - room};
}

static gp_grid_drawing begin_grid(gp_canvas *canvas, const gp_grid_style *style,
                                  const gp_grid_view *view, const gp_rules *rules, gp_point corner,
                                  double side)
{
    gp_box square = gp_diagram_grid(style, rules->shape, corner, side);
    gp_grid_drawing grid = gp_grid_begin(canvas, style, view, rules, square);
    draw_labels(&grid, square, label_size(style, rules->shape, side));
    return grid;
}

void gp_diagram_draw_grid(gp_canvas *canvas, const gp_grid_style *style, const gp_grid_view *view,
                          gp_point corner, double side)
{
    const gp_rules *rules = gp_rules_acquire(view->puzzle);
    gp_grid_drawing grid = begin_grid(canvas, style, view, rules, corner, side);
    gp_grid_tint_regions(&grid);
    gp_grid_end(&grid);
    gp_rules_release(rules);
}

void gp_diagram_draw(gp_canvas *canvas, const gp_grid_style *style, const gp_puzzle *puzzle,
                     const gp_scene *scene, gp_point corner, double side)
{
    const gp_board *board = scene->board;
    uint8_t marks[GP_MAX_CELLS];
    bool by_scanning = gp_emphasis_scan(marks, board, scene->step);
    gp_grid_view view = {.puzzle = puzzle,
                         .answers = board->digits,
                         .marks = by_scanning ? marks : NULL,
                         .symbols = scene->symbols};
    diagram picture = {begin_grid(canvas, style, &view, board->rules, corner, side),
                       .step = scene->step};
    picture.line = fmax(style->least_line, 0.02 * picture.grid.metrics.cell);
    if (scene->step) {
        picture.chains = gp_step_chains(scene->step);
        tint_pattern(&picture);
    } else if (picture.grid.metrics.pencil_size >= style->least_type) {
        view.candidates = board->candidates; /* each in its usual place, since there is room */
    }
    gp_grid_end(&picture.grid);
    if (by_scanning)
        draw_placed_digit(&picture);
    if (by_scanning || view.candidates)
        return;
    gp_emphasis_choose(picture.cells, board, scene->step);
    if (scene->step)
        draw_arrows(&picture);
    for (int cell = 0; cell < board->rules->cell_count; cell++)
        GP_FOR_BITS (bit, picture.cells[cell].shown)
            draw_candidate(&picture, (gp_candidate){cell, bit + 1});
}

double gp_diagram_least_side(const gp_grid_style *style, const gp_scene *scene)
{
    const gp_shape *shape = scene->board->rules->shape;
    gp_cell_emphasis cells[GP_MAX_CELLS];
    gp_emphasis_choose(cells, scene->board, scene->step);
    uint8_t marks[GP_MAX_CELLS];
    bool by_scanning = gp_emphasis_scan(marks, scene->board, scene->step);
    /* Room for a pair even where none is shown keeps a book's diagrams alike. */
    double cell = gp_packing_least_cell(style, shape, 2);
    for (int i = 0; i < shape->cells && !by_scanning; i++)
        if (cells[i].shown)
            cell = fmax(cell, gp_packing_least_cell(style, shape, gp_bits_count(cells[i].shown)));
    /* The border is reckoned for a larger grid, so the answer errs upward. */
    gp_grid_metrics rough =
        gp_grid_measure(style, shape, (gp_point){0}, 1.2 * cell * shape->side, false);
    double packed = cell * (shape->side + rough.margin) + rough.border_line;
    return gp_diagram_side_for(style, shape, fmax(packed, gp_grid_least_side(style, shape, 0)));
}

double gp_diagram_side_for(const gp_grid_style *style, const gp_shape *shape, double grid)
{
    return grid + label_room(shape, label_size(style, shape, 1.1 * grid));
}
