#include "formats/fpuzzles.h"

#include <string.h>

const gp_fpuzzles_rule gp_fpuzzles_rules[] = {
    {"diagonal+", GP_FPUZZLES_DIAGONAL, .kind = "x"},
    {"diagonal-", GP_FPUZZLES_DIAGONAL, .kind = "x"},
    {"extraregion", GP_FPUZZLES_HOUSES, .kind = "hyper"},
    {"extraregion", GP_FPUZZLES_HOUSES, .kind = "center-dot"},
    {"disjointgroups", GP_FPUZZLES_FLAG, .kind = "disjoint"},
    {"antiknight", GP_FPUZZLES_FLAG, .kind = "anti-knight"},
    {"antiking", GP_FPUZZLES_FLAG, .kind = "anti-king"},
    {"killercage", GP_FPUZZLES_CELLS, "killer", .type = "cage"},
    {"odd", GP_FPUZZLES_CELL, "odd-even", .type = "odd"},
    {"even", GP_FPUZZLES_CELL, "odd-even", .type = "even"},
    {"thermometer", GP_FPUZZLES_LINES, "thermo", .type = "thermometer"},
    {"arrow", GP_FPUZZLES_ARROWS, "arrow", .type = "arrow"},
    {"sandwichsum", GP_FPUZZLES_BORDER, "sandwich", .type = "sandwich"},
    {"xv", GP_FPUZZLES_CELLS, "xv", "x", "X", .all_shown = "xv"},
    {"xv", GP_FPUZZLES_CELLS, "xv", "v", "V", .all_shown = "xv"},
    {"ratio", GP_FPUZZLES_CELLS, "kropki", "black-dot", "2", true, "ratio", .needs = "ratio"},
    {"difference", GP_FPUZZLES_CELLS, "kropki", "white-dot", "1", true, GP_FPUZZLES_NONCONSECUTIVE,
     .needs = "ratio"},
    {"difference", GP_FPUZZLES_CELLS, "consecutive", "bar", "1", true,
     .all_shown = GP_FPUZZLES_NONCONSECUTIVE},
    {0},
};

bool gp_fpuzzles_can_say(const gp_shape *shape)
{
    enum { LARGEST = 16 };
    GP_FOR_KINDS (kind, shape) {
        const gp_fpuzzles_rule *rule = gp_fpuzzles_rules;
        while (rule->key && strcmp(rule->kind, kind->name) != 0)
            rule++;
        if (!rule->key && kind->site != GP_SITE_REGIONS)
            return false;
    }
    return shape->grid_count == 1 && shape->side <= LARGEST && !gp_shape_is_latin(shape);
}
