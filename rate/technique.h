/* The ways in which people solve Sudoku, by name. */
#pragma once

#include "grid/shape.h"

typedef enum {
    GP_TECHNIQUE_HIDDEN_SINGLE,
    GP_TECHNIQUE_DIRECT_POINTING,
    GP_TECHNIQUE_DIRECT_CLAIMING,
    GP_TECHNIQUE_DIRECT_HIDDEN_PAIR,
    GP_TECHNIQUE_NAKED_SINGLE,
    GP_TECHNIQUE_DIRECT_HIDDEN_TRIPLE,
    GP_TECHNIQUE_POINTING,
    GP_TECHNIQUE_CLAIMING,
    GP_TECHNIQUE_NAKED_PAIR,
    GP_TECHNIQUE_X_WING,
    GP_TECHNIQUE_HIDDEN_PAIR,
    GP_TECHNIQUE_NAKED_TRIPLE,
    GP_TECHNIQUE_SWORDFISH,
    GP_TECHNIQUE_HIDDEN_TRIPLE,
    GP_TECHNIQUE_XY_WING,
    GP_TECHNIQUE_XYZ_WING,
    GP_TECHNIQUE_UNIQUE_RECTANGLE,
    GP_TECHNIQUE_UNIQUE_LOOP,
    GP_TECHNIQUE_NAKED_QUAD,
    GP_TECHNIQUE_JELLYFISH,
    GP_TECHNIQUE_HIDDEN_QUAD,
    GP_TECHNIQUE_BUG,
    GP_TECHNIQUE_ALIGNED_PAIR,
    GP_TECHNIQUE_X_CYCLE,
    GP_TECHNIQUE_Y_CYCLE,
    GP_TECHNIQUE_X_CHAIN,
    GP_TECHNIQUE_MIXED_CYCLE,
    GP_TECHNIQUE_FORCING_CHAIN,
    GP_TECHNIQUE_ALIGNED_TRIPLE,
    GP_TECHNIQUE_NISHIO,
    GP_TECHNIQUE_CELL_FORCING_CHAIN,
    GP_TECHNIQUE_REGION_FORCING_CHAIN,
    GP_TECHNIQUE_DYNAMIC_FORCING_CHAIN,
    /* For the kinds of rule. */
    GP_TECHNIQUE_CAGE_REMAINDER,
    GP_TECHNIQUE_CAGE_COMBINATIONS,
    GP_TECHNIQUE_RULE_OF_45,
    GP_TECHNIQUE_LAW_OF_LEFTOVERS,
    GP_TECHNIQUE_EXTENDED_RULE_OF_45,
    GP_TECHNIQUE_COMMON_PEERS,
    GP_TECHNIQUE_PARITY,
    GP_TECHNIQUE_NEIGHBOUR_MARK,
    GP_TECHNIQUE_INEQUALITY,
    GP_TECHNIQUE_THERMOMETER,
    GP_TECHNIQUE_ARROW_SUM,
    GP_TECHNIQUE_SANDWICH_SUM,
    GP_TECHNIQUE_CAGE_ARITHMETIC,
    /* Eppstein's graph rules, which are used only when asked for by name. */
    GP_TECHNIQUE_BILOCATION_CYCLE,
    GP_TECHNIQUE_REPETITIVE_CYCLE,
    GP_TECHNIQUE_BIVALUE_CYCLE,
    /* Those that solvers know by name and the scale does not. The teaching path uses them. */
    GP_TECHNIQUE_SKYSCRAPER,
    GP_TECHNIQUE_TWO_STRING_KITE,
    GP_TECHNIQUE_REMOTE_PAIRS,
    GP_TECHNIQUE_W_WING,
    GP_TECHNIQUE_EMPTY_RECTANGLE,
    GP_TECHNIQUE_FINNED_X_WING,
    GP_TECHNIQUE_SIMPLE_COLOURING,
    GP_TECHNIQUE_HIDDEN_RECTANGLE,
    GP_TECHNIQUE_FINNED_SWORDFISH,
    GP_TECHNIQUE_SUE_DE_COQ,
    GP_TECHNIQUE_ALS_XZ,
    GP_TECHNIQUE_XY_CHAIN,
    GP_TECHNIQUE_ALS_XY_WING,
    GP_TECHNIQUE_COUNT,
} gp_technique;

/* Techniques of one family share a type of pattern; see rate/patterns.h. */
typedef enum {
    GP_FAMILY_SINGLE,
    GP_FAMILY_LOCK,
    GP_FAMILY_SUBSET,
    GP_FAMILY_FISH,
    GP_FAMILY_WING,
    GP_FAMILY_DEADLY,
    GP_FAMILY_EXCLUSION,
    GP_FAMILY_CHAINS,
    GP_FAMILY_MARKED,
    GP_FAMILY_HOUSE_SUM,
    GP_FAMILY_LEFTOVERS,
    GP_FAMILY_TWO_LINKS,
    GP_FAMILY_W_WING,
    GP_FAMILY_COLOURING,
    GP_FAMILY_ALMOST_SETS,
    GP_FAMILY_CROSSED_SETS,
    GP_FAMILY_COUNT,
} gp_family;

/* A set of techniques, as bit `1 << technique`. */
typedef uint64_t gp_techniques;

#define GP_TECHNIQUE_BIT(technique) ((gp_techniques)1 << (technique))

/* From `first` to `last` in the order above. */
#define GP_TECHNIQUE_RUN(first, last) \
    (2 * GP_TECHNIQUE_BIT(GP_TECHNIQUE_##last) - GP_TECHNIQUE_BIT(GP_TECHNIQUE_##first))
#define GP_TECHNIQUES_SINGLES \
    (GP_TECHNIQUE_BIT(GP_TECHNIQUE_HIDDEN_SINGLE) | GP_TECHNIQUE_BIT(GP_TECHNIQUE_NAKED_SINGLE))
#define GP_TECHNIQUES_FOR_TEACHING GP_TECHNIQUE_RUN(SKYSCRAPER, ALS_XY_WING)
#define GP_TECHNIQUES_OF_MARKS                             \
    (GP_TECHNIQUE_RUN(CAGE_REMAINDER, CAGE_COMBINATIONS) | \
     GP_TECHNIQUE_RUN(PARITY, CAGE_ARITHMETIC))

/* These are sound only on a puzzle known to be unique, so a solve that is to prove uniqueness
 * leaves them out. */
#define GP_TECHNIQUES_ASSUMING_UNIQUENESS                              \
    (GP_TECHNIQUES_UNIQUE_LOOPS | GP_TECHNIQUE_BIT(GP_TECHNIQUE_BUG) | \
     GP_TECHNIQUE_BIT(GP_TECHNIQUE_HIDDEN_RECTANGLE))
#define GP_TECHNIQUES_UNIQUE_LOOPS \
    (GP_TECHNIQUE_BIT(GP_TECHNIQUE_UNIQUE_RECTANGLE) | GP_TECHNIQUE_BIT(GP_TECHNIQUE_UNIQUE_LOOP))

/* In kebab case. A gp_name_at. Catalogues store these names, never the numbers. */
const char *gp_technique_name(int technique);

gp_family gp_technique_family(gp_technique technique);

/* Bounds on the ratings of a technique's steps, in tenths. */
int gp_technique_least_rating(gp_technique technique);
int gp_technique_most_rating(gp_technique technique);

/* The cells, digits or lines in a technique that comes in sizes, such as 3 for a swordfish. */
int gp_technique_size(gp_technique technique);

/* The techniques that are for kinds with this reasoning. */
gp_techniques gp_techniques_by(gp_reasoning reasoning);

/* The techniques that rate a puzzle of this shape. No other can appear among its uses. */
gp_techniques gp_techniques_of_shape(const gp_shape *shape);

/* Those, and the ones that the shape's rules allow but its ratings leave out. */
gp_techniques gp_techniques_sound_for(const gp_shape *shape);

/* Reads names separated by commas. A usage error names the one that is unknown. */
bool gp_techniques_parse(const char *list, gp_techniques *techniques, gp_error *error);
