#include "draw/grid/metrics.h"

#include <math.h>

#define REFERENCE_CELL (9 * GP_MM)
#define TWO_DIGITS_WIDE 1.4 /* a number such as 20 with a little air, in type sizes */

/* Type sizes as shares of a cell's side: what looks best, and the most that leaves clear space. */
typedef struct share {
    double usual, most;
} share;

static share digit_share(const gp_grid_style *style, const gp_shape *shape, bool cages)
{
    if (cages)
        return (share){style->digit_scale * 0.84, 0.52};
    if (shape->digits > 9 || gp_shape_kind_at(shape, GP_SITE_EDGES))
        return (share){style->digit_scale * 0.88, 0.64};
    return (share){style->digit_scale, 0.78};
}

static const share sum_share = {0.25, 0.36};

static gp_box pencil_area(const gp_shape *shape, bool cages)
{
    double edge = gp_shape_kind_at(shape, GP_SITE_EDGES) ? 0.13 : 0.07;
    return cages ? (gp_box){0.14, 0.33, 0.72, 0.55}
                 : (gp_box){edge, edge, 1 - 2 * edge, 1 - 2 * edge};
}

static int pencil_columns(const gp_shape *shape)
{
    return (int)ceil(sqrt(shape->digits));
}

static int pencil_rows(const gp_shape *shape)
{
    return (shape->digits + pencil_columns(shape) - 1) / pencil_columns(shape);
}

static share pencil_share(const gp_shape *shape, bool cages)
{
    gp_box area = pencil_area(shape, cages);
    double across = area.width / pencil_columns(shape) / (shape->digits > 9 ? TWO_DIGITS_WIDE : 1);
    double most = 1.1 * fmin(across, area.height / pencil_rows(shape));
    return (share){fmin(0.85 * most, 0.27), fmin(most, 0.36)};
}

static double type_size(const gp_grid_style *style, share limits, double cell)
{
    return fmin(fmax(limits.usual * cell, style->least_type), limits.most * cell);
}

/* Lines follow the cells' size less than in proportion, as the strokes of type do. When the thin
 * line is held at the least weight, heavier ones stay heavier, so that boxes still stand out. */
static double line_weight(const gp_grid_style *style, double weight, double cell)
{
    const double least_contrast = 2.2;
    double scale = CLAMP(pow(cell / REFERENCE_CELL, 0.6), 0.3, 1.7);
    double contrast = CLAMP(weight / style->cell_line, 1, least_contrast);
    return fmax(weight * scale, style->least_line * contrast);
}

/* A reader can guess where a box ends but not a region, so in a small grid its line stays heavier.
 */
static double box_weight(const gp_grid_style *style, const gp_shape *shape, double cell)
{
    double weight = line_weight(style, style->box_line, cell);
    double clear = fmin(2.8 * line_weight(style, style->cell_line, cell), 0.16 * cell);
    return gp_shape_has_regions(shape) ? fmax(weight, clear) : weight;
}

static double drop_below_sum(double cell, double sum_size, double digit_size)
{
    const double cap_height = 0.73, least_drop = 0.06, inset_and_air = 0.16;
    double centre = inset_and_air * cell + cap_height * (sum_size + digit_size / 2);
    return fmax(least_drop * cell, centre - cell / 2);
}

bool gp_grid_has_small_type(const gp_shape *shape)
{
    GP_FOR_KINDS (kind, shape)
        if (kind->site == GP_SITE_CAGES || kind->site == GP_SITE_BORDER || kind->types[0].label)
            return true;
    return false;
}

static double margin_of(const gp_shape *shape, bool omit_cages)
{
    return gp_shape_kind_at(shape, GP_SITE_BORDER) && !omit_cages ? GP_OUTSIDE_MARGIN : 0;
}

gp_grid_metrics gp_grid_measure(const gp_grid_style *style, const gp_shape *shape, gp_point corner,
                                double side, bool omit_cages)
{
    bool cages = gp_shape_kind_at(shape, GP_SITE_CAGES) && !omit_cages;
    double margin = margin_of(shape, omit_cages), rough_cell = side / (shape->side + margin);
    double border = fmin(line_weight(style, style->border_line, rough_cell), rough_cell / 2);
    double cell = (side - border) / (shape->side + margin);
    double digit_size = type_size(style, digit_share(style, shape, cages), cell);
    double sum_size = type_size(style, sum_share, cell);
    gp_box area = pencil_area(shape, cages);
    return (gp_grid_metrics){
        .origin = {corner.x + border / 2 + margin * cell, corner.y + border / 2 + margin * cell},
        .cell = cell,
        .margin = margin,
        .cell_line = line_weight(style, style->cell_line, rough_cell),
        .box_line = box_weight(style, shape, rough_cell),
        .border_line = border,
        .cage_line = fmax(style->least_line, line_weight(style, style->cell_line, rough_cell) *
                                                 style->cage_line / style->cell_line),
        .digit_size = digit_size,
        .sum_size = sum_size,
        .pencil_size = type_size(style, pencil_share(shape, cages), cell),
        .digit_drop = cages ? drop_below_sum(cell, sum_size, digit_size) : 0,
        .pencil_area = {area.x * cell, area.y * cell, area.width * cell, area.height * cell},
        .pencil_columns = pencil_columns(shape),
        .pencil_rows = pencil_rows(shape),
    };
}

double gp_grid_least_side(const gp_grid_style *style, const gp_shape *shape, unsigned needs)
{
    bool cages = gp_shape_kind_at(shape, GP_SITE_CAGES) && !(needs & GP_GRID_OMIT_CAGES);
    double tightest = digit_share(style, shape, cages).most;
    if (gp_grid_has_small_type(shape) && !(needs & GP_GRID_OMIT_CAGES))
        tightest = fmin(tightest, sum_share.most);
    if (needs & GP_GRID_PENCIL_MARKS)
        tightest = fmin(tightest, pencil_share(shape, cages).most);
    /* With sums at their largest, the marks below them would have no room. */
    if (cages && needs & GP_GRID_PENCIL_MARKS)
        tightest = fmin(tightest, sum_share.usual);
    double cell = style->least_type / tightest;
    /* The border is reckoned for a larger cell than it can have, so the answer errs upward. */
    return cell * (shape->side + margin_of(shape, needs & GP_GRID_OMIT_CAGES)) +
           line_weight(style, style->border_line, 1.2 * cell) + 0.001;
}

gp_box gp_metrics_cell(const gp_grid_metrics *metrics, gp_position position)
{
    return (gp_box){metrics->origin.x + position.column * metrics->cell,
                    metrics->origin.y + position.row * metrics->cell, metrics->cell, metrics->cell};
}

gp_point gp_metrics_candidate(const gp_grid_metrics *metrics, gp_position position, int digit)
{
    gp_box cell = gp_metrics_cell(metrics, position), area = metrics->pencil_area;
    int column = (digit - 1) % metrics->pencil_columns, row = (digit - 1) / metrics->pencil_columns;
    return (gp_point){cell.x + area.x + area.width * (column + 0.5) / metrics->pencil_columns,
                      cell.y + area.y + area.height * (row + 0.5) / metrics->pencil_rows};
}

double gp_grid_cells_across(const gp_shape *shape)
{
    return shape->side + margin_of(shape, false);
}
