#include "gen/sieve/links.h"

#include <string.h>

static void link_places(gp_sieve_links *links, int digit, int cell, gp_area other)
{
    gp_area *partners = links->partners[digit], *linked = &links->linked[digit];
    int ends[2] = {cell, gp_area_take(&other)};
    for (int end = 0; end < 2; end++) {
        uint64_t is_known = -(uint64_t)gp_area_has(*linked, ends[end]);
        partners[ends[end]] = (partners[ends[end]] & is_known) | gp_area_of(ends[!end]);
        *linked |= gp_area_of(ends[end]);
    }
}

/* One of two places is the true one, so it is enough to look at the houses of those. */
static void link_digit(gp_sieve_links *links, const gp_sieve_position *p, int digit)
{
    gp_bands wrong = p->wrong[digit] & p->empty;
    for (int band = 0; band < GP_BANDS; band++) {
        GP_FOR_BITS (place, (p->right[digit] & p->empty)[band]) {
            int column = place % GP_SIDE;
            gp_bands row = {0}, box = {0};
            row[band] = 0777U << (place - column);
            box[band] = 07007007U << column / 3 * 3;
            const gp_bands rivals[] = {wrong & row, wrong & box, wrong & (01001001U << column)};
            for (int house = 0; house < 3; house++) {
                gp_area others = gp_area_of_bands(rivals[house]);
                if (!gp_area_has_several(others))
                    link_places(links, digit, band * GP_BAND_CELLS + place, others);
            }
        }
    }
}

void gp_sieve_links_init(gp_sieve_links *links, const gp_sieve_position *p)
{
    gp_area one = {0}, two = {0}, three = {0}, four = {0};
    links->rules = gp_rules_of_shape(GP_CLASSIC);
    memset(links->candidates, 0, sizeof links->candidates);
    for (int digit = 0; digit < GP_SIDE; digit++) {
        gp_area places = links->places[digit] = gp_area_of_bands(gp_sieve_places(p, digit));
        links->right[digit] = gp_area_of_bands(p->right[digit] & p->empty);
        links->linked[digit] = links->gone[digit] = (gp_area){0};
        four |= three & places;
        three |= two & places;
        two |= one & places;
        one |= places;
        GP_FOR_AREA (cell, places)
            links->candidates[cell] |= 1U << digit;
        link_digit(links, p, digit);
    }
    links->pairs = two & ~three;
    links->triples = three & ~four;
}

bool gp_sieve_links_apply(const gp_sieve_links *links, gp_sieve_position *p)
{
    gp_bands removed = {0};
    for (int digit = 0; digit < GP_SIDE; digit++) {
        gp_bands gone = gp_bands_of_area(links->gone[digit]) & p->wrong[digit] & p->empty;
        p->wrong[digit] ^= gone;
        removed |= gone;
    }
    return gp_bands_any(removed);
}
