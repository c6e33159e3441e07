/* Cage remainder: a cage's last empty cell takes what is left of its sum. */
#include "rate/finder.h"

bool gp_find_cage_remainder(const gp_board *board, gp_techniques wanted, gp_step *step)
{
    (void)wanted;
    const gp_rules *rules = board->rules;
    for (const gp_cage *cage = rules->cages; cage < rules->cages + rules->cage_count; cage++) {
        int remainder = cage->sum, empty_count = 0, empty_cell = 0;
        for (int i = 0; i < cage->size; i++) {
            int digit = board->digits[cage->cells[i]];
            remainder -= digit;
            empty_count += !digit;
            empty_cell = digit ? empty_cell : cage->cells[i];
        }
        if (empty_count != 1 || remainder < 1 || remainder > rules->digits ||
            !(board->candidates[empty_cell] & gp_digit_bit(remainder)))
            continue;
        gp_step_begin(step, GP_TECHNIQUE_CAGE_REMAINDER);
        step->placement = (gp_candidate){empty_cell, remainder};
        step->cage_sum = (gp_cage_sum){.sum = remainder};
        for (int i = 0; i < cage->size; i++)
            gp_cell_list_add(&step->cage_sum.cells, cage->cells[i]);
        return true;
    }
    return false;
}
