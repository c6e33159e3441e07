/* Killer cages: a dashed line inside each cage's edge, which gives way to the sum. */
#include "draw/draw.h"
#include "draw/grid/parts.h"

#include <math.h>

#define INSET 0.1 /* of a cell's side */
#define DASH_PITCH 0.14
#define DASH_SHARE 0.58

typedef struct offset {
    int row, column;
} offset;

/* A side of a cell: the way out of it, and the way along it, which is right or down. */
static const struct side {
    offset out, along;
} sides[] = {{{-1, 0}, {0, 1}}, {{0, -1}, {1, 0}}, {{1, 0}, {0, 1}}, {{0, 1}, {1, 0}}};

typedef struct outline {
    const gp_grid_drawing *drawing;
    int cage;
    double inset;
    gp_point past_sum; /* where the lines at the cage's first corner start */
} outline;

static offset moved(offset from, offset by, int times)
{
    return (offset){from.row + times * by.row, from.column + times * by.column};
}

static bool is_inside(const outline *cage, offset place)
{
    const gp_rules *rules = cage->drawing->rules;
    int cell = gp_cell_near(rules, place.row, place.column);
    return cell >= 0 && rules->cells[cell].cage == cage->cage;
}

static bool has_edge(const outline *cage, offset place, const struct side *side)
{
    return is_inside(cage, place) && !is_inside(cage, moved(place, side->out, 1));
}

/* Where the line along a cell's side ends, going `way` (1 or -1). It stops short at an outer
 * corner, and runs on at an inner one. */
static gp_point end_of(const outline *cage, offset place, const struct side *side, int way)
{
    const gp_grid_metrics *metrics = &cage->drawing->metrics;
    gp_point centre =
        gp_box_centre(gp_metrics_cell(metrics, (gp_position){place.row, place.column}));
    double out = metrics->cell / 2 - cage->inset;
    bool inner = is_inside(cage, moved(place, side->along, way));
    double along =
        way * (metrics->cell / 2 + (inner ? cage->inset : -cage->inset) + metrics->cage_line / 2);
    return (gp_point){centre.x + out * side->out.column + along * side->along.column,
                      centre.y + out * side->out.row + along * side->along.row};
}

/* The dashes are stretched to start and end in ink, so that every corner shows. */
static void draw_dashes(const gp_grid_drawing *drawing, gp_point from, gp_point to)
{
    double length = to.x - from.x + to.y - from.y;
    double gaps = fmax(1, round(length / (DASH_PITCH * drawing->metrics.cell) - DASH_SHARE));
    double pitch = length / (gaps + DASH_SHARE);
    gp_pen pen = {.width = drawing->metrics.cage_line,
                  .colour = drawing->style->line_colour,
                  .dash = pitch * DASH_SHARE,
                  .gap = pitch * (1 - DASH_SHARE)};
    if (length > 0)
        gp_draw_line(drawing->canvas, &pen, from, to);
}

static void draw_edges_from(const outline *cage, gp_position position, bool has_sum)
{
    offset first = {position.row, position.column};
    for (const struct side *side = sides; side < sides + G_N_ELEMENTS(sides); side++) {
        if (!has_edge(cage, first, side) || has_edge(cage, moved(first, side->along, -1), side))
            continue;
        offset last = first;
        while (has_edge(cage, moved(last, side->along, 1), side))
            last = moved(last, side->along, 1);
        gp_point from = end_of(cage, first, side, -1);
        if (has_sum && side->out.row < 0)
            from.x = cage->past_sum.x;
        if (has_sum && side->out.column < 0)
            from.y = cage->past_sum.y;
        draw_dashes(cage->drawing, from, end_of(cage, last, side, 1));
    }
}

void gp_grid_draw_cages(const gp_grid_drawing *drawing)
{
    const gp_rules *rules = drawing->rules;
    const gp_grid_metrics *metrics = &drawing->metrics;
    gp_text_style type = {.size = metrics->sum_size,
                          .face = GP_FACE_DIGITS,
                          .weight = GP_WEIGHT_MEDIUM,
                          .colour = drawing->style->given_colour};
    double inset = fmax(INSET * metrics->cell, metrics->border_line / 2 + 1.5 * metrics->cage_line);
    double air = 0.18 * type.size;
    gp_stamping sums[GP_CLASSIC_CELLS];
    int count = 0;
    for (int index = 0; index < rules->mark_count; index++) {
        const gp_mark *cage = &rules->marks[index];
        if (gp_mark_type_of(cage)->glyph != GP_GLYPH_DASHED_CAGE)
            continue;
        gp_box first = gp_metrics_cell(metrics, rules->cells[cage->cells[0]].position);
        gp_point corner = {first.x + inset - metrics->cage_line / 2,
                           first.y + inset - metrics->cage_line / 2};
        sums[count].label = gp_number_text(cage->value, 0);
        gp_size ink =
            gp_stamp_size(gp_canvas_fonts(drawing->canvas), &type, sums[count].label.text);
        sums[count++].at = (gp_point){corner.x, corner.y + ink.height / 2};
        outline dashed = {
            drawing, index, inset, {corner.x + ink.width + air, corner.y + ink.height + air}};
        for (int i = 0; i < cage->size; i++)
            draw_edges_from(&dashed, rules->cells[cage->cells[i]].position, i == 0);
    }
    gp_stamps_draw(drawing->canvas, &type, sums, count);
}
