#include "rate/ladder.h"

#include "base/bits.h"
#include "base/memory.h"
#include "rate/finder.h"

#include <string.h>

/* Techniques that share a rung compete for the step. */
typedef struct rung {
    gp_techniques techniques;
    gp_finder *find;
    /* The engine's logic that takes the same steps; NO_TWIN if none does. A direct technique only
     * finds a single early, and so is no loss to an engine that has naked singles. */
    int twin;
} rung;

enum { NO_TWIN = -1, DIRECT = -2 };

#define T(name) GP_TECHNIQUE_BIT(GP_TECHNIQUE_##name)

#define OTHER_MARKS GP_TECHNIQUE_RUN(PARITY, CAGE_ARITHMETIC)

/* The order of the Sudoku Explainer 1.2.1 scale. A rung's least rating is that of its first
 * technique, and never falls from one rung to the next, which is what lets a ceiling end a
 * search. */
static const rung RUNGS[] = {
    {T(HIDDEN_SINGLE), gp_find_hidden_single, GP_LOGIC_HIDDEN_SINGLES},
    {T(CAGE_REMAINDER) | OTHER_MARKS, gp_find_mark_at_a_glance, GP_LOGIC_HIDDEN_SINGLES},
    {T(DIRECT_POINTING), gp_find_locked_candidates, DIRECT},
    {T(DIRECT_CLAIMING), gp_find_locked_candidates, DIRECT},
    {T(DIRECT_HIDDEN_PAIR), gp_find_hidden_set, DIRECT},
    {T(CAGE_COMBINATIONS) | OTHER_MARKS, gp_find_mark_from_candidates, GP_LOGIC_MARKS},
    {T(NAKED_SINGLE), gp_find_naked_single, GP_LOGIC_NAKED_SINGLES},
    {T(DIRECT_HIDDEN_TRIPLE), gp_find_hidden_set, DIRECT},
    {T(RULE_OF_45), gp_find_rule_of_45, GP_LOGIC_HOUSE_SUMS},
    {T(POINTING), gp_find_locked_candidates, GP_LOGIC_POINTING},
    {T(COMMON_PEERS), gp_find_common_peers, GP_LOGIC_POINTING},
    {T(CLAIMING), gp_find_locked_candidates, GP_LOGIC_CLAIMING},
    {T(NAKED_PAIR), gp_find_naked_set, NO_TWIN},
    {T(LAW_OF_LEFTOVERS), gp_find_law_of_leftovers, NO_TWIN},
    {T(X_WING), gp_find_fish, NO_TWIN},
    {T(HIDDEN_PAIR), gp_find_hidden_set, NO_TWIN},
    {T(EXTENDED_RULE_OF_45), gp_find_rule_of_45, GP_LOGIC_ZONE_SUMS},
    {T(NAKED_TRIPLE), gp_find_naked_set, NO_TWIN},
    {T(SWORDFISH), gp_find_fish, NO_TWIN},
    {T(HIDDEN_TRIPLE), gp_find_hidden_set, NO_TWIN},
    {T(SKYSCRAPER), gp_find_two_links, NO_TWIN},
    {T(TWO_STRING_KITE), gp_find_two_links, NO_TWIN},
    {T(XY_WING), gp_find_wing, NO_TWIN},
    {T(REMOTE_PAIRS), gp_find_remote_pairs, NO_TWIN},
    {T(XYZ_WING), gp_find_wing, NO_TWIN},
    {T(W_WING), gp_find_w_wing, NO_TWIN},
    {T(EMPTY_RECTANGLE), gp_find_two_links, NO_TWIN},
    {T(UNIQUE_RECTANGLE) | T(UNIQUE_LOOP), gp_find_unique_loop, NO_TWIN},
    {T(FINNED_X_WING), gp_find_finned_fish, NO_TWIN},
    {T(SIMPLE_COLOURING), gp_find_simple_colouring, NO_TWIN},
    {T(HIDDEN_RECTANGLE), gp_find_hidden_rectangle, NO_TWIN},
    {T(NAKED_QUAD), gp_find_naked_set, NO_TWIN},
    {T(JELLYFISH), gp_find_fish, NO_TWIN},
    {T(HIDDEN_QUAD), gp_find_hidden_set, NO_TWIN},
    {T(FINNED_SWORDFISH), gp_find_finned_fish, NO_TWIN},
    {T(BUG), gp_find_bug, NO_TWIN},
    {T(SUE_DE_COQ), gp_find_sue_de_coq, NO_TWIN},
    {T(ALS_XZ), gp_find_almost_locked_sets, NO_TWIN},
    {T(ALIGNED_PAIR), gp_find_aligned_exclusion, NO_TWIN},
    {T(XY_CHAIN), gp_find_xy_chain, NO_TWIN},
    {T(ALS_XY_WING), gp_find_almost_locked_sets, NO_TWIN},
    {T(BIVALUE_CYCLE), gp_find_bivalue_cycle, NO_TWIN},
    {T(X_CYCLE) | T(Y_CYCLE) | T(X_CHAIN) | T(MIXED_CYCLE) | T(FORCING_CHAIN), gp_find_simple_chain,
     NO_TWIN},
    {T(BILOCATION_CYCLE), gp_find_bilocation_cycle, NO_TWIN},
    {T(REPETITIVE_CYCLE), gp_find_repetitive_cycle, NO_TWIN},
    {T(ALIGNED_TRIPLE), gp_find_aligned_exclusion, NO_TWIN},
    {T(NISHIO), gp_find_nishio, NO_TWIN},
    {T(CELL_FORCING_CHAIN) | T(REGION_FORCING_CHAIN), gp_find_multiple_chains, NO_TWIN},
    {T(DYNAMIC_FORCING_CHAIN), gp_find_dynamic_chains, NO_TWIN},
};

/* What a climb keeps between steps, for its hunts. */
typedef struct memory {
    int since[GP_LENGTH(RUNGS)];
    gp_links links;
} memory;

static bool find_step(const gp_board *board, gp_techniques techniques, memory *kept, gp_step *step,
                      gp_step_list *all)
{
    for (int i = 0; i < GP_LENGTH(RUNGS); i++) {
        const rung *next = &RUNGS[i];
        gp_techniques wanted = techniques & next->techniques;
        if (wanted &&
            next->find(&(gp_hunt){board, wanted, step, all, kept->since[i], &kept->links}))
            return true;
        kept->since[i] = board->clock + 1;
    }
    return false;
}

static bool find_afresh(const gp_board *board, gp_techniques techniques, gp_step *step,
                        gp_step_list *all)
{
    memory kept = {0};
    /* Singles suit every shape, and are found in less time than it takes to ask. */
    if (techniques & ~GP_TECHNIQUES_SINGLES)
        techniques &= gp_techniques_sound_for(board->rules->shape);
    bool found = find_step(board, techniques, &kept, step, all);
    gp_links_clear(&kept.links);
    return found;
}

static bool is_within(const rung *next, int ceiling)
{
    return gp_technique_least_rating(gp_bits_first(next->techniques)) <= ceiling;
}

/* Whole rungs only: a step above the ceiling must still be seen to come before a lower one. */
gp_techniques gp_ladder_within(int ceiling)
{
    gp_techniques techniques = 0;
    for (const rung *next = RUNGS; next < RUNGS + GP_LENGTH(RUNGS) && is_within(next, ceiling);
         next++)
        techniques |= next->techniques;
    return techniques;
}

bool gp_ladder_next(const gp_board *board, gp_techniques techniques, gp_step *step)
{
    return board->empty_count > 0 && find_afresh(board, techniques, step, NULL);
}

void gp_ladder_list(const gp_board *board, gp_techniques techniques, gp_step_list *steps)
{
    gp_step step;
    find_afresh(board, techniques, &step, steps);
}

void gp_ladder_begin_tally(gp_difficulty *difficulty)
{
    difficulty->hardest = GP_TECHNIQUE_HIDDEN_SINGLE;
    difficulty->rating = gp_technique_least_rating(GP_TECHNIQUE_HIDDEN_SINGLE);
    difficulty->steps = 0;
    memset(difficulty->uses, 0, sizeof difficulty->uses);
}

void gp_ladder_tally(gp_difficulty *difficulty, const gp_step *step)
{
    difficulty->steps++;
    difficulty->uses[step->technique]++;
    if (step->rating > difficulty->rating) {
        difficulty->rating = step->rating;
        difficulty->hardest = step->technique;
    }
}

bool gp_ladder_climb(gp_board *board, gp_techniques techniques, int ceiling,
                     gp_difficulty *difficulty)
{
    techniques &= gp_techniques_sound_for(board->rules->shape) & gp_ladder_within(ceiling);
    gp_ladder_begin_tally(difficulty);
    gp_step step;
    memory kept = {0};
    while (board->empty_count > 0 && find_step(board, techniques, &kept, &step, NULL) &&
           step.rating <= ceiling) {
        gp_ladder_tally(difficulty, &step);
        gp_board_apply(board, &step);
    }
    gp_links_clear(&kept.links);
    return board->empty_count == 0;
}

bool gp_ladder_rate(const gp_puzzle *puzzle, int ceiling, gp_difficulty *difficulty)
{
    gp_board *board = gp_board_new(puzzle);
    bool solved =
        gp_ladder_climb(board, gp_techniques_of_shape(puzzle->shape), ceiling, difficulty);
    gp_board_free(board);
    if (!solved)
        difficulty->rating = GP_UNMEASURED;
    return solved;
}

gp_stand_in gp_ladder_stand_in(const gp_shape *shape, int ceiling)
{
    gp_techniques techniques = gp_techniques_of_shape(shape);
    gp_stand_in stand_in = {GP_LOGIC_HIDDEN_SINGLES, true};
    bool has_direct = false;
    for (const rung *next = RUNGS; next < RUNGS + GP_LENGTH(RUNGS) && is_within(next, ceiling);
         next++) {
        stand_in.logic = next->twin >= 0 ? (gp_logic)next->twin : stand_in.logic;
        stand_in.is_whole &= next->twin != NO_TWIN || !(next->techniques & techniques);
        has_direct |= next->twin == DIRECT;
    }
    stand_in.is_whole &= !has_direct || stand_in.logic >= GP_LOGIC_NAKED_SINGLES;
    return stand_in;
}
