#include "formats/scan/cells.h"

#include <math.h>

enum { SIDE = 9, CELLS = GP_CLASSIC_CELLS, MOST_SPECKS = 2 };

/* Distances between glyphs. Beyond `odd`, a symbol is no printed digit, and within `likeness` even
 * a faint trace may be one. */
static const float odd = 0.2F, likeness = 0.15F;
/* A digit whose lead is under `tie` is always in doubt. Under `narrow`, the rules must agree. */
static const float tie = 0.008F, narrow = 0.025F;

/* The symbols of a grid. */
typedef struct symbols {
    int count, cells[CELLS];
    gp_glyph glyphs[CELLS];
    gp_guess guesses[CELLS];
} symbols;

/* A grid's other digits are better witnesses than any specimen, having the same face and blur. They
 * may raise or settle a doubt but never change a digit, or a lone misprint would be outvoted. */
static void ask_fellows(const symbols *all, int index, gp_scanned_cell *cell)
{
    float nearest[SIDE + 1];
    for (int digit = 1; digit <= SIDE; digit++)
        nearest[digit] = INFINITY;
    for (int i = 0; i < all->count; i++) {
        float *least = &nearest[all->guesses[i].digit];
        if (i != index)
            *least = fminf(*least, gp_glyph_distance(&all->glyphs[index], &all->glyphs[i]));
    }
    int other = cell->rival;
    for (int digit = 1; digit <= SIDE; digit++)
        other = digit != cell->digit && nearest[digit] < nearest[other] ? digit : other;
    float own = nearest[cell->digit];
    if (isinf(own))
        return;
    if (nearest[other] < own && all->guesses[index].lead < narrow) {
        cell->doubt = GP_DOUBT_RIVAL;
        cell->rival = other;
    }
    bool is_vouched_for = isfinite(nearest[cell->rival]) && own < 0.7F * nearest[other];
    if (is_vouched_for)
        cell->doubt = GP_DOUBT_NONE;
    if (own > likeness)
        cell->doubt = GP_DOUBT_ODD;
}

static void read_symbol(const symbols *all, int index, gp_scanned_cell *cell)
{
    const gp_guess *guess = &all->guesses[index];
    *cell = (gp_scanned_cell){.digit = guess->digit, .rival = guess->rival};
    if (guess->lead < tie)
        cell->doubt = GP_DOUBT_RIVAL;
    ask_fellows(all, index, cell);
    if (guess->distance > odd)
        cell->doubt = GP_DOUBT_ODD;
}

/* `answer` is the cell's digit in the one solution of the symbols, or 0 if there is no such. */
static void read_trace(const gp_specimens *specimens, const gp_surveyed_cell *seen, int answer,
                       gp_scanned_cell *cell)
{
    gp_glyph glyph;
    gp_guess guess;
    gp_glyph_describe(&glyph, &seen->patch, &seen->blot);
    gp_digits_guess(specimens, &glyph, 1, &guess);
    /* Most are smudges or the back of the page, so less likeness will do only if the puzzle needs
     * a digit, or has room for this one. */
    bool is_wanted = !answer || answer == guess.digit;
    if (is_wanted ? guess.distance < 1.2F * odd
                  : guess.distance < likeness && seen->strength > 0.3F)
        *cell = (gp_scanned_cell){.rival = guess.digit, .doubt = GP_DOUBT_FAINT};
}

/* A cell that looks empty is not to be trusted if its own sides cannot be seen either. */
static bool is_hidden(const gp_greys *page, const gp_lattice *lattice, int row, int column)
{
    int sides = 0;
    for (int side = 0; side < 4; side++) {
        bool is_upright = side % 2, is_far = side / 2;
        float x = is_upright ? 0.35F + 0.3F * is_far : 0.5F;
        float y = is_upright ? 0.5F : 0.35F + 0.3F * is_far;
        if (!gp_greys_holds(page, gp_lattice_spot(lattice, column + x, row + y)))
            return true;
        sides += gp_lattice_side(lattice, page, row + (is_far && !is_upright),
                                 column + (is_far && is_upright), is_upright)
                     .depth > 0.01F;
    }
    return sides < 2 && !lattice->is_unruled;
}

/* The rules are a checksum: they confirm a narrow lead if the puzzle has one solution as it was
 * read, and would not with the rival. They never choose the digit. */
static void apply_checksum(gp_scanned *grid, const symbols *all, uint8_t solution[CELLS])
{
    gp_puzzle puzzle = gp_scanned_puzzle(grid);
    grid->status = gp_solve(&puzzle, 1, solution).status;
    for (int i = 0; i < all->count; i++) {
        gp_scanned_cell *cell = &grid->cells[all->cells[i]];
        if (cell->doubt || all->guesses[i].lead >= narrow)
            continue;
        gp_puzzle other = puzzle;
        other.digits[all->cells[i]] = cell->rival;
        if (grid->status != GP_STATUS_UNIQUE ||
            gp_solve(&other, 1, NULL).status == GP_STATUS_UNIQUE)
            cell->doubt = GP_DOUBT_RIVAL;
    }
}

float gp_cells_read(gp_scanned *grid, const gp_specimens *specimens, const gp_greys *page,
                    const gp_lattice *lattice, const gp_grid_survey *survey)
{
    g_autofree symbols *all = g_new0(symbols, 1);
    for (int i = 0; i < CELLS; i++) {
        const gp_surveyed_cell *seen = &survey->cells[i];
        grid->cells[i] = (gp_scanned_cell){0};
        if (seen->content == GP_CONTENT_SYMBOL) {
            gp_glyph_describe(&all->glyphs[all->count], &seen->patch, &seen->blot);
            all->cells[all->count++] = i;
        }
    }
    gp_digits_guess(specimens, all->glyphs, all->count, all->guesses);
    float distance = 0;
    for (int i = 0; i < all->count; i++) {
        read_symbol(all, i, &grid->cells[all->cells[i]]);
        distance += all->guesses[i].distance / all->count;
    }
    uint8_t solution[CELLS];
    apply_checksum(grid, all, solution);
    for (int i = 0; i < CELLS; i++) {
        const gp_surveyed_cell *seen = &survey->cells[i];
        gp_scanned_cell *cell = &grid->cells[i];
        if (seen->is_outsize || (seen->has_extras && survey->cells_with_extras > MOST_SPECKS))
            cell->doubt = GP_DOUBT_ODD;
        else if (!cell->digit && is_hidden(page, lattice, i / SIDE, i % SIDE))
            cell->doubt = GP_DOUBT_HIDDEN;
        else if (seen->content == GP_CONTENT_TRACE)
            read_trace(specimens, seen, grid->status == GP_STATUS_UNIQUE ? solution[i] : 0, cell);
    }
    return distance;
}
