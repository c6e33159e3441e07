/* Two rows take each column to the one where the first row has the second row's digit. The cycles
 * of that map survive every disguise. So a pair of rows with the longest cycles goes on top, the
 * columns follow its cycles, and the other rows are sorted by their first digits.
 *
 * This decides the keys that catalogues hold, so it must never change. */
#include "grid/variant_key/latin.h"

enum { MOST_SIDE = GP_MAX_MARK_CELLS };

typedef struct row_pair {
    gp_least *least;
    int side, top, second;
    bool is_transposed;
    uint8_t next[MOST_SIDE], cycle_length[MOST_SIDE]; /* by column */
    uint8_t columns[MOST_SIDE];                       /* in their new order */
} row_pair;

static int cell_at(const row_pair *pair, int row, int column)
{
    return pair->is_transposed ? column * pair->side + row : row * pair->side + column;
}

static int digit_at(const row_pair *pair, int row, int column)
{
    return pair->least->solution[cell_at(pair, row, column)];
}

/* Returns a number that is greater for longer cycles, and the same only for the same lengths. */
static uint64_t find_cycles(row_pair *pair)
{
    uint8_t column_of[MOST_SIDE + 1] = {0};
    for (int column = 0; column < pair->side; column++)
        column_of[digit_at(pair, pair->top, column)] = column;
    for (int column = 0; column < pair->side; column++)
        pair->next[column] = column_of[digit_at(pair, pair->second, column)];
    uint64_t rank = 0;
    for (int column = 0; column < pair->side; column++) {
        int length = 1;
        for (int at = pair->next[column]; at != column && length < pair->side; at = pair->next[at])
            length++;
        pair->cycle_length[column] = length;
        rank += UINT64_C(1) << 4 * length;
    }
    return rank;
}

static void offer(const row_pair *pair)
{
    uint8_t label[MOST_SIDE + 1] = {0};
    for (int column = 0; column < pair->side; column++)
        label[digit_at(pair, pair->top, pair->columns[column])] = column;
    uint16_t source[GP_CLASSIC_CELLS] = {0};
    for (int row = 0; row < pair->side; row++) {
        int place = label[digit_at(pair, row, pair->columns[0])];
        for (int column = 0; column < pair->side; column++)
            source[place * pair->side + column] = cell_at(pair, row, pair->columns[column]);
    }
    gp_least_offer(pair->least, source, NULL);
}

/* Goes on from every column of the longest cycles that are not `taken`. */
static void order_columns(row_pair *pair, int count, unsigned taken)
{
    if (count == pair->side) {
        offer(pair);
        return;
    }
    int longest = 0;
    for (int column = 0; column < pair->side; column++)
        if (!(taken >> column & 1) && pair->cycle_length[column] > longest)
            longest = pair->cycle_length[column];
    for (int start = 0; start < pair->side; start++) {
        if (taken >> start & 1 || pair->cycle_length[start] != longest)
            continue;
        unsigned cycle = 0;
        for (int i = 0, column = start; i < longest; i++, column = pair->next[column]) {
            pair->columns[count + i] = column;
            cycle |= 1U << column;
        }
        order_columns(pair, count + longest, taken | cycle);
    }
}

void gp_latin_offer(gp_least *least)
{
    int side = least->puzzle->shape->digits;
    uint64_t best = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int choice = 0; choice < 2 * side * side; choice++) {
            row_pair pair = {least, side, choice % side, choice / side % side,
                             .is_transposed = choice >= side * side};
            uint64_t rank = pair.top == pair.second ? 0 : find_cycles(&pair);
            best = rank > best ? rank : best;
            if (pass == 1 && rank == best)
                order_columns(&pair, 0, 0);
        }
    }
}
