/* Tints that tell boxes, or a jigsaw's regions, from their neighbours. */
#include "draw/draw.h"
#include "draw/grid/parts.h"

typedef struct region_map {
    int count;
    uint32_t neighbours[GP_MAX_DIGITS]; /* a bit for each region */
    int shades[GP_MAX_DIGITS];
} region_map;

static region_map map_of(const gp_rules *rules)
{
    region_map map = {.count = rules->digits};
    for (int cell = 0; cell < rules->cell_count; cell++) {
        gp_position at = rules->cells[cell].position;
        const int earlier[] = {gp_cell_near(rules, at.row - 1, at.column),
                               gp_cell_near(rules, at.row, at.column - 1)};
        for (size_t i = 0; i < G_N_ELEMENTS(earlier); i++) {
            if (earlier[i] < 0)
                continue;
            int a = rules->cells[cell].houses[0], b = rules->cells[earlier[i]].houses[0];
            map.neighbours[a] |= 1U << b;
            map.neighbours[b] |= 1U << a;
        }
    }
    return map;
}

/* Gives the regions from `region` on one of so many shades each, and no neighbours the same. */
static bool shade_from(region_map *map, int region, int shades)
{
    if (region == map->count)
        return true;
    for (int shade = 0; shade < shades; shade++) {
        bool is_free = true;
        for (int other = 0; other < region; other++)
            is_free &= !(map->neighbours[region] >> other & 1) || map->shades[other] != shade;
        map->shades[region] = shade;
        if (is_free && shade_from(map, region + 1, shades))
            return true;
    }
    return false;
}

static bool has_other_tints(const gp_grid_drawing *drawing)
{
    const uint8_t *marks = drawing->view->marks;
    for (int cell = 0; marks && cell < drawing->rules->cell_count; cell++)
        if (marks[cell] & GP_MARK_SHADE)
            return true;
    return gp_shape_is_shaded(drawing->rules->shape);
}

void gp_grid_tint_regions(const gp_grid_drawing *drawing)
{
    const gp_rules *rules = drawing->rules;
    const gp_shape *shape = rules->shape;
    bool is_jigsaw = gp_shape_has_regions(shape);
    bool has_plain_boxes = !gp_shape_has_marks(shape) && !gp_shape_is_latin(shape);
    double step = is_jigsaw         ? drawing->style->region_tint
                  : has_plain_boxes ? drawing->style->box_tint
                                    : 0;
    if (step == 0 || has_other_tints(drawing))
        return;
    region_map map = is_jigsaw ? map_of(rules) : (region_map){0};
    for (int shades = 2; !shade_from(&map, 0, shades);)
        shades++;
    /* One path for each shade, so that no seam shows between its cells. */
    cairo_t *cairo = gp_canvas_cairo(drawing->canvas);
    for (int shade = 1, left = 1; left > 0; shade++) {
        left = 0;
        for (int cell = 0; cell < rules->cell_count; cell++) {
            gp_position at = rules->cells[cell].position;
            int own = is_jigsaw ? map.shades[rules->cells[cell].houses[0]]
                                : (at.row / shape->box_height + at.column / shape->box_width) % 2;
            gp_box box = gp_drawing_cell(drawing, cell);
            if (own == shade)
                cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
            left += own > shade;
        }
        gp_canvas_set_colour(drawing->canvas,
                             gp_colour_tint(drawing->style->tint_colour, MIN(1, shade * step)));
        gp_canvas_fill(drawing->canvas);
    }
}
