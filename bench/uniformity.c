/* How far the solutions of fresh puzzles are from uniform, by the class of their first band.
 *
 *   gridpress gen -n 100000 --seed 1 --columns solution | build/bench/uniformity
 *
 * The distance is half the sum of the differences between each class's share of the sample and its
 * share of all grids. Chance alone gives a uniform sample the distance that is printed beside it.
 */
#include "base/memory.h"
#include "grid/census.h"
#include "grid/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void report(const gp_census *census, const long *seen, double total)
{
    double distance = 0, by_chance = 0;
    for (int i = 0; i < census->class_count; i++) {
        const gp_band_class *it = &census->classes[i];
        double share = (double)it->bands * (double)it->completions / (double)census->grids;
        distance += fabs((double)seen[i] / total - share) / 2;
        by_chance += sqrt(share * (1 - share) / (2 * M_PI * total));
    }
    printf("%s: %.0f grids in %d classes; distance %.4f, by chance %.4f\n", census->shape->name,
           total, census->class_count, distance, by_chance);
}

int main(int argc, char **argv)
{
    gp_error error;
    gp_census census;
    const gp_shape *shape = argc > 1 ? gp_shape_find(argv[1], &error) : GP_CLASSIC;
    if (!shape || !gp_census_take(shape, &census, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    long *seen = gp_allocate(census.class_count, sizeof *seen), total = 0;
    gp_puzzle grid;
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        if (gp_puzzle_read(&grid, line, strcspn(line, "\n"), shape, &error) &&
            !memchr(grid.digits, 0, shape->cells)) {
            seen[gp_census_class_of(&census, grid.digits)]++;
            total++;
        }
    }
    report(&census, seen, (double)total);
    free(seen);
    gp_census_clear(&census);
    return total == 0;
}
