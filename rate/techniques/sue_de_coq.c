/* Some cells where a line crosses a box have at least two candidates too many. With more cells of
 * the line and more of the box, which share none of those candidates, there are just enough to go
 * round. So every one is used, and leaves the rest of its line or box. */
#include "rate/finder.h"
#include "rate/subsets.h"

enum { LINE, BOX, MOST_ADDED = 4 };

typedef struct crossing {
    const gp_hunt *hunt;
    int houses[2];
    gp_digits candidates[2][GP_MAX_DIGITS];
    gp_places others[2]; /* each house's open cells, but those of the core */
    gp_places core;      /* as places of the line */
    gp_digits core_digits;
    gp_places added[2];
    gp_digits added_digits[2];
} crossing;

static bool offer(const crossing *self)
{
    const gp_board *board = self->hunt->board;
    gp_step *step = self->hunt->step;
    gp_step_begin(step, GP_TECHNIQUE_SUE_DE_COQ);
    gp_crossed_sets *sets = &step->crossed_sets;
    *sets = (gp_crossed_sets){.line = self->houses[LINE], .box = self->houses[BOX]};
    gp_cell_list_add_places(&sets->core, &board->rules->houses[sets->line], self->core);
    gp_cell_list_add_places(&sets->in_line, &board->rules->houses[sets->line], self->added[LINE]);
    gp_cell_list_add_places(&sets->in_box, &board->rules->houses[sets->box], self->added[BOX]);
    sets->line_digits = self->added_digits[LINE] | (self->core_digits & ~self->added_digits[BOX]);
    sets->box_digits = self->added_digits[BOX] | (self->core_digits & ~self->added_digits[LINE]);
    const gp_cell_list *elsewhere[] = {&sets->in_box, &sets->in_line};
    for (int side = LINE; side <= BOX; side++) {
        int house = self->houses[side];
        gp_places rest =
            self->others[side] & ~self->added[side] &
            ~gp_finder_places_of(board->rules, house, elsewhere[side]->at, elsewhere[side]->count);
        gp_finder_clear_places(board, house, rest,
                               side == LINE ? sets->line_digits : sets->box_digits, step);
    }
    return gp_hunt_offer(self->hunt);
}

/* Adds any of the `open` cells to one side. `spare` counts the candidates that are still too many.
 */
static bool add_cells(crossing *self, int side, gp_places open, int spare)
{
    if (self->added[side] && side == BOX && spare == 0)
        return offer(self);
    if (self->added[side] && side == LINE && spare > 0 &&
        add_cells(self, BOX, self->others[BOX], spare))
        return true;
    gp_places before = self->added[side];
    gp_digits known = self->added_digits[side];
    gp_digits barred = self->core_digits & self->added_digits[!side];
    GP_FOR_BITS (place, gp_has_at_most(before, MOST_ADDED - 1) ? open : 0) {
        gp_digits digits = self->candidates[side][place];
        open &= ~(1U << place);
        self->added[side] = before | 1U << place;
        self->added_digits[side] = known | digits;
        int fresh = gp_bits_count(digits & ~known & ~self->core_digits);
        if (!(digits & barred) && add_cells(self, side, open, spare + fresh - 1))
            return true;
    }
    self->added[side] = before;
    self->added_digits[side] = known;
    return false;
}

static bool try_crossing(const gp_hunt *hunt, int line, int box)
{
    const gp_board *board = hunt->board;
    gp_places shared = gp_board_overlap(board, line, box) & board->empty[line];
    for (gp_places core = shared; core; core = (core - 1) & shared) {
        if (!gp_has_several(core))
            continue;
        crossing self = {hunt, {line, box}, .core = core};
        gp_cell_list cells = {0};
        gp_cell_list_add_places(&cells, &board->rules->houses[line], core);
        self.others[LINE] = gp_finder_gather(board, line, self.candidates[LINE]) & ~core;
        self.others[BOX] = gp_finder_gather(board, box, self.candidates[BOX]) &
                           ~gp_finder_places_of(board->rules, box, cells.at, cells.count);
        GP_FOR_BITS (place, core)
            self.core_digits |= self.candidates[LINE][place];
        int spare = gp_bits_count(self.core_digits) - cells.count;
        if (spare >= 2 && add_cells(&self, LINE, self.others[LINE], spare))
            return true;
    }
    return false;
}

bool gp_find_sue_de_coq(const gp_hunt *hunt)
{
    const gp_rules *rules = hunt->board->rules;
    for (int box = 0; rules->houses[box].kind == GP_HOUSE_BOX; box++)
        for (int line = box + 1; line < rules->house_count; line++)
            if ((rules->houses[line].kind == GP_HOUSE_ROW ||
                 rules->houses[line].kind == GP_HOUSE_COLUMN) &&
                try_crossing(hunt, line, box))
                return true;
    return false;
}
