#include "grid/mark_reading.h"

/* At a glance, different digits with several cells to go say only that none comes twice. */
static bool read_apart(const gp_digits *candidates, gp_digits filled, gp_mark_reading *reading)
{
    for (int i = 0; i < reading->count; i++)
        if (!(reading->kept[i] = candidates[reading->cells[i]] & ~filled))
            return false;
    return true;
}

bool gp_mark_read(const gp_mark *mark, gp_one_grid grid, const uint8_t *digits,
                  const gp_digits *candidates, gp_care care, gp_mark_reading *reading)
{
    gp_digits sets[GP_MAX_MARK_CELLS], filled = 0;
    gp_digits unseen = care == GP_AT_A_GLANCE ? gp_digits_to(grid.digits) : 0;
    int size = mark->size, count = 0;
    for (int i = 0; i < size; i++) {
        int cell = mark->cells[i];
        gp_digits open = candidates[cell], digit = open ? 0 : 1U << digits[cell] >> 1;
        sets[i] = open ? open | unseen : digit;
        filled |= digit;
        reading->cells[count] = cell;
        count += open != 0;
    }
    reading->count = count;
    reading->needed = 0;
    if (unseen && count > 1 && mark->kind->is_distinct)
        return read_apart(candidates, filled, reading);

    gp_digits needed = mark->kind->narrow(mark, grid, sets), possible = 0;
    for (int i = 0, at = 0; i < size; i++) {
        gp_digits open = candidates[mark->cells[i]];
        if (!(open ? open & sets[i] : sets[i]))
            return false;
        possible |= reading->kept[at] = open & sets[i];
        at += open != 0;
    }
    reading->needed = unseen ? 0 : needed & ~filled & possible;
    return true;
}
