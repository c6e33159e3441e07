/* A chain removes a rival of both its ends, and one of the ends is true. So it is enough to suppose
 * each true candidate false, and see which of its rivals are false even so. */
#include "gen/sieve/links.h"

typedef struct trial {
    const gp_sieve_links *links;
    gp_area pairs; /* that a chain may pass through */
    gp_area ons[GP_SIDE], offs[GP_SIDE];
    int count;
    struct {
        uint8_t digit, cell;
    } unfollowed[GP_SIDE * GP_CLASSIC_CELLS];
} trial;

static inline void turn_on(trial *t, int digit, gp_area cells)
{
    GP_FOR_AREA (cell, cells & ~t->ons[digit]) {
        t->unfollowed[t->count].digit = digit;
        t->unfollowed[t->count++].cell = cell;
    }
    t->ons[digit] |= cells;
}

static inline void turn_off(trial *t, int digit, gp_area cells)
{
    const gp_sieve_links *links = t->links;
    gp_area fresh = cells & links->places[digit] & ~t->offs[digit], partners = {0};
    t->offs[digit] |= fresh;
    GP_FOR_AREA (cell, fresh & links->linked[digit])
        partners |= links->partners[digit][cell];
    turn_on(t, digit, partners);
    GP_FOR_AREA (cell, fresh & t->pairs)
        turn_on(t, gp_bits_first(links->candidates[cell] ^ 1U << digit), gp_area_of(cell));
}

static void suppose_false(gp_sieve_links *links, int digit, int cell, bool of_one_digit)
{
    trial t; /* too large to clear whole */
    t.links = links;
    t.pairs = of_one_digit ? (gp_area){0} : links->pairs;
    t.count = 0;
    for (int other = 0; other < GP_SIDE; other++)
        t.ons[other] = t.offs[other] = (gp_area){0};
    turn_off(&t, digit, gp_area_of(cell));
    while (t.count > 0) {
        int on = t.unfollowed[--t.count].digit, in = t.unfollowed[t.count].cell;
        turn_off(&t, on, gp_area_peers(links->rules, in));
        GP_FOR_BITS (other, of_one_digit ? 0 : links->candidates[in] ^ 1U << on)
            turn_off(&t, other, gp_area_of(in));
    }
    links->gone[digit] |= t.offs[digit] & gp_area_peers(links->rules, cell);
    GP_FOR_BITS (other, links->candidates[cell] ^ 1U << digit)
        links->gone[other] |= t.offs[other] & gp_area_of(cell);
}

void gp_sieve_find_chains(gp_sieve_links *links, bool of_one_digit)
{
    gp_area pairs = of_one_digit ? (gp_area){0} : links->pairs;
    for (int digit = 0; digit < GP_SIDE; digit++)
        GP_FOR_AREA (cell, links->right[digit] & (links->linked[digit] | pairs))
            suppose_false(links, digit, cell, of_one_digit);
}
