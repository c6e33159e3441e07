#include "gen/variant/cages.h"

#include "gen/variant/touching.h"

enum { PERCENT = 100 };

typedef struct cutter {
    gp_cages *cages;
    const uint8_t *solution;
    const gp_cage_style *style;
    gp_rng *rng;
    int last;
    gp_area centre; /* empty if the side is even */
    gp_area free;
} cutter;

static bool repeats_a_digit(const cutter *self, gp_area cage)
{
    gp_digits digits = 0, repeated = 0;
    GP_FOR_AREA (cell, cage) {
        repeated |= digits & gp_digit_bit(self->solution[cell]);
        digits |= gp_digit_bit(self->solution[cell]);
    }
    return repeated && !self->style->may_repeat;
}

/* The cage with one more cell, or two if it is its own image. Empty if it cannot have that cell. */
static gp_area grown(const cutter *self, gp_area cage, int cell)
{
    gp_area larger = cage | gp_area_of(cell);
    if (self->style->turns_half) {
        if (!gp_area_is_empty(cage & self->centre))
            larger |= gp_area_of(self->last - cell);
        else if (gp_area_has(cage, self->last - cell) ||
                 repeats_a_digit(self, gp_area_turned(larger, self->style->side)))
            return (gp_area){0};
    }
    return gp_area_count(larger) > GP_LARGEST_CUT || repeats_a_digit(self, larger) ? (gp_area){0}
                                                                                   : larger;
}

/* Dissolves the cages that hold any of `cells`, or their images. */
static void dissolve(cutter *self, gp_area cells)
{
    gp_cages *cages = self->cages;
    if (self->style->turns_half)
        cells |= gp_area_turned(cells, self->style->side);
    int kept = 0;
    for (int i = 0; i < cages->count; i++) {
        if (gp_area_is_empty(cages->areas[i] & cells))
            cages->areas[kept++] = cages->areas[i];
        else
            self->free |= cages->areas[i];
    }
    cages->count = kept;
}

static void add_cage(cutter *self, gp_area cage)
{
    self->cages->areas[self->cages->count++] = cage;
    self->free &= ~cage;
    if (self->style->turns_half && gp_area_is_empty(cage & self->centre)) {
        self->cages->areas[self->cages->count++] = gp_area_turned(cage, self->style->side);
        self->free &= ~gp_area_turned(cage, self->style->side);
    }
}

/* Finds a home for a cell that has no free neighbour, in the smallest cage that will have it. */
static bool adopt(cutter *self, int cell)
{
    gp_area around = gp_area_touching(gp_area_of(cell)), home = {0};
    int smallest = GP_LARGEST_CUT + 1;
    for (int i = 0; i < self->cages->count; i++) {
        if (gp_area_is_empty(self->cages->areas[i] & around))
            continue;
        gp_area larger = grown(self, self->cages->areas[i], cell);
        if (!gp_area_is_empty(larger) && gp_area_count(larger) < smallest) {
            home = larger;
            smallest = gp_area_count(larger);
        }
    }
    if (gp_area_is_empty(home))
        return false;
    dissolve(self, home);
    add_cage(self, home);
    return true;
}

/* The cell that is most hemmed in, which is the likeliest to be stranded. */
static int choose_seed(const cutter *self)
{
    if (self->style->turns_half && !gp_area_is_empty(self->free & self->centre))
        return self->last / 2;
    return gp_area_pick(gp_area_most_hemmed_in(self->free), self->rng);
}

static int choose_size(const cutter *self)
{
    int size = 2;
    for (int roll = gp_rng_below(self->rng, PERCENT); roll >= self->style->percents[size]; size++)
        roll -= self->style->percents[size];
    return size;
}

/* The better of two: bends and blocks look livelier than long bars. */
static int choose_growth(const cutter *self, gp_area cage, gp_area edge)
{
    int first = gp_area_pick(edge, self->rng), second = gp_area_pick(edge, self->rng);
    return gp_area_reach(cage | gp_area_of(second)) < gp_area_reach(cage | gp_area_of(first))
               ? second
               : first;
}

static bool cut_one(cutter *self)
{
    int seed = choose_seed(self), size = choose_size(self);
    gp_area cage = gp_area_of(seed), untried = self->free & ~cage;
    while (gp_area_count(cage) < size) {
        gp_area edge = gp_area_touching(cage) & untried & ~cage;
        if (gp_area_is_empty(edge))
            break;
        int cell = choose_growth(self, cage, edge);
        untried &= ~gp_area_of(cell);
        cage |= grown(self, cage, cell);
    }
    if (gp_area_count(cage) == 1)
        return !(self->style->turns_half && gp_area_has(self->centre, seed)) && adopt(self, seed);
    add_cage(self, cage);
    return true;
}

bool gp_cages_cut(gp_cages *cages, gp_area cells, const uint8_t *solution,
                  const gp_cage_style *style, gp_rng *rng)
{
    cutter self = {cages,
                   solution,
                   style,
                   rng,
                   gp_last_cell(style->side),
                   .free = gp_area_whole_grid(style->side)};
    if (style->side % 2)
        self.centre = gp_area_of(self.last / 2);
    for (int i = 0; i < cages->count; i++)
        self.free &= ~cages->areas[i];
    dissolve(&self, cells & gp_area_whole_grid(style->side));
    while (!gp_area_is_empty(self.free))
        if (!cut_one(&self))
            return false;
    return true;
}
