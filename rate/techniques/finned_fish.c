/* A fish but for a few more places in its base lines, the fins. Either a fin has the digit or the
 * fish holds, so the cells that the fish would clear lose it if they also see every fin. A sashimi
 * fish, which lacks the corner beside its fins, is no different. */
#include "rate/finder.h"
#include "rate/subsets.h"

/* Within one grid, line i crosses the others at their place i. */
typedef struct finned_search {
    const gp_hunt *hunt;
    const uint8_t *base, *cross; /* houses */
    int bit, size;
    uint32_t base_lines;
} finned_search;

static bool sees_every_fin(const gp_rules *rules, const gp_cell_list *fins, int cell)
{
    for (int i = 0; i < fins->count; i++)
        if (!gp_rules_sees(rules, cell, fins->at[i]))
            return false;
    return true;
}

static bool try_cover(const finned_search *search, uint32_t cover)
{
    const gp_board *board = search->hunt->board;
    GP_FOR_BITS (line, search->base_lines)
        if (!(board->places[search->base[line]][search->bit] & cover))
            return false;
    gp_step *step = search->hunt->step;
    gp_step_begin(step, gp_bits_first(search->hunt->wanted));
    gp_fish *fish = &step->fish;
    *fish = (gp_fish){.digit = 1U << search->bit};
    GP_FOR_BITS (line, search->base_lines) {
        int house = search->base[line];
        gp_places places = board->places[house][search->bit];
        gp_house_list_add(&fish->base, house);
        gp_cell_list_add_places(&fish->corners, &board->rules->houses[house], places & cover);
        gp_cell_list_add_places(&fish->fins, &board->rules->houses[house], places & ~cover);
    }
    GP_FOR_BITS (line, cover) {
        int house = search->cross[line];
        gp_house_list_add(&fish->cover, house);
        GP_FOR_BITS (place, board->places[house][search->bit] & ~search->base_lines)
            if (sees_every_fin(board->rules, &fish->fins, board->rules->houses[house].cells[place]))
                gp_step_remove(step, board->rules->houses[house].cells[place], fish->digit);
    }
    return gp_hunt_offer(search->hunt);
}

/* The fins of a fish that removes anything lie across one box, and so in lines close together. */
static bool try_covers(const finned_search *search, uint32_t reach)
{
    int fin_lines = gp_bits_count(reach) - search->size;
    const gp_shape *shape = search->hunt->board->rules->shape;
    int widest = shape->box_width > shape->box_height ? shape->box_width : shape->box_height;
    for (uint32_t fins = reach; fins && fin_lines > 0 && fin_lines < widest;
         fins = (fins - 1) & reach)
        if (gp_bits_count(fins) == fin_lines && fins >> gp_bits_first(fins) < 1U << widest &&
            try_cover(search, reach & ~fins))
            return true;
    return false;
}

static bool choose_base(finned_search *search, int first_line, int left, uint32_t reach)
{
    if (left == 0)
        return try_covers(search, reach);
    const gp_board *board = search->hunt->board;
    for (int line = first_line; line < board->rules->digits; line++) {
        gp_places places = board->places[search->base[line]][search->bit];
        search->base_lines ^= 1U << line;
        if (gp_has_several(places) && choose_base(search, line + 1, left - 1, reach | places))
            return true;
        search->base_lines ^= 1U << line;
    }
    return false;
}

bool gp_find_finned_fish(const gp_hunt *hunt)
{
    const gp_rules *rules = hunt->board->rules;
    int size = gp_technique_size(gp_bits_first(hunt->wanted));
    for (int way = 0; way < 2 * rules->shape->grid_count; way++) {
        for (int bit = 0; bit < rules->digits; bit++) {
            finned_search search = {hunt, rules->lines[way / 2][way % 2],
                                    rules->lines[way / 2][!(way % 2)], bit, .size = size};
            if (choose_base(&search, 0, size, 0))
                return true;
        }
    }
    return false;
}
