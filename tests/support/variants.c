#include "tests/support/variants.h"

#include "base/memory.h"
#include "gen/variant/variant.h"
#include "tests/support/typed.h"

enum { ATTEMPTS = 500 };

gp_record variant_puzzle(const char *target, int seed)
{
    gp_target parsed = typed_target(target);
    gp_error error;
    assert_ok(gp_variant_check_target(&parsed, &error), error);
    gp_record record;
    for (int attempt = 0;; attempt++) {
        assert_that(attempt < ATTEMPTS, "found no puzzle for %s", target);
        gp_rng rng = gp_rng_make(seed, attempt);
        if (gp_variant_attempt(&(gp_variant_order){.target = &parsed}, &rng, &record))
            return record;
    }
}

const gp_shape *variant_shape_at(int index)
{
    static const char *const combinations[] = {
        "6x6+killer",         "jigsaw+killer", "x+thermo",           "killer+anti-knight",
        "sandwich+anti-king", "calcudoku-8",   "6x6+jigsaw+odd-even"};
    if (index < gp_shape_count())
        return &gp_shapes[index];
    index -= gp_shape_count();
    return index < GP_LENGTH(combinations) ? typed_target(combinations[index]).shape : NULL;
}

void variant_regroup(gp_puzzle *puzzle, const gp_groups *groups)
{
    gp_error error;
    puzzle->marks_size = 0;
    assert_ok(gp_marks_add_groups(puzzle, puzzle->shape->kinds[0]->site, groups, &error), error);
}

void variant_add_to_cage(gp_puzzle *killer, int cage, int more)
{
    gp_groups cages = gp_marks_groups(killer, GP_SITE_CAGES);
    cages.values[cage] += more;
    variant_regroup(killer, &cages);
}
