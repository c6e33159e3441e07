#include "draw/diagram.h"

#include "base/bits.h"
#include "draw/draw.h"
#include "draw/grid/parts.h"
#include "rate/step_parts.h"
#include "words/steps/chain.h"

#include <math.h>

#define HOUSE_TINT 0.10 /* the lightest that printers take */
#define CELL_TINT 0.25

/* What is done to candidates, as the digits of each cell. */
typedef struct emphasis {
    gp_digits ringed, squared, struck, heavy, placed;
} emphasis;

typedef struct diagram {
    gp_grid_drawing grid;
    const gp_board *board;
    const gp_step *step;
    const gp_chains *chains;
    emphasis cells[GP_MAX_CELLS];
    double radius; /* of a ring */
    double line;
} diagram;

static gp_digits emphasised(const emphasis *cell)
{
    return cell->ringed | cell->squared | cell->struck | cell->placed;
}

static void ring_cells(diagram *picture, gp_role role, gp_digits digits)
{
    gp_cell_list cells = gp_step_cells(picture->step, role);
    for (int i = 0; i < cells.count; i++)
        picture->cells[cells.at[i]].ringed |= picture->board->candidates[cells.at[i]] & digits;
}

static void ring_pattern(diagram *picture)
{
    const gp_step *step = picture->step;
    gp_digits own = gp_step_digits(step, GP_ROLE_MAIN),
              second = gp_step_digits(step, GP_ROLE_SECOND),
              third = gp_step_digits(step, GP_ROLE_THIRD);
    if (gp_step_is(step, GP_FAMILY_MARKED)) {
        ring_cells(picture, GP_ROLE_MAIN, second);
    } else if (!gp_step_is(step, GP_FAMILY_LEFTOVERS)) {
        ring_cells(picture, GP_ROLE_MAIN, own ? own : second);
        /* A wing's pincers, a set beside a rectangle, or the cells that exclude an aligned pair. */
        ring_cells(picture, GP_ROLE_SECOND, third ? third : ~0U);
    }
}

static void choose_emphasis(diagram *picture)
{
    const gp_step *step = picture->step;
    if (picture->chains->branch_count == 0)
        ring_pattern(picture);
    for (int i = 0; i < picture->chains->statement_count; i++) {
        const gp_statement *statement = &picture->chains->statements[i];
        emphasis *cell = &picture->cells[statement->candidate.cell];
        gp_digits digit = gp_digit_bit(statement->candidate.digit);
        *(statement->on ? &cell->ringed : &cell->squared) |= digit;
        if (statement->cause == GP_CAUSE_ASSUMED)
            cell->heavy |= digit;
    }
    for (int i = 0; i < step->removal_count; i++) {
        emphasis *cell = &picture->cells[step->removals[i].cell];
        cell->struck |= gp_digit_bit(step->removals[i].digit);
        if (picture->chains->branch_count == 0)
            cell->ringed &= ~cell->struck;
    }
    if (step->placement.digit)
        picture->cells[step->placement.cell].placed = gp_digit_bit(step->placement.digit);
}

static void tint_cell(const diagram *picture, int cell, double tint)
{
    gp_draw_fill(picture->grid.canvas, gp_drawing_cell(&picture->grid, cell), 0, gp_tint(tint));
}

static void tint_pattern(const diagram *picture)
{
    const gp_rules *rules = picture->grid.rules;
    const gp_step *step = picture->step;
    gp_house_list houses = gp_step_houses(step, GP_ROLE_MAIN);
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

static gp_point point_of(const diagram *picture, gp_candidate candidate)
{
    return gp_metrics_candidate(&picture->grid.metrics,
                                picture->grid.rules->cells[candidate.cell].position,
                                candidate.digit);
}

/* Arrows bow, so that one along a row does not run through every mark of its digit there. */
static void draw_arrow(const diagram *picture, const gp_statement *from, const gp_statement *to)
{
    if (from->candidate.cell == to->candidate.cell)
        return;
    gp_point start = point_of(picture, from->candidate), end = point_of(picture, to->candidate);
    double cell = picture->grid.metrics.cell;
    double length = hypot(end.x - start.x, end.y - start.y);
    double bend = fmin(0.14, 0.36 * cell / length);
    /* Bowing toward the middle of the grid keeps it inside the border. */
    double half = picture->grid.rules->shape->side * cell / 2;
    gp_point inward = {picture->grid.metrics.origin.x + half - start.x,
                       picture->grid.metrics.origin.y + half - start.y};
    bend = copysign(bend, (end.x - start.x) * inward.y - (end.y - start.y) * inward.x);
    double arrival = atan2(end.y - start.y, end.x - start.x) - atan(4 * bend);
    end.x -= picture->radius * cos(arrival);
    end.y -= picture->radius * sin(arrival);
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

static gp_box square_about(gp_point centre, double radius)
{
    return (gp_box){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

static void draw_candidate(const diagram *picture, gp_candidate candidate)
{
    gp_canvas *canvas = picture->grid.canvas;
    const emphasis *cell = &picture->cells[candidate.cell];
    gp_digits digit = gp_digit_bit(candidate.digit);
    gp_point at = point_of(picture, candidate);
    gp_pen pen = {.width = picture->line * (cell->heavy & digit ? 2 : 1)};
    bool is_round = (cell->ringed | cell->placed) & digit;
    /* A heavy line grows outward, so that the digit inside keeps its room. */
    double radius = picture->radius * (is_round ? 1 : 0.92) + pen.width - picture->line;
    if (is_round || cell->squared & digit) {
        gp_box box = square_about(at, radius);
        gp_draw_fill(canvas, box, is_round ? radius : 0,
                     cell->placed & digit ? GP_BLACK : GP_WHITE);
        gp_draw_frame(canvas, &pen, box, is_round ? radius : 0);
    }
    gp_grid_draw_symbol(&picture->grid, candidate.digit, at, picture->grid.metrics.pencil_size,
                        cell->placed & digit ? GP_WHITE : GP_BLACK);
    if (cell->struck & digit) {
        double reach = 0.95 * radius;
        gp_draw_line(canvas, &(gp_pen){.width = 1.2 * picture->line, .round = true},
                     (gp_point){at.x - reach, at.y - reach},
                     (gp_point){at.x + reach, at.y + reach});
    }
}

/* A filled cell that keeps `digit` out of `cell`, or -1. */
static int blocker_of(const gp_board *board, int cell, int digit)
{
    const gp_cell *blocked = &board->rules->cells[cell];
    for (int i = 0; i < blocked->peer_count; i++)
        if (board->digits[blocked->peers[i]] == digit)
            return blocked->peers[i];
    return -1;
}

/* Whether the step can be seen without pencil marks: a cell filled by sums, or a hidden single that
 * scanning finds. Then `marks` circles any digits that show it. */
static bool mark_scan(const gp_board *board, const gp_step *step, uint8_t marks[GP_MAX_CELLS])
{
    if (step->technique != GP_TECHNIQUE_HIDDEN_SINGLE)
        return step->placement.digit &&
               (gp_step_is(step, GP_FAMILY_MARKED) || gp_step_is(step, GP_FAMILY_HOUSE_SUM));
    int house = step->single.house;
    GP_FOR_BITS (place, board->empty[house]) {
        int cell = board->rules->houses[house].cells[place];
        if (cell == step->placement.cell)
            continue;
        int blocker = blocker_of(board, cell, step->placement.digit);
        if (blocker < 0)
            return false;
        marks[blocker] = GP_MARK_CIRCLE;
    }
    return true;
}

static void draw_placed_digit(const diagram *picture)
{
    const gp_grid_metrics *metrics = &picture->grid.metrics;
    gp_candidate placement = picture->step->placement;
    gp_point centre = gp_box_centre(gp_drawing_cell(&picture->grid, placement.cell));
    centre.y += metrics->digit_drop;
    double radius = fmin(0.66 * metrics->digit_size, 0.45 * metrics->cell);
    gp_draw_fill(picture->grid.canvas, square_about(centre, radius), radius, GP_BLACK);
    gp_grid_draw_symbol(&picture->grid, placement.digit, centre, metrics->digit_size, GP_WHITE);
}

static void draw_emphasis(const diagram *picture)
{
    draw_arrows(picture);
    for (int cell = 0; cell < picture->grid.rules->cell_count; cell++)
        GP_FOR_BITS (bit, emphasised(&picture->cells[cell]))
            draw_candidate(picture, (gp_candidate){cell, bit + 1});
}

void gp_diagram_draw(gp_canvas *canvas, const gp_grid_style *style, const gp_puzzle *puzzle,
                     const gp_scene *scene, gp_point corner, double side)
{
    static const gp_step no_step = {.technique = GP_TECHNIQUE_NAKED_SINGLE,
                                    .single.house = GP_NO_HOUSE};
    const gp_board *board = scene->board;
    diagram picture = {.board = board, .step = scene->step ? scene->step : &no_step};
    picture.chains = gp_step_chains(picture.step);
    choose_emphasis(&picture);
    gp_digits plain[GP_MAX_CELLS];
    for (int cell = 0; cell < board->rules->cell_count; cell++)
        plain[cell] = board->candidates[cell] & ~emphasised(&picture.cells[cell]);
    uint8_t marks[GP_MAX_CELLS] = {0};
    bool by_scanning = mark_scan(board, picture.step, marks);
    gp_grid_view view = {.puzzle = puzzle,
                         .answers = board->digits,
                         .candidates = by_scanning ? NULL : plain,
                         .marks = by_scanning ? marks : NULL,
                         .symbols = scene->symbols};

    picture.grid =
        gp_grid_begin(canvas, style, &view, board->rules, (gp_box){corner.x, corner.y, side, side});
    double size = picture.grid.metrics.pencil_size;
    picture.line = fmax(style->least_line, 0.07 * size);
    picture.radius = (board->rules->digits > 9 ? 0.7 : 0.52) * size + picture.line;
    tint_pattern(&picture);
    gp_grid_end(&picture.grid);
    if (by_scanning)
        draw_placed_digit(&picture);
    else
        draw_emphasis(&picture);
}
