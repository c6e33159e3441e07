#include "gen/variant/marking.h"

#include "gen/variant/paths.h"
#include "grid/rules.h"

void gp_marking_measure(gp_mark *mark, const gp_shape *shape, const uint8_t *solution,
                        uint64_t luck)
{
    const gp_kind *kind = mark->kind;
    if (kind->measure) {
        uint8_t digits[GP_MAX_MARK_CELLS];
        for (int i = 0; i < mark->size; i++)
            digits[i] = solution[mark->cells[i]];
        kind->measure(mark, gp_shape_grid(shape), digits, luck);
        return;
    }
    while (mark->type + 1 < gp_kind_type_count(kind) && !gp_mark_allows(mark, shape, solution))
        mark->type++;
    if (kind->is_ordered && !gp_mark_allows(mark, shape, solution))
        gp_mark_turn_round(mark);
}

static void add_mark(gp_puzzle *full, gp_mark mark, gp_rng *rng)
{
    gp_marking_measure(&mark, full->shape, full->digits, gp_rng_next(rng));
    gp_marks_add(full, &mark);
}

static void mark_edges(gp_puzzle *full, const gp_kind *kind, gp_rng *rng)
{
    const gp_rules *rules = gp_rules_acquire_houses(full);
    for (int edge = 0; edge < gp_edge_count(full->shape); edge++) {
        gp_mark mark = gp_mark_on_edge(full->shape, kind, edge);
        if (!kind->stays_in_boxes ||
            rules->cells[mark.cells[0]].houses[0] == rules->cells[mark.cells[1]].houses[0])
            add_mark(full, mark, rng);
    }
    gp_rules_release(rules);
}

void gp_marking_add(gp_puzzle *full, gp_rng *rng)
{
    const gp_shape *shape = full->shape;
    int before = full->marks_size;
    GP_FOR_KINDS (kind, shape) {
        for (int cell = 0; cell < shape->cells && kind->site == GP_SITE_CELLS; cell++)
            add_mark(full, (gp_mark){kind, .size = 1, .cells = {cell}}, rng);
        for (int line = 0; line < 2 * shape->digits && kind->site == GP_SITE_BORDER; line++)
            add_mark(full, gp_mark_on_line(shape, kind, line), rng);
        if (kind->site == GP_SITE_EDGES)
            mark_edges(full, kind, rng);
    }
    if (gp_shape_kind_at(shape, GP_SITE_LINES))
        gp_paths_add(full, rng);
    if (full->marks_size != before)
        gp_marks_sort(full);
}
