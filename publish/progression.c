#include "publish/progression.h"

#include <string.h>

/* Only scanning is sure to be enough at any of these counts, so only a plain beginner has them. */
static bool takes_any_count(const gp_order *order, const gp_shape *shape)
{
    gp_target plain = gp_target_any();
    plain.shape = order->target.shape;
    plain.clues = order->target.clues;
    plain.grade = GP_GRADE_BEGINNER;
    plain.symmetry = order->target.symmetry;
    char asked[GP_TARGET_TEXT_SIZE], allowed[GP_TARGET_TEXT_SIZE];
    gp_target_write(&order->target, asked);
    gp_target_write(&plain, allowed);
    bool is_loose = plain.symmetry == GP_ANY || plain.symmetry == GP_SYMMETRY_NONE ||
                    plain.symmetry == GP_SYMMETRY_ROTATE180;
    return strcmp(asked, allowed) == 0 && is_loose && !order->pattern_name && !shape->kinds[0] &&
           shape->cells <= GP_CLASSIC_CELLS;
}

int gp_order_steps(const gp_order *order, gp_order steps[GP_MOST_ORDER_STEPS])
{
    const gp_shape *shape = gp_target_shape(&order->target);
    /* In pairs of clues, as symmetry places them: from five cells in eight to four in nine. */
    int most = MIN(order->target.clues.most, shape->cells * 5 / 8) / 2;
    int least = MAX((order->target.clues.least + 1) / 2, shape->cells * 4 / 9 / 2);
    int count = MIN(most - least + 1, order->count);
    steps[0] = *order;
    if (!order->clues_fall || count < 2 || !takes_any_count(order, shape))
        return 1;
    for (int i = 0; i < count; i++) {
        int clues = 2 * (most - (most - least) * i / (count - 1));
        steps[i] = *order;
        steps[i].target.clues = (gp_range){clues, clues};
        steps[i].count = order->count * (i + 1) / count - order->count * i / count;
    }
    return count;
}

static int compare_clues(const void *a, const void *b, G_GNUC_UNUSED void *context)
{
    return gp_puzzle_clues(&((const gp_record *)b)->puzzle) -
           gp_puzzle_clues(&((const gp_record *)a)->puzzle);
}

void gp_order_arrange(const gp_order *order, gp_record *records)
{
    if (order->clues_fall)
        g_qsort_with_data(records, order->count, sizeof *records, compare_clues, NULL);
    if (order->hands < 2)
        return;
    g_autofree gp_record *pack = g_memdup2(records, order->count * sizeof *records);
    int share = order->count / order->hands;
    for (int i = 0; i < order->count; i++)
        records[i % order->hands * share + i / order->hands] = pack[i];
}
