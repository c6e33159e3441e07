/* The grid is cut at random. Wherever the engine's logic then gets stuck, a few cages are cut
 * again, until it solves the puzzle. For a harder one, cuts go on while the puzzle stays unique and
 * comes no further from its rating. */
#include "gen/variant/caged.h"

#include "base/memory.h"
#include "gen/variant/cages.h"
#include "gen/variant/dig.h"
#include "gen/variant/judge.h"
#include "gen/variant/marking.h"
#include "gen/variant/touching.h"
#include "rate/ladder.h"

#include <string.h>

enum { TRIES_AT_A_CUT = 20, REPAIRS = 60, CLIMBS = 100 };

/* Harder puzzles have larger cages. The first row that reaches the least rating wanted is used. */
static const struct {
    gp_grade grade;
    uint8_t percents[GP_LARGEST_CUT + 1];
} sizes[] = {
    {GP_GRADE_MEDIUM, {0, 0, 52, 36, 12}},
    {GP_GRADE_HARD, {0, 0, 30, 38, 24, 8}},
    {GP_GRADE_BEYOND, {0, 0, 22, 35, 28, 12, 3}},
};

typedef struct shaper {
    const gp_variant_aim *aim;
    const gp_puzzle *full;
    const gp_kind *kind;
    gp_rng *rng;
    uint64_t luck;                     /* so that a cage is measured the same way each time */
    uint8_t strided[GP_CLASSIC_CELLS]; /* the solution, as the cutter numbers cells */
    gp_cage_style style;
    gp_cages cages;
    gp_judge judge;
} shaper;

static gp_cage_style style_for(const gp_variant_aim *aim, const gp_kind *kind)
{
    gp_cage_style style = {.side = aim->target->shape->digits,
                           .may_repeat = !kind->is_distinct,
                           .turns_half = gp_aim_turns_half(aim)};
    int row = 0;
    while (row + 1 < GP_LENGTH(sizes) - style.may_repeat &&
           aim->rating.least > gp_grades[sizes[row].grade].most_rating)
        row++;
    memcpy(style.percents, sizes[row].percents, sizeof style.percents);
    return style;
}

/* It has no givens. */
static gp_puzzle puzzle_of(const shaper *self, const gp_cages *cages)
{
    const gp_shape *shape = self->full->shape;
    gp_puzzle puzzle = gp_puzzle_with_digits(self->full, (const uint8_t[GP_CLASSIC_CELLS]){0});
    for (const gp_area *area = cages->areas; area < cages->areas + cages->count; area++) {
        gp_mark cage = {.kind = self->kind};
        GP_FOR_AREA (cell, *area)
            cage.cells[cage.size++] = gp_unstrided(cell, shape->digits);
        gp_marking_measure(&cage, shape, self->full->digits,
                           gp_mix(self->luck + (*area)[0] + gp_mix((*area)[1])));
        gp_marks_add(&puzzle, &cage);
    }
    return puzzle;
}

static int distance_of(const shaper *self, gp_puzzle *puzzle, gp_record *record)
{
    gp_marks_sort(puzzle);
    return gp_aim_distance(self->aim, self->judge.engine, puzzle, self->full->digits, record);
}

/* The shaper's cages, with those at and around one of `cells` cut again. */
static bool cut_near(const shaper *self, gp_area cells, gp_cages *cages)
{
    for (int attempt = 0; attempt < TRIES_AT_A_CUT; attempt++) {
        gp_area chosen = gp_area_of(gp_area_pick(cells, self->rng));
        *cages = self->cages;
        if (gp_cages_cut(cages, chosen | gp_area_touching(chosen), self->strided, &self->style,
                         self->rng))
            return true;
    }
    return false;
}

static gp_area unsolved_cells(shaper *self, const gp_cages *cages)
{
    gp_puzzle puzzle = puzzle_of(self, cages);
    gp_area unsolved = {0};
    if (gp_judge_open_cells(&self->judge, &puzzle) > 0)
        GP_FOR_AREA (cell, gp_area_whole_grid(self->style.side))
            if (self->judge.engine->choices[gp_unstrided(cell, self->style.side)])
                unsolved |= gp_area_of(cell);
    return unsolved;
}

static bool repair(shaper *self)
{
    gp_area unsolved = unsolved_cells(self, &self->cages);
    for (int round = 0; round < REPAIRS && !gp_area_is_empty(unsolved); round++) {
        gp_cages next;
        if (!cut_near(self, unsolved, &next))
            return false;
        gp_area left = unsolved_cells(self, &next);
        if (gp_area_count(left) <= gp_area_count(unsolved)) {
            self->cages = next;
            unsolved = left;
        }
    }
    return gp_area_is_empty(unsolved);
}

static bool climb(shaper *self, gp_record *record)
{
    gp_puzzle puzzle = puzzle_of(self, &self->cages);
    int least = distance_of(self, &puzzle, record);

    for (int round = 0; round < CLIMBS && least > 0; round++) {
        gp_cages next;
        if (!cut_near(self, gp_area_whole_grid(self->style.side), &next))
            return false;
        puzzle = puzzle_of(self, &next);
        if (!gp_judge_puzzle(&self->judge, &puzzle))
            continue;

        int distance = distance_of(self, &puzzle, record);
        if (distance <= least) {
            self->cages = next;
            least = distance;
        }
    }
    return least == 0;
}

bool gp_caged_make(const gp_variant_aim *aim, gp_engine *engine, const gp_puzzle *full, gp_rng *rng,
                   gp_record *record)
{
    const gp_kind *kind = gp_shape_kind_at(full->shape, GP_SITE_CAGES);
    shaper self = {aim, full, kind, rng, gp_rng_next(rng), .style = style_for(aim, kind)};
    gp_area whole = gp_area_whole_grid(self.style.side);
    GP_FOR_AREA (cell, whole)
        self.strided[cell] = full->digits[gp_unstrided(cell, self.style.side)];
    gp_cages first;
    if (!cut_near(&self, whole, &first))
        return false;
    self.cages = first;
    if (aim->target->clues.least > 0 ||
        aim->rating.most < gp_technique_least_rating(GP_TECHNIQUE_CAGE_COMBINATIONS)) {
        gp_puzzle empty = puzzle_of(&self, &first),
                  caged = gp_puzzle_with_digits(&empty, full->digits);
        gp_marks_sort(&caged);
        return gp_variant_dig(aim, engine, &caged, rng, record);
    }
    gp_judge_init(&self.judge, engine, full->digits, aim->rating.most);
    return repair(&self) && climb(&self, record);
}
