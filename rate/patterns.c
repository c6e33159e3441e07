#include "rate/patterns.h"

#include "base/bits.h"

void gp_cell_list_add(gp_cell_list *list, int cell)
{
    if (list->count < GP_MAX_STEP_CELLS)
        list->at[list->count++] = cell;
}

void gp_house_list_add(gp_house_list *list, int house)
{
    if (list->count < GP_MAX_STEP_HOUSES)
        list->at[list->count++] = house;
}

void gp_cell_list_add_places(gp_cell_list *list, const gp_house *house, uint32_t places)
{
    GP_FOR_BITS (place, places)
        gp_cell_list_add(list, house->cells[place]);
}
