/* If n parallel lines have a digit only in n cross lines, those have it nowhere else: an X-wing,
 * swordfish or jellyfish. */
#include "rate/finder.h"
#include "rate/subsets.h"

/* Within one grid, line i crosses the others at their place i. */
typedef struct fish_search {
    const gp_hunt *hunt;
    const gp_board *board;
    const uint8_t *base, *cross; /* houses */
    int bit;
    /* The fish with the least base lines so far, which the scale meets first. */
    uint32_t base_lines, cross_lines;
    int found_bit;
} fish_search;

static bool offer(const fish_search *search)
{
    gp_step *step = search->hunt->step;
    gp_step_begin(step, gp_bits_first(search->hunt->wanted));
    const gp_board *board = search->board;
    step->fish = (gp_fish){.digit = 1U << search->found_bit};
    GP_FOR_BITS (line, search->base_lines) {
        int house = search->base[line];
        gp_house_list_add(&step->fish.base, house);
        gp_cell_list_add_places(&step->fish.corners, &board->rules->houses[house],
                                board->places[house][search->found_bit]);
    }
    GP_FOR_BITS (line, search->cross_lines) {
        int house = search->cross[line];
        gp_house_list_add(&step->fish.cover, house);
        gp_finder_clear_places(board, house, board->empty[house] & ~search->base_lines,
                               step->fish.digit, step);
    }
    return gp_hunt_offer(search->hunt);
}

static bool note_fish(uint32_t base_lines, uint32_t cross_lines, void *context)
{
    fish_search *search = context;
    gp_places reach = 0;
    GP_FOR_BITS (line, cross_lines)
        reach |= search->board->places[search->cross[line]][search->bit];
    if (reach == base_lines)
        return false;
    if (search->hunt->all || !search->base_lines || base_lines < search->base_lines) {
        search->base_lines = base_lines;
        search->cross_lines = cross_lines;
        search->found_bit = search->bit;
    }
    return !search->hunt->all || offer(search);
}

static void search_digit(fish_search *search, int size)
{
    const gp_board *board = search->board;
    gp_places places[GP_MAX_DIGITS];
    uint32_t eligible = 0, unplaced = 0;
    for (int line = 0; line < board->rules->digits; line++) {
        places[line] = board->places[search->base[line]][search->bit];
        eligible |= (uint32_t)gp_has_several(places[line]) << line;
        unplaced |= (uint32_t)(places[line] != 0) << line;
    }
    /* With fewer lines left, the others form a smaller fish. */
    if (search->hunt->all || !gp_has_at_most(unplaced, 2 * size - 1))
        gp_subsets_search(&(gp_subset_search){places, size, note_fish, search}, eligible, size, 0);
}

static bool search_lines(const gp_hunt *hunt, const uint8_t *base, const uint8_t *cross)
{
    fish_search search = {.hunt = hunt, .board = hunt->board, .base = base, .cross = cross};
    int size = gp_technique_size(gp_bits_first(hunt->wanted));
    GP_FOR_BITS (bit, gp_hunt_new_digits(hunt)) {
        search.bit = bit;
        search_digit(&search, size);
    }
    return search.base_lines && offer(&search);
}

bool gp_find_fish(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    const gp_rules *rules = board->rules;

    for (int grid = 0; grid < rules->shape->grid_count; grid++) {
        const uint8_t *rows = rules->lines[grid][0], *columns = rules->lines[grid][1];
        if (search_lines(hunt, columns, rows) || search_lines(hunt, rows, columns))
            return true;
    }
    return false;
}
