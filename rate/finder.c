#include "rate/finder.h"

#include "rate/subsets.h"

static bool same_candidate(gp_candidate a, gp_candidate b)
{
    return a.cell == b.cell && a.digit == b.digit;
}

static bool removes(const gp_step *step, int count, gp_candidate candidate)
{
    while (count > 0 && !same_candidate(step->removals[count - 1], candidate))
        count--;
    return count > 0;
}

static bool have_one_outcome(const gp_step *a, const gp_step *b)
{
    bool is_same = a->technique == b->technique && same_candidate(a->placement, b->placement) &&
                   a->removal_count == b->removal_count;
    for (int i = 0; i < a->removal_count && is_same; i++)
        is_same = removes(b, b->removal_count, a->removals[i]);
    return is_same;
}

bool gp_hunt_offer(const gp_hunt *hunt)
{
    gp_step *step = hunt->step;
    if (!step->placement.digit && step->removal_count == 0)
        return false;
    int kept = 0;
    for (int i = 0; i < step->removal_count; i++)
        if (!removes(step, kept, step->removals[i]))
            step->removals[kept++] = step->removals[i];
    step->removal_count = kept;
    if (!hunt->all)
        return true;
    for (int i = hunt->all->count - 1; i >= 0; i--)
        if (have_one_outcome(&hunt->all->at[i], step))
            return false;
    gp_step_list_add(hunt->all, step);
    return false;
}

gp_digits gp_hunt_new_digits(const gp_hunt *hunt)
{
    gp_digits digits = 0;
    for (int bit = 0; bit < hunt->board->rules->digits; bit++)
        digits |= (gp_digits)(hunt->board->digit_changed[bit] >= hunt->since) << bit;
    return digits;
}

gp_places gp_finder_gather(const gp_board *board, int house, gp_digits candidates[GP_MAX_DIGITS])
{
    gp_places several = 0;
    for (int place = 0; place < board->rules->digits; place++) {
        candidates[place] = board->candidates[board->rules->houses[house].cells[place]];
        several |= (gp_places)gp_has_several(candidates[place]) << place;
    }
    return several;
}

gp_places gp_finder_places_of(const gp_rules *rules, int house, const uint16_t *cells, int count)
{
    gp_places places = 0;
    for (int i = 0; i < count; i++) {
        const gp_cell *cell = &rules->cells[cells[i]];
        for (int slot = 0; slot < cell->house_count; slot++)
            places |= (gp_places)(cell->houses[slot] == house) << cell->places[slot];
    }
    return places;
}

void gp_finder_clear_places(const gp_board *board, int house, gp_places places, gp_digits digits,
                            gp_step *step)
{
    GP_FOR_BITS (place, places) {
        int cell = board->rules->houses[house].cells[place];
        gp_step_remove(step, cell, board->candidates[cell] & digits);
    }
}

void gp_finder_clear_seen(const gp_board *board, const uint16_t *cells, int count, int digit,
                          gp_step *step)
{
    const gp_rules *rules = board->rules;
    for (int word = 0; word * 64 < rules->cell_count; word++) {
        uint64_t seen = UINT64_MAX;
        for (int i = 0; i < count; i++)
            seen &= rules->cells[cells[i]].peer_set[word];
        GP_FOR_BITS (bit, seen) {
            int cell = word * 64 + bit;
            if (board->candidates[cell] & gp_digit_bit(digit))
                gp_step_remove(step, cell, gp_digit_bit(digit));
        }
    }
}
