/* A house matches digits to cells, and a digit matches columns to rows. Draw an arrow from each
 * true choice to the other choices that are open in its place. An arrow that lies on no cycle is in
 * no full matching, and those are exactly the candidates that sets and fish of all sizes remove.
 * The 27 houses and 9 digits each have a lane, so that the loops below run on vectors. */
#pragma once

#include "gen/sieve/wide.h"

enum { HOUSES = 27, LANES = 8 * BASICS_WIDTH, VECTORS = (HOUSES + GP_SIDE + LANES - 1) / LANES };

typedef int16_t lanes __attribute__((vector_size(LANES * sizeof(int16_t))));

typedef union graphs {
    int16_t arrows[GP_SIDE][VECTORS * LANES];
    lanes vectors[GP_SIDE][VECTORS];
} graphs;

/* All ones in the lanes whose set has the member. */
KERNEL lanes having(lanes sets, int member)
{
    typedef uint16_t plain __attribute__((vector_size(sizeof(lanes))));
    return (lanes)((plain)sets << (15 - member)) >> 15;
}

/* Returns whether any is left. */
KERNEL bool keep_arrows_on_no_cycle(graphs *g)
{
    lanes left = {0};
    for (int vector = 0; vector < VECTORS; vector++) {
        lanes reach[GP_SIDE];
        for (int from = 0; from < GP_SIDE; from++)
            reach[from] = g->vectors[from][vector];
#pragma GCC unroll 9
        for (int via = 0; via < GP_SIDE; via++)
#pragma GCC unroll 9
            for (int from = 0; from < GP_SIDE; from++)
                if (from != via)
                    reach[from] |= reach[via] & having(reach[from], via);
                    /* Each choice has an arrow to itself, so two lie on a cycle if they reach the
                     * same. */
#pragma GCC unroll 9
        for (int from = 0; from < GP_SIDE; from++) {
            lanes on_cycles = (lanes){0} + (int16_t)(1 << from);
#pragma GCC unroll 9
            for (int to = 0; to < GP_SIDE; to++)
                if (to != from)
                    on_cycles |= (reach[to] == reach[from]) & (int16_t)(1 << to);
            left |= g->vectors[from][vector] &= ~on_cycles;
        }
    }
    gp_bands words = of_first_digit(of_any_digit((wide)left));
    return gp_bands_any(words) || words[GP_BANDS];
}

KERNEL void draw_arrows(const gp_sieve_position *p, const gp_cell *cells, graphs *g)
{
    enum { WIDTH = 4 * BASICS_WIDTH, PARTS = (GP_BAND_CELLS + WIDTH - 1) / WIDTH };
    const wide first_bits = ((wide){0} + 1) << (wide){EACH(WRAP, WIDTH)};
    for (int band = 0; band < GP_BANDS; band++) {
        /* A word of candidates for each cell, from a word of cells for each digit. */
        union {
            wide parts[PARTS];
            uint32_t of[PARTS * WIDTH];
        } candidates = {0};
        uint32_t places[GP_SIDE];
#pragma GCC unroll 9
        for (int digit = 0; digit < GP_SIDE; digit++) {
            places[digit] = gp_sieve_places(p, digit)[band];
#pragma GCC unroll 7
            for (int part = 0; part < PARTS; part++) {
                wide bits = first_bits << part * WIDTH;
                candidates.parts[part] |= (wide)((bits & places[digit]) == bits) & 1U << digit;
            }
        }
        GP_FOR_BITS (place, p->empty[band]) {
            int cell = band * GP_BAND_CELLS + place, digit = p->solution[cell] - 1;
            int column = cells[cell].position.column;
            for (int i = 0; i < 3; i++)
                g->arrows[digit][cells[cell].houses[i]] = candidates.of[place];
            g->arrows[column][HOUSES + digit] = places[digit] >> (place - column) & FIRST_ROW;
        }
    }
}

BASICS_TARGET static bool remove_by_sets(gp_sieve_position *p)
{
    const gp_cell *cells = gp_rules_of_shape(GP_CLASSIC)->cells;
    graphs g = {0};
    draw_arrows(p, cells, &g);
    if (!keep_arrows_on_no_cycle(&g))
        return false;
    for (int band = 0; band < GP_BANDS; band++) {
        GP_FOR_BITS (place, p->empty[band]) {
            int cell = band * GP_BAND_CELLS + place, digit = p->solution[cell] - 1;
            int column = cells[cell].position.column;
            const uint8_t *houses = cells[cell].houses;
            const int16_t *in_house = g.arrows[digit];
            GP_FOR_BITS (other, in_house[houses[0]] | in_house[houses[1]] | in_house[houses[2]])
                p->wrong[other][band] &= ~(1U << place);
            p->wrong[digit][band] &=
                ~((uint32_t)g.arrows[column][HOUSES + digit] << (place - column));
        }
    }
    return true;
}
