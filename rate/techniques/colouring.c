/* Cells that are joined by either-or links fall into two colours, of which exactly one is true.
 *
 *   simple-colouring  the links are a digit's only two places in a house
 *   remote-pairs      they join cells that see each other and hold the same two candidates
 *
 * A cell that sees both colours loses the digits. A colour that sees itself is the false one. */
#include "rate/cell_set.h"
#include "rate/finder.h"
#include "rate/subsets.h"

typedef struct painter {
    const gp_hunt *hunt;
    gp_digits digits;
    bool is_painted[GP_MAX_CELLS];
} painter;

static bool are_linked(const painter *self, int a, int b)
{
    const gp_board *board = self->hunt->board;
    if (gp_has_several(self->digits))
        return board->candidates[b] == self->digits;
    const gp_cell *cell = &board->rules->cells[a];
    for (int slot = 0; slot < cell->house_count; slot++) {
        gp_places places = board->places[cell->houses[slot]][gp_bits_first(self->digits)];
        gp_places other = places & ~(1U << cell->places[slot]);
        if (gp_bits_has_one(other) &&
            board->rules->houses[cell->houses[slot]].cells[gp_bits_first(other)] == b)
            return true;
    }
    return false;
}

static void paint(painter *self, gp_colouring *colouring, int cell, int colour)
{
    if (colouring->colours[colour].count == GP_MAX_STEP_CELLS)
        return;
    self->is_painted[cell] = true;
    gp_cell_list_add(&colouring->colours[colour], cell);
    const gp_cell *from = &self->hunt->board->rules->cells[cell];
    for (int i = 0; i < from->peer_count; i++)
        if (!self->is_painted[from->peers[i]] && are_linked(self, cell, from->peers[i]))
            paint(self, colouring, from->peers[i], !colour);
}

static bool sees_any(const gp_rules *rules, int cell, const gp_cell_list *cells)
{
    for (int i = 0; i < cells->count; i++)
        if (gp_rules_sees(rules, cell, cells->at[i]))
            return true;
    return false;
}

static bool offer_false_colour(const painter *self, const gp_colouring *found, int colour)
{
    const gp_cell_list *cells = &found->colours[colour];
    gp_step *step = self->hunt->step;
    gp_step_begin(step, GP_TECHNIQUE_SIMPLE_COLOURING);
    step->colouring =
        (gp_colouring){found->digits, {*cells, found->colours[!colour]}, .first_sees_itself = true};
    bool sees_itself = false;
    for (int i = 0; i < cells->count; i++) {
        sees_itself |= sees_any(self->hunt->board->rules, cells->at[i], cells);
        gp_step_remove(step, cells->at[i], found->digits);
    }
    return sees_itself && gp_hunt_offer(self->hunt);
}

static bool try_from(painter *self, int start)
{
    const gp_board *board = self->hunt->board;
    gp_colouring found = {.digits = self->digits};
    paint(self, &found, start, 0);
    bool is_pair = gp_has_several(self->digits);
    /* Fewer cells than four would be a naked pair, or pointing or claiming. */
    if (found.colours[0].count + found.colours[1].count < 3 + is_pair)
        return false;
    if (!is_pair && (offer_false_colour(self, &found, 0) || offer_false_colour(self, &found, 1)))
        return true;
    gp_cell_set painted = {0};
    for (int colour = 0; colour < 2; colour++)
        for (int i = 0; i < found.colours[colour].count; i++)
            gp_cell_set_add(&painted, found.colours[colour].at[i]);
    gp_step *step = self->hunt->step;
    gp_step_begin(step, gp_bits_first(self->hunt->wanted));
    step->colouring = found;
    for (int cell = 0; cell < board->rules->cell_count; cell++)
        if (board->candidates[cell] & self->digits && !gp_cell_set_has(&painted, cell) &&
            sees_any(board->rules, cell, &found.colours[0]) &&
            sees_any(board->rules, cell, &found.colours[1]))
            gp_step_remove(step, cell, board->candidates[cell] & self->digits);
    return gp_hunt_offer(self->hunt);
}

bool gp_find_simple_colouring(const gp_hunt *hunt)
{
    for (int bit = 0; bit < hunt->board->rules->digits; bit++) {
        painter self = {hunt, .digits = 1U << bit};
        for (int cell = 0; cell < hunt->board->rules->cell_count; cell++)
            if (hunt->board->candidates[cell] >> bit & 1 && !self.is_painted[cell] &&
                try_from(&self, cell))
                return true;
    }
    return false;
}

bool gp_find_remote_pairs(const gp_hunt *hunt)
{
    painter self = {.hunt = hunt};
    for (int cell = 0; cell < hunt->board->rules->cell_count; cell++) {
        self.digits = hunt->board->candidates[cell];
        if (gp_has_two(self.digits) && !self.is_painted[cell] && try_from(&self, cell))
            return true;
    }
    return false;
}
