/* A pivot sees two pincers, xz and yz. If the pivot is xy, one of the pincers holds z; if it is
 * xyz, one of the three cells does. So no cell that sees all of those holds z. */
#include "rate/cell_set.h"
#include "rate/finder.h"
#include "rate/subsets.h"

static bool take_wing(const gp_board *board, gp_technique technique, const uint16_t cells[3],
                      gp_step *step)
{
    gp_digits first = board->candidates[cells[0]], second = board->candidates[cells[1]];
    gp_digits pivot = board->candidates[cells[2]], shared = first & second;
    bool pivot_has_it = technique == GP_TECHNIQUE_XYZ_WING;
    if (pivot != (pivot_has_it ? first | second : first ^ second))
        return false;
    gp_step_begin(step, technique);
    gp_finder_clear_seen(board, cells, pivot_has_it ? 3 : 2, gp_bits_first(shared) + 1, step);
    if (step->removal_count == 0)
        return false;
    step->wing = (gp_wing){first | second, cells[2], {2, {cells[0], cells[1]}}};
    return true;
}

static bool search_pivot(const gp_hunt *hunt, gp_technique technique, const gp_cell_set *pairs,
                         int pivot)
{
    const gp_board *board = hunt->board;
    uint16_t pincers[GP_MAX_PEERS + 1];
    int count = 0;
    for (int word = 0; word < gp_cell_words(board); word++) {
        GP_FOR_BITS (bit, pairs->words[word] & board->rules->cells[pivot].peer_set[word]) {
            int cell = pincers[count] = word * 64 + bit;
            gp_digits foreign = board->candidates[cell] & ~board->candidates[pivot];
            count += technique == GP_TECHNIQUE_XYZ_WING ? !foreign : gp_bits_has_one(foreign);
        }
    }
    for (int first = 0; first < count; first++) {
        for (int second = first + 1; second < count; second++) {
            const uint16_t cells[3] = {pincers[first], pincers[second], pivot};
            if (take_wing(board, technique, cells, hunt->step) && gp_hunt_offer(hunt))
                return true;
        }
    }
    return false;
}

bool gp_find_wing(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_technique technique = gp_bits_first(hunt->wanted);
    gp_cell_set pairs = gp_cell_set_with(board, 2);
    gp_cell_set pivots = gp_cell_set_with(board, gp_technique_size(technique));
    for (int word = 0; word < gp_cell_words(board); word++) {
        GP_FOR_BITS (bit, pivots.words[word])
            if (search_pivot(hunt, technique, &pairs, word * 64 + bit))
                return true;
    }
    return false;
}
