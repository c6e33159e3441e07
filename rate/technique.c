#include "rate/technique.h"

#include "base/names.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    FOR_ALL,
    FOR_WIDE_BANDS, /* with at most three plain boxes to a line, an easier step comes first */
    FOR_LOOPS,      /* every kind must keep its argument */
    FOR_GRAVES,
    FOR_A_KIND,
    ON_REQUEST,
} technique_scope;

typedef struct technique_row {
    const char *name;
    gp_family family;
    int least_rating, most_rating;
    technique_scope scope;
    int size;
    gp_reasoning reasoning; /* of the kinds that it is for */
} technique_row;

#define ROW(id, name, family, ...) \
    [GP_TECHNIQUE_##id] = {name, GP_FAMILY_##family, .least_rating = __VA_ARGS__}

/* A chain's length adds up to 1.4. The graph rules are not on the scale, and are rated as the
 * chains that they are cases of. Nor are those for teaching, whose figures only order them. */
static const technique_row TECHNIQUES[GP_TECHNIQUE_COUNT] = {
    ROW(HIDDEN_SINGLE, "hidden-single", SINGLE, 10, 15, FOR_ALL, 1),
    ROW(DIRECT_POINTING, "direct-pointing", LOCK, 17, 17, FOR_ALL, 0),
    ROW(DIRECT_CLAIMING, "direct-claiming", LOCK, 19, 19, FOR_WIDE_BANDS, 0),
    ROW(DIRECT_HIDDEN_PAIR, "direct-hidden-pair", SUBSET, 20, 20, FOR_ALL, 2),
    ROW(NAKED_SINGLE, "naked-single", SINGLE, 23, 23, FOR_ALL, 1),
    ROW(DIRECT_HIDDEN_TRIPLE, "direct-hidden-triple", SUBSET, 25, 25, FOR_ALL, 3),
    ROW(POINTING, "pointing", LOCK, 26, 26, FOR_ALL, 0),
    ROW(CLAIMING, "claiming", LOCK, 28, 28, FOR_ALL, 0),
    ROW(NAKED_PAIR, "naked-pair", SUBSET, 30, 30, FOR_ALL, 2),
    ROW(X_WING, "x-wing", FISH, 32, 32, FOR_ALL, 2),
    ROW(HIDDEN_PAIR, "hidden-pair", SUBSET, 34, 34, FOR_ALL, 2),
    ROW(NAKED_TRIPLE, "naked-triple", SUBSET, 36, 36, FOR_ALL, 3),
    ROW(SWORDFISH, "swordfish", FISH, 38, 38, FOR_ALL, 3),
    ROW(HIDDEN_TRIPLE, "hidden-triple", SUBSET, 40, 40, FOR_ALL, 3),
    ROW(XY_WING, "xy-wing", WING, 42, 42, FOR_ALL, 2),
    ROW(XYZ_WING, "xyz-wing", WING, 44, 44, FOR_ALL, 3),
    ROW(UNIQUE_RECTANGLE, "unique-rectangle", DEADLY, 45, 51, FOR_LOOPS, 0),
    ROW(UNIQUE_LOOP, "unique-loop", DEADLY, 46, 56, FOR_LOOPS, 0),
    ROW(NAKED_QUAD, "naked-quad", SUBSET, 50, 50, FOR_ALL, 4),
    ROW(JELLYFISH, "jellyfish", FISH, 52, 52, FOR_ALL, 4),
    ROW(HIDDEN_QUAD, "hidden-quad", SUBSET, 54, 54, FOR_ALL, 4),
    ROW(BUG, "bug", DEADLY, 56, 62, FOR_GRAVES, 0),
    ROW(ALIGNED_PAIR, "aligned-pair", EXCLUSION, 62, 62, FOR_ALL, 2),
    ROW(X_CYCLE, "x-cycle", CHAINS, 65, 79, FOR_ALL, 0),
    ROW(Y_CYCLE, "y-cycle", CHAINS, 65, 79, FOR_ALL, 0),
    ROW(X_CHAIN, "x-chain", CHAINS, 66, 80, FOR_ALL, 0),
    ROW(MIXED_CYCLE, "mixed-cycle", CHAINS, 70, 84, FOR_ALL, 0),
    ROW(FORCING_CHAIN, "forcing-chain", CHAINS, 70, 84, FOR_ALL, 0),
    ROW(ALIGNED_TRIPLE, "aligned-triple", EXCLUSION, 75, 75, FOR_ALL, 3),
    ROW(NISHIO, "nishio", CHAINS, 75, 89, FOR_ALL, 0),
    ROW(CELL_FORCING_CHAIN, "cell-forcing-chain", CHAINS, 80, 94, FOR_ALL, 0),
    ROW(REGION_FORCING_CHAIN, "region-forcing-chain", CHAINS, 80, 94, FOR_ALL, 0),
    ROW(DYNAMIC_FORCING_CHAIN, "dynamic-forcing-chain", CHAINS, 85, 99, FOR_ALL, 0),
    ROW(CAGE_REMAINDER, "cage-remainder", MARKED, 15, 15, FOR_A_KIND, 0, GP_BY_CAGE_SUMS),
    ROW(CAGE_COMBINATIONS, "cage-combinations", MARKED, 20, 20, FOR_A_KIND, 0, GP_BY_CAGE_SUMS),
    ROW(RULE_OF_45, "rule-of-45", HOUSE_SUM, 25, 25, FOR_A_KIND, 0, GP_BY_CAGE_SUMS),
    ROW(LAW_OF_LEFTOVERS, "law-of-leftovers", LEFTOVERS, 30, 30, FOR_A_KIND, 0, GP_BY_LEFTOVERS),
    ROW(EXTENDED_RULE_OF_45, "extended-rule-of-45", HOUSE_SUM, 34, 34, FOR_A_KIND, 0,
        GP_BY_CAGE_SUMS),
    ROW(COMMON_PEERS, "common-peers", LOCK, 26, 26, FOR_A_KIND, 0, GP_BY_COMMON_PEERS),
    ROW(PARITY, "parity", MARKED, 15, 15, FOR_A_KIND, 0, GP_BY_PARITY),
    ROW(NEIGHBOUR_MARK, "neighbour-mark", MARKED, 15, 20, FOR_A_KIND, 0, GP_BY_NEIGHBOURS),
    ROW(INEQUALITY, "inequality", MARKED, 15, 20, FOR_A_KIND, 0, GP_BY_INEQUALITY),
    ROW(THERMOMETER, "thermometer", MARKED, 15, 20, FOR_A_KIND, 0, GP_BY_THERMOMETER),
    ROW(ARROW_SUM, "arrow-sum", MARKED, 15, 20, FOR_A_KIND, 0, GP_BY_ARROW),
    ROW(SANDWICH_SUM, "sandwich-sum", MARKED, 15, 20, FOR_A_KIND, 0, GP_BY_SANDWICH),
    ROW(CAGE_ARITHMETIC, "cage-arithmetic", MARKED, 15, 20, FOR_A_KIND, 0, GP_BY_ARITHMETIC),
    ROW(BILOCATION_CYCLE, "bilocation-cycle", CHAINS, 70, 84, ON_REQUEST, 0),
    ROW(REPETITIVE_CYCLE, "repetitive-cycle", CHAINS, 70, 84, ON_REQUEST, 0),
    ROW(BIVALUE_CYCLE, "bivalue-cycle", CHAINS, 65, 79, ON_REQUEST, 0),
    ROW(SKYSCRAPER, "skyscraper", TWO_LINKS, 41, 41, ON_REQUEST, 0),
    ROW(TWO_STRING_KITE, "two-string-kite", TWO_LINKS, 41, 41, ON_REQUEST, 0),
    ROW(REMOTE_PAIRS, "remote-pairs", COLOURING, 43, 43, ON_REQUEST, 0),
    ROW(W_WING, "w-wing", W_WING, 44, 44, ON_REQUEST, 0),
    ROW(EMPTY_RECTANGLE, "empty-rectangle", TWO_LINKS, 44, 44, ON_REQUEST, 0),
    ROW(FINNED_X_WING, "finned-x-wing", FISH, 46, 46, ON_REQUEST, 2),
    ROW(SIMPLE_COLOURING, "simple-colouring", COLOURING, 47, 47, ON_REQUEST, 0),
    ROW(HIDDEN_RECTANGLE, "hidden-rectangle", DEADLY, 48, 48, ON_REQUEST, 0),
    ROW(FINNED_SWORDFISH, "finned-swordfish", FISH, 55, 55, ON_REQUEST, 3),
    ROW(SUE_DE_COQ, "sue-de-coq", CROSSED_SETS, 58, 58, ON_REQUEST, 0),
    ROW(ALS_XZ, "als-xz", ALMOST_SETS, 60, 60, ON_REQUEST, 0),
    ROW(XY_CHAIN, "xy-chain", CHAINS, 63, 63, ON_REQUEST, 0),
    ROW(ALS_XY_WING, "als-xy-wing", ALMOST_SETS, 64, 64, ON_REQUEST, 0),
};
_Static_assert(GP_TECHNIQUE_COUNT <= 64, "widen gp_techniques");

const char *gp_technique_name(int technique)
{
    return technique < GP_TECHNIQUE_COUNT ? TECHNIQUES[technique].name : NULL;
}

gp_family gp_technique_family(gp_technique technique)
{
    return TECHNIQUES[technique].family;
}

int gp_technique_least_rating(gp_technique technique)
{
    return TECHNIQUES[technique].least_rating;
}

int gp_technique_most_rating(gp_technique technique)
{
    return TECHNIQUES[technique].most_rating;
}

int gp_technique_size(gp_technique technique)
{
    return TECHNIQUES[technique].size;
}

gp_techniques gp_techniques_by(gp_reasoning reasoning)
{
    gp_techniques techniques = 0;
    for (int technique = 0; technique < GP_TECHNIQUE_COUNT; technique++)
        techniques |= (gp_techniques)(TECHNIQUES[technique].reasoning == reasoning) << technique;
    return techniques;
}

gp_techniques gp_techniques_of_shape(const gp_shape *shape)
{
    unsigned reasonings = 1U << GP_BY_HOUSES_ALONE;
    bool has_odd_houses = false;
    GP_FOR_KINDS (kind, shape) {
        reasonings |= 1U << kind->reasoning;
        has_odd_houses |= kind->house_at || kind->site == GP_SITE_REGIONS;
    }
    const bool applies[] = {
        [FOR_ALL] = true,
        [FOR_WIDE_BANDS] = shape->box_width > 3 || shape->box_height > 3 || has_odd_houses,
        [FOR_LOOPS] = gp_shape_keeps(shape, GP_KEEPS_LOOPS),
        [FOR_GRAVES] = gp_shape_keeps(shape, GP_KEEPS_GRAVES),
        [FOR_A_KIND] = true,
        [ON_REQUEST] = false,
    };
    gp_techniques techniques = 0;
    for (int technique = 0; technique < GP_TECHNIQUE_COUNT; technique++) {
        const technique_row *row = &TECHNIQUES[technique];
        techniques |= (gp_techniques)(applies[row->scope] & reasonings >> row->reasoning)
                      << technique;
    }
    return techniques;
}

gp_techniques gp_techniques_sound_for(const gp_shape *shape)
{
    gp_techniques techniques = gp_techniques_of_shape(shape);
    for (int technique = 0; technique < GP_TECHNIQUE_COUNT; technique++) {
        technique_scope scope = TECHNIQUES[technique].scope;
        if (scope == FOR_WIDE_BANDS || scope == ON_REQUEST)
            techniques |= GP_TECHNIQUE_BIT(technique);
    }
    if (!gp_shape_keeps(shape, GP_KEEPS_LOOPS))
        techniques &= ~GP_TECHNIQUE_BIT(GP_TECHNIQUE_HIDDEN_RECTANGLE);
    return techniques;
}

bool gp_techniques_parse(const char *list, gp_techniques *techniques, gp_error *error)
{
    static const char SEPARATORS[] = ", \t";
    gp_techniques named = 0;
    for (list += strspn(list, SEPARATORS); *list; list += strspn(list, SEPARATORS)) {
        size_t length = strcspn(list, SEPARATORS);
        char name[sizeof error->message];
        snprintf(name, sizeof name, "%.*s", (int)length, list);
        int technique = gp_name_find(gp_technique_name, "technique", name, error);
        if (technique < 0)
            return false;
        named |= GP_TECHNIQUE_BIT(technique);
        list += length;
    }
    if (!named)
        return gp_fail_usage(error, "no technique is named: give one or more, such as "
                                    "'hidden-single,naked-single'");
    *techniques = named;
    return true;
}
