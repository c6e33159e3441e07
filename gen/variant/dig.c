#include "gen/variant/dig.h"

#include "gen/variant/judge.h"
#include "gen/variant/samurai.h"
#include "rate/ladder.h"

enum {
    CLIMBS = 12,
    CLUES_PUT_BACK = 8, /* for each climb, in a grid of 81 cells or fewer */
};

typedef struct orbit {
    int size;
    uint16_t cells[GP_MAX_ORBIT];
} orbit;

typedef struct digger {
    const gp_variant_aim *aim;
    gp_engine *engine;
    const uint8_t *solution;
    gp_rng *rng;
    int fewest_clues;
    int orbit_count;
    orbit orbits[GP_MAX_CELLS]; /* in the order in which they are tried */
} digger;

static void list_orbits(digger *self, const gp_shape *shape)
{
    self->orbit_count = 0;
    for (int cell = 0; cell < shape->cells; cell++) {
        orbit *next = &self->orbits[self->orbit_count];
        next->size = gp_symmetry_orbit(shape, self->aim->symmetry, cell, next->cells);
        self->orbit_count += next->cells[0] == cell;
    }
}

static void show(const digger *self, gp_puzzle *puzzle, const orbit *cells, bool is_shown)
{
    for (int i = 0; i < cells->size; i++)
        puzzle->digits[cells->cells[i]] = is_shown ? self->solution[cells->cells[i]] : 0;
}

/* One pass is enough: a clue that cannot go now cannot go once there are fewer. */
static void remove_clues(const digger *self, gp_puzzle *puzzle, int ceiling)
{
    const gp_variant_aim *aim = self->aim;
    gp_judge judge;
    gp_judge_init(&judge, self->engine, self->solution, ceiling);
    /* In a large grid each further clue costs a long solve, and makes the puzzle no better. */
    bool stops_early = puzzle->shape->cells > GP_CLASSIC_CELLS && aim->rating.least > 0;
    int clues = gp_puzzle_clues(puzzle);
    for (const orbit *next = self->orbits; next < self->orbits + self->orbit_count; next++) {
        if (!puzzle->digits[next->cells[0]] || clues - next->size < self->fewest_clues)
            continue;
        show(self, puzzle, next, false);
        if (!gp_judge_removal(&judge, puzzle, next->cells, next->size)) {
            show(self, puzzle, next, true);
            continue;
        }
        clues -= next->size;
        if (stops_early && !aim->target->requires && judge.needed != INT_MAX &&
            judge.needed >= aim->rating.least && clues <= aim->target->clues.most)
            return;
    }
}

static bool is_sparse(const gp_shape *shape)
{
    GP_FOR_KINDS (kind, shape)
        if (kind->is_sparse)
            return true;
    return false;
}

static void set_marks(gp_puzzle *puzzle, const gp_mark *marks, const bool *is_gone, int count)
{
    puzzle->marks_size = 0;
    for (int i = 0; i < count; i++)
        if (!is_gone[i])
            gp_marks_add(puzzle, &marks[i]);
}

/* Drops, in a random order, each mark of a sparse kind that the puzzle can do without. */
static void remove_marks(const digger *self, gp_puzzle *puzzle, int ceiling)
{
    gp_judge judge;
    gp_judge_init(&judge, self->engine, self->solution, ceiling);
    gp_mark marks[GP_MAX_MARKS];
    bool is_gone[GP_MAX_MARKS] = {false};
    uint16_t order[GP_MAX_MARKS];
    int count = gp_marks_list(puzzle, marks);
    for (int i = 0; i < count; i++)
        order[i] = i;
    gp_rng_shuffle(self->rng, order, count, sizeof *order);
    for (int i = 0; i < count; i++) {
        const gp_mark *mark = &marks[order[i]];
        if (!mark->kind->is_sparse)
            continue;
        is_gone[order[i]] = true;
        if (mark->size == 1 && puzzle->digits[mark->cells[0]])
            continue;
        set_marks(puzzle, marks, is_gone, count);
        is_gone[order[i]] = gp_judge_puzzle(&judge, puzzle);
    }
    set_marks(puzzle, marks, is_gone, count);
}

/* Most clues can go without the ladder. Taking those first leaves the dearer proofs for the few
 * that cannot. With no ceiling every order is as likely, so that the puzzles are a fair sample. */
static void dig(const digger *self, gp_puzzle *puzzle)
{
    int ceiling = self->aim->rating.most;
    int cheap = gp_technique_most_rating(GP_TECHNIQUE_CLAIMING);
    if (ceiling > cheap && ceiling != GP_NO_CEILING && puzzle->shape->cells > GP_CLASSIC_CELLS)
        remove_clues(self, puzzle, cheap);
    remove_clues(self, puzzle, ceiling);
    if (is_sparse(puzzle->shape))
        remove_marks(self, puzzle, ceiling);
}

/* Puts back some clues from the end of a new order, so that others get the first chance to go. */
static void put_back(digger *self, gp_puzzle *puzzle)
{
    gp_rng_shuffle(self->rng, self->orbits, self->orbit_count, sizeof *self->orbits);
    int wanted = CLUES_PUT_BACK * (1 + (puzzle->shape->cells - 1) / GP_CLASSIC_CELLS);
    for (int i = self->orbit_count - 1; i >= 0 && wanted > 0; i--) {
        if (!puzzle->digits[self->orbits[i].cells[0]]) {
            show(self, puzzle, &self->orbits[i], true);
            wanted -= self->orbits[i].size;
        }
    }
}

/* A beginner gets as large a share of clues as in a classic puzzle, so that there are always
 * several ways on. An easy puzzle that rests on its marks keeps a few to start from. Where only the
 * clues are asked for, any number in the range is as good as the least. */
static int choose_fewest_clues(const gp_variant_aim *aim, gp_rng *rng)
{
    gp_range clues = aim->target->clues;
    int cells = aim->target->shape->cells;
    if (gp_range_is_open(clues) && aim->target->grade == GP_GRADE_BEGINNER &&
        aim->target->shape->grid_count == 1 && !aim->needs_every_kind)
        return cells * gp_grades[GP_GRADE_BEGINNER].least_clues / GP_CLASSIC_CELLS;
    if (gp_range_is_open(clues) && aim->target->grade <= GP_GRADE_EASY &&
        aim->target->grade != GP_ANY && aim->needs_every_kind)
        return cells / 5;
    if (aim->rating.least > 0 || clues.least == 0 || clues.most >= cells)
        return clues.least;
    int spare = clues.most - clues.least - (aim->symmetry != GP_SYMMETRY_NONE);
    return clues.least + (spare > 0 ? gp_rng_below(rng, spare + 1) : 0);
}

static int distance_of(const digger *self, const gp_puzzle *puzzle, gp_record *record)
{
    return gp_samurai_grids_alone(puzzle) +
           gp_aim_distance(self->aim, self->engine, puzzle, self->solution, record);
}

bool gp_variant_dig(const gp_variant_aim *aim, gp_engine *engine, const gp_puzzle *full,
                    gp_rng *rng, gp_record *record)
{
    digger self;
    self.aim = aim;
    self.engine = engine;
    self.solution = full->digits;
    self.rng = rng;
    self.fewest_clues = choose_fewest_clues(aim, rng);
    list_orbits(&self, full->shape);
    gp_rng_shuffle(rng, self.orbits, self.orbit_count, sizeof *self.orbits);

    gp_puzzle best = *full;
    dig(&self, &best);
    int least = distance_of(&self, &best, record);
    /* Where the marks alone settle nearly everything, the same puzzle would come of every climb. */
    int climbs =
        2 * gp_puzzle_clues(&best) >= full->shape->digits || is_sparse(full->shape) ? CLIMBS : 0;
    for (int climb = 0; climb < climbs && least > 0; climb++) {
        gp_puzzle next = gp_puzzle_with_digits(full, best.digits);
        put_back(&self, &next);
        dig(&self, &next);
        if (gp_puzzle_equal(&next, &best))
            continue;
        int distance = distance_of(&self, &next, record);
        if (distance <= least) {
            best = next;
            least = distance;
        }
    }
    return least == 0;
}
