/* What a solver sees on the grid, as a type for each family of techniques. A step holds one. */
#pragma once

#include "grid/rules.h"

enum {
    GP_MAX_STEP_CELLS = 64,
    GP_MAX_STEP_HOUSES = 9,
    GP_MAX_STATEMENTS = 512, /* a longer chain is past the ladder's end */
    GP_MAX_BRANCHES = GP_MAX_DIGITS,
    GP_NO_HOUSE = -1,
};

typedef struct gp_candidate {
    uint16_t cell;
    uint8_t digit;
} gp_candidate;

typedef struct gp_cell_list {
    int count;
    uint16_t at[GP_MAX_STEP_CELLS];
} gp_cell_list;

/* Here and below, a house is an index into the houses of gp_rules. */
typedef struct gp_house_list {
    int count;
    uint8_t at[GP_MAX_STEP_HOUSES];
} gp_house_list;

/* Items that do not fit are dropped, which costs an explanation detail but never its truth. */
void gp_cell_list_add(gp_cell_list *list, int cell);
void gp_house_list_add(gp_house_list *list, int house);

/* Adds the cells at `places`, a mask over the house's cells. */
void gp_cell_list_add_places(gp_cell_list *list, const gp_house *house, uint32_t places);

/* The step's placement is all that is left for its cell, or for its digit in a house. */
typedef struct gp_single {
    int house;         /* GP_NO_HOUSE for a naked single */
    bool is_last_cell; /* the house had no other empty cell */
} gp_single;

/* `house` has `digit` only in `cells`, all of which lie in `crossing` too, if there is one. */
typedef struct gp_lock {
    gp_digits digit;
    gp_cell_list cells;
    int house, crossing;
    int uncovered; /* in the direct forms, the house that is left with one place for the digit */
} gp_lock;

/* As many `cells` as `digits` of a house belong to each other: a naked or hidden set. */
typedef struct gp_subset {
    gp_digits digits;
    gp_cell_list cells;
    int house;
} gp_subset;

/* The `base` lines have `digit` only in `corners`, which lie in as many `cover` lines, and
 * in any `fins`. */
typedef struct gp_fish {
    gp_digits digit;
    gp_cell_list corners, fins;
    gp_house_list base, cover;
} gp_fish;

/* Whatever the pivot is, it or one of the two pincers holds the digit that the pincers share. */
typedef struct gp_wing {
    gp_digits digits; /* all three */
    int pivot;
    gp_cell_list pincers;
} gp_wing;

/* Each of two houses has `digit` only in joints and ends, and all the joints lie in `bridge`. */
typedef struct gp_two_links {
    gp_digits digit;
    gp_cell_list ends, joints;
    gp_house_list houses;
    int bridge;
} gp_two_links;

/* Both wings hold only `pair`. `house` has the linking digit only in cells that each see a wing. */
typedef struct gp_w_wing {
    gp_cell_list wings, link_cells;
    gp_digits pair, link, other;
    int house;
} gp_w_wing;

/* All the cells of one colour hold a digit, and none of the other colour's do. */
typedef struct gp_colouring {
    gp_digits digits; /* one, or a remote pair's two */
    gp_cell_list colours[2];
    bool first_sees_itself;
} gp_colouring;

/* Two sets, each with one candidate more than it has cells; or a middle one and two wings. */
typedef struct gp_almost_sets {
    gp_cell_list sets[3];
    gp_digits links;   /* each of which two of the sets cannot both hold */
    gp_digits cleared; /* from the cells around them */
} gp_almost_sets;

/* Cells where a line crosses a box, and more from each, that use up all their candidates. */
typedef struct gp_crossed_sets {
    gp_cell_list core, in_line, in_box;
    int line, box;
    gp_digits line_digits, box_digits; /* those that they use up in each */
} gp_crossed_sets;

/* How a deadly pattern is escaped. The first four have the numbers that solvers give the types. */
typedef enum {
    GP_ESCAPE_ONE_CELL = 1, /* one cell has all the extras */
    GP_ESCAPE_ONE_DIGIT,    /* there is one extra digit */
    GP_ESCAPE_NAKED_SET,    /* the extras and the partners use up the set's digits */
    GP_ESCAPE_LOCKED_DIGIT, /* the set's one digit must go in one of the two cells with extras */
    GP_ESCAPE_HIDDEN_SET,   /* the set's digits fit only the partners and the pattern */
    GP_ESCAPE_FAR_CORNER,   /* in its lines, the one partner has the set's digit only in the pattern
                             */
} gp_escape;

/* Without its `extras` the pattern would allow a second solution, so one of them is true. */
typedef struct gp_deadly_pattern {
    gp_escape escape;
    gp_cell_list cells; /* a rectangle or loop in order, or a grave's cells that have extras */
    gp_digits pair;     /* of a rectangle or loop */
    gp_digits extras;
    /* For the escapes that need a set. */
    gp_digits set;
    gp_cell_list partners;
    int house;
} gp_deadly_pattern;

/* Some ways to fill the `base` would leave one of the `excluders` without a candidate. */
typedef struct gp_exclusion {
    gp_cell_list base, excluders;
} gp_exclusion;

/* Why a statement follows from its parent. */
typedef enum {
    GP_CAUSE_ASSUMED,
    GP_CAUSE_CELL,  /* off: the cell holds another digit. On: it has no other candidate left */
    GP_CAUSE_HOUSE, /* off: the house has the digit elsewhere. On: it has no other place left */
    GP_CAUSE_PEER,  /* off: a peer in none of its houses, such as in its cage, has the digit */
} gp_cause;

/* A link of a chain: "this candidate is true" (on) or "false" (off). */
typedef struct gp_statement {
    gp_candidate candidate;
    bool on;
    uint8_t cause; /* a gp_cause */
    uint8_t house; /* for GP_CAUSE_HOUSE */
    /* The index of the statement that an arrow comes from; -1 for an assumption. In a dynamic
     * chain, the earlier statements of the branch that emptied the cell or house are needed too. */
    int16_t parent;
} gp_statement;

/* A run of statements: an assumption first, the outcome last, and each after all that it needs. */
typedef struct gp_branch {
    int16_t first, count;
} gp_branch;

/* How the branches of a forcing chain fit together. */
typedef enum {
    /* Two branches from one assumption end in opposite statements, so it is false. */
    GP_FORCING_CONTRADICTION,
    /* In the others every branch ends in the conclusion. They start from: */
    GP_FORCING_DOUBLE, /* a candidate being true, and its being false */
    GP_FORCING_CELL,   /* each candidate of one cell */
    GP_FORCING_REGION, /* each place for one digit in a house */
} gp_forcing;

/* What follows from assumptions. A lone branch ends in the opposite of its assumption or, in a
 * cycle, in a statement that implies the assumption again. */
typedef struct gp_chains {
    gp_forcing forcing; /* has meaning if there are several branches */
    gp_digits digits; /* those of the statements; of GP_FORCING_REGION, the one that it forks on */
    gp_cell_list cells; /* a graph rule's cycle, an XY-chain's ends, GP_FORCING_CELL's cell */
    int house;          /* of GP_FORCING_REGION */
    int branch_count, statement_count;
    gp_branch branches[GP_MAX_BRANCHES];
    gp_statement statements[GP_MAX_STATEMENTS];
} gp_chains;

/* What one mark allows. */
typedef struct gp_marked {
    gp_mark mark;
    gp_cell_list cells;  /* the mark's; for a mark of one cell, also those of others like it */
    gp_digits possible;  /* the digits that its empty cells keep; 0 at a glance */
    gp_digits needed;    /* those that every way needs, if the step clears them outside the mark */
    bool is_at_a_glance; /* it follows from the filled cells, without pencil marks */
} gp_marked;

/* The total of `houses`, less their cages, leaves `sum` for some empty cells. */
typedef struct gp_house_sum {
    gp_house_list houses;
    gp_cell_list cells;
    int sum;
    bool sticks_out; /* the cells lie outside the houses */
} gp_house_sum;

/* Some lines hold the same digits as some regions, and so do the cells that they do not share. */
typedef struct gp_leftovers {
    gp_house_list lines, regions;
    gp_cell_list in_lines, in_regions;
    gp_digits shared; /* the digits that both sides can hold */
} gp_leftovers;
