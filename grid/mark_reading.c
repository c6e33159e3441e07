#include "grid/mark_reading.h"

bool gp_mark_read(const gp_mark *mark, gp_one_grid grid, const uint8_t *digits,
                  const gp_digits *candidates, gp_care care, gp_mark_reading *reading)
{
    gp_digits sets[GP_MAX_MARK_CELLS], filled = 0, all = gp_digits_to(grid.digits);
    int empty_count = 0;
    for (int i = 0; i < mark->size; i++) {
        gp_digits open = candidates[mark->cells[i]], digit = 1U << digits[mark->cells[i]] >> 1;
        sets[i] = !open ? digit : care == GP_AT_A_GLANCE ? all : open;
        filled |= open ? 0 : digit;
        empty_count += open != 0;
    }
    gp_digits needed = 0, barred = 0;
    if (care == GP_AT_A_GLANCE && empty_count > 1 && mark->kind->reasoning == GP_BY_CAGE_SUMS)
        barred = filled;
    else
        needed = mark->kind->narrow(mark, grid, sets);

    gp_digits possible = 0;
    reading->count = 0;
    for (int i = 0; i < mark->size; i++) {
        gp_digits open = candidates[mark->cells[i]];
        gp_digits kept = open ? open & sets[i] & ~barred : sets[i];
        if (!kept)
            return false;
        reading->cells[reading->count] = mark->cells[i];
        reading->kept[reading->count] = kept;
        reading->count += open != 0;
        possible |= open ? kept : 0;
    }
    reading->needed = care == GP_AT_A_GLANCE ? 0 : needed & ~filled & possible;
    return true;
}
