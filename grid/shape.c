#include "grid/shape.h"

#include "base/memory.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

extern const gp_kind gp_kind_x, gp_kind_hyper, gp_kind_center_dot, gp_kind_jigsaw, gp_kind_killer,
    gp_kind_odd_even, gp_kind_consecutive, gp_kind_kropki, gp_kind_xv, gp_kind_greater_than,
    gp_kind_thermo, gp_kind_arrow, gp_kind_sandwich, gp_kind_anti_knight, gp_kind_anti_king,
    gp_kind_disjoint, gp_kind_futoshiki, gp_kind_calcudoku;

#define GRIDS(n, height, width, across, total, count)                                  \
    .digits = (n), .box_height = (height), .box_width = (width), .side = (across),     \
    .cells = (total), .grid_count = (count), .cache = (void *_Atomic[GP_CACHED_COUNT]) \
    {                                                                                  \
        NULL                                                                           \
    }
#define SQUARE(n, height, width) GRIDS(n, height, width, n, (n) * (n), 1)
#define BOXES(height, width) SQUARE((height) * (width), height, width)
#define LATIN(n) SQUARE(n, n, n)
#define OVERLAPPING(across, total, count) GRIDS(9, 3, 3, across, total, count)

/* Each geometry has a row, and each kind has one with its usual geometry. A combination lists its
 * kinds in this order, which words and keys depend on, so new rows go at the end. */
const gp_shape gp_shapes[] = {
    {"classic", BOXES(3, 3)},
    {"4x4", BOXES(2, 2)},
    {"6x6", BOXES(2, 3)},
    {"8x8", BOXES(2, 4)},
    {"12x12", BOXES(3, 4)},
    {"16x16", BOXES(4, 4)},
    {"25x25", BOXES(5, 5)},
    {"x", BOXES(3, 3), .kinds = {&gp_kind_x}},
    {"hyper", BOXES(3, 3), .kinds = {&gp_kind_hyper}},
    {"center-dot", BOXES(3, 3), .kinds = {&gp_kind_center_dot}},
    {"jigsaw", BOXES(3, 3), .kinds = {&gp_kind_jigsaw}},
    {"killer", BOXES(3, 3), .kinds = {&gp_kind_killer}},
    {"samurai", OVERLAPPING(21, 369, 5),
     .grid_corners = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}},
    {"twodoku", OVERLAPPING(15, 153, 2), .grid_corners = {{0, 0}, {6, 6}}},
    {"butterfly", OVERLAPPING(12, 144, 4), .grid_corners = {{0, 0}, {0, 3}, {3, 0}, {3, 3}}},
    {"sohei", OVERLAPPING(21, 288, 4), .grid_corners = {{0, 6}, {6, 0}, {6, 12}, {12, 6}}},
    {"latin-4", LATIN(4)},
    {"latin-5", LATIN(5)},
    {"latin-6", LATIN(6)},
    {"latin-7", LATIN(7)},
    {"latin-8", LATIN(8)},
    {"latin-9", LATIN(9)},
    {"futoshiki", LATIN(5), .kinds = {&gp_kind_futoshiki}},
    {"calcudoku", LATIN(6), .kinds = {&gp_kind_calcudoku}},
    {"odd-even", BOXES(3, 3), .kinds = {&gp_kind_odd_even}},
    {"consecutive", BOXES(3, 3), .kinds = {&gp_kind_consecutive}},
    {"kropki", BOXES(3, 3), .kinds = {&gp_kind_kropki}},
    {"greater-than", BOXES(3, 3), .kinds = {&gp_kind_greater_than}},
    {"thermo", BOXES(3, 3), .kinds = {&gp_kind_thermo}},
    {"arrow", BOXES(3, 3), .kinds = {&gp_kind_arrow}},
    {"sandwich", BOXES(3, 3), .kinds = {&gp_kind_sandwich}},
    {"anti-knight", BOXES(3, 3), .kinds = {&gp_kind_anti_knight}},
    {"anti-king", BOXES(3, 3), .kinds = {&gp_kind_anti_king}},
    {"disjoint", BOXES(3, 3), .kinds = {&gp_kind_disjoint}},
    {"xv", BOXES(3, 3), .kinds = {&gp_kind_xv}},
};

int gp_shape_count(void)
{
    return GP_LENGTH(gp_shapes);
}

const char *gp_shape_name_at(int index)
{
    return index < gp_shape_count() ? gp_shapes[index].name : NULL;
}

const gp_kind *gp_kind_find(const char *name)
{
    for (int i = 0; i < gp_shape_count(); i++)
        if (strcmp(gp_shapes[i].name, name) == 0)
            return gp_shapes[i].kinds[0];
    return NULL;
}

const gp_shape *gp_shape_geometry(const gp_shape *shape)
{
    const gp_shape *plain = gp_shapes;
    while (plain->kinds[0] || plain->cells != shape->cells || plain->digits != shape->digits ||
           plain->box_width != shape->box_width)
        plain++;
    return plain;
}

bool gp_shape_reasons_by(const gp_shape *shape, gp_reasoning reasoning)
{
    GP_FOR_KINDS (kind, shape)
        if (kind->reasoning == reasoning)
            return true;
    return false;
}

bool gp_shape_has_marks(const gp_shape *shape)
{
    GP_FOR_KINDS (kind, shape)
        if (kind->site != GP_SITE_NONE)
            return true;
    return false;
}

bool gp_shape_is_shaded(const gp_shape *shape)
{
    GP_FOR_KINDS (kind, shape)
        if (kind->is_shaded)
            return true;
    return false;
}

gp_one_grid gp_shape_grid(const gp_shape *shape)
{
    if (gp_shape_is_latin(shape) || gp_shape_has_regions(shape))
        return (gp_one_grid){.digits = shape->digits};
    return (gp_one_grid){shape->digits, shape->box_height, shape->box_width};
}

const void *gp_shape_cached(const gp_shape *shape, gp_cached which,
                            void *(*build)(const gp_shape *shape))
{
    void *kept = atomic_load(&shape->cache[which]);
    if (kept)
        return kept;
    void *fresh = build(shape);
    if (atomic_compare_exchange_strong(&shape->cache[which], &kept, fresh))
        return fresh;
    free(fresh);
    return kept;
}
