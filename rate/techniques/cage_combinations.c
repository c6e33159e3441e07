/* Cage combinations. A candidate that is part of no way to make its cage's sum goes. Failing that,
 * a digit that every way needs leaves the cells that see all its places in the cage. */
#include "grid/area.h"
#include "grid/sums.h"
#include "rate/finder.h"

/* A cage's empty cells, and what its sum leaves of their candidates. */
typedef struct reading {
    const gp_cage *cage;
    int count;
    uint16_t cells[GP_MAX_CAGE_CELLS];
    gp_digits kept[GP_MAX_CAGE_CELLS];
    gp_digits possible, required;
} reading;

static void read_cage(const gp_board *board, const gp_cage *cage, reading *read)
{
    read->cage = cage;
    read->count = 0;
    int remainder = cage->sum;
    for (int i = 0; i < cage->size; i++) {
        int cell = cage->cells[i];
        remainder -= board->digits[cell];
        read->cells[read->count] = cell;
        read->kept[read->count] = board->candidates[cell];
        read->count += !board->digits[cell];
    }
    read->required = read->count ? gp_sum_narrow_distinct(read->kept, read->count, remainder) : 0;
    read->possible = 0;
    for (int i = 0; i < read->count; i++)
        read->possible |= read->kept[i];
    /* A cage that cannot be made is a broken puzzle, from which nothing follows. */
    if (!read->possible) {
        read->count = 0;
        read->required = 0;
    }
}

static void begin(gp_step *step, const reading *read)
{
    gp_step_begin(step, GP_TECHNIQUE_CAGE_COMBINATIONS);
    step->cage_sum = (gp_cage_sum){.sum = read->cage->sum, .possible = read->possible};
    for (int i = 0; i < read->cage->size; i++)
        gp_cell_list_add(&step->cage_sum.cells, read->cage->cells[i]);
}

static bool removes_inside(const gp_board *board, const reading *read, gp_step *step)
{
    gp_digits lost = 0;
    for (int i = 0; i < read->count; i++)
        lost |= board->candidates[read->cells[i]] & ~read->kept[i];
    if (!lost)
        return false;
    begin(step, read);
    for (int i = 0; i < read->count; i++)
        gp_step_remove(step, read->cells[i], board->candidates[read->cells[i]] & ~read->kept[i]);
    return true;
}

static bool removes_outside(const gp_board *board, const reading *read, gp_step *step)
{
    bool found = false;
    GP_FOR_BITS (bit, read->required) {
        gp_area seeing = ~(gp_area){0};
        for (int i = 0; i < read->count; i++)
            if (read->kept[i] >> bit & 1)
                seeing &= gp_area_peers(board->rules, read->cells[i]);
        GP_FOR_AREA (cell, seeing) {
            if (!(board->candidates[cell] >> bit & 1))
                continue;
            if (!found)
                begin(step, read);
            found = true;
            step->cage_sum.needed |= 1U << bit;
            gp_step_remove(step, cell, 1U << bit);
        }
    }
    return found;
}

bool gp_find_cage_combinations(const gp_board *board, gp_techniques wanted, gp_step *step)
{
    (void)wanted;
    const gp_rules *rules = board->rules;
    reading readings[GP_CLASSIC_CELLS];
    for (int cage = 0; cage < rules->cage_count; cage++) {
        read_cage(board, &rules->cages[cage], &readings[cage]);
        if (removes_inside(board, &readings[cage], step))
            return true;
    }
    for (int cage = 0; cage < rules->cage_count; cage++)
        if (removes_outside(board, &readings[cage], step))
            return true;
    return false;
}
