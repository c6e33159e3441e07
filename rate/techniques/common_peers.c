/* A cell that sees every place for a digit in some house cannot hold that digit. With houses alone
 * that is pointing or claiming; a knight's or king's move gives it more reach. */
#include "base/bits.h"
#include "rate/finder.h"

bool gp_find_common_peers(const gp_hunt *hunt)
{
    const gp_board *board = hunt->board;
    gp_step *step = hunt->step;

    for (int i = 0; i < board->rules->house_count; i++) {
        int house = board->scan_order[i];
        GP_FOR_BITS (bit, gp_board_open_digits(board, house)) {
            gp_step_begin(step, GP_TECHNIQUE_COMMON_PEERS);
            gp_lock *lock = &step->lock;
            *lock = (gp_lock){1U << bit, .house = house, .crossing = GP_NO_HOUSE,
                              .uncovered = GP_NO_HOUSE};
            gp_cell_list_add_places(&lock->cells, &board->rules->houses[house],
                                    board->places[house][bit]);
            gp_finder_clear_seen(board, lock->cells.at, lock->cells.count, bit + 1, step);
            if (gp_hunt_offer(hunt))
                return true;
        }
    }
    return false;
}
