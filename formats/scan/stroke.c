#include "formats/scan/stroke.h"

#include <math.h>

/* The line is cut into parts, and each must show it: a digit or a letter darkens only some. A
 * part's profile is the mean of a few cuts across it. */
enum { PARTS = 3, CUTS = 4 };
/* In steps of a profile. The paper beside a line is looked for within FLANK. */
enum { STEPS_IN_CELL = 32, MOST_REACH = 8, FLANK = 5, MIDDLE = MOST_REACH + 1 + FLANK };
enum { PROFILE = 2 * MIDDLE + 1, LEAST_CELL_PIXELS = 18 };

static float paper_beside(const float *profile, int at)
{
    float before = 0, after = 0;
    for (int i = 1; i <= FLANK; i++) {
        before = MAX(before, profile[at - i]);
        after = MAX(after, profile[at + i]);
    }
    return MIN(before, after);
}

static float darkness(float grey, float paper)
{
    /* The allowance keeps the noise in a black area from looking deep. */
    return MAX(0, paper - grey) / (paper + 10 * CUTS);
}

/* The stroke that lies about step `at` of the profiles. */
static void weigh(float profiles[PARTS][PROFILE], int at, gp_stroke *stroke)
{
    float total = 0, moment = 0, sharp_total = 1e-9F;
    for (int part = 0; part < PARTS; part++) {
        float paper = paper_beside(profiles[part], at);
        for (int i = at - FLANK + 1; i < at + FLANK; i++) {
            float dark = darkness(profiles[part][i], paper);
            total += dark;
            sharp_total += dark * dark;
            moment += dark * dark * (i - at);
        }
    }
    stroke->weight = total / (PARTS * STEPS_IN_CELL);
    stroke->offset = (at - MIDDLE + moment / sharp_total) / STEPS_IN_CELL;
}

gp_stroke gp_stroke_find(const gp_greys *page, gp_spot start, gp_spot along, gp_spot across,
                         float reach)
{
    const gp_greys *greys = gp_greys_zoom(page, across, LEAST_CELL_PIXELS);
    gp_spot step = across / (float)STEPS_IN_CELL;
    int steps = MIN((int)(reach * STEPS_IN_CELL), MOST_REACH), half = steps + 1 + FLANK;
    float profiles[PARTS][PROFILE] = {0}, depths[PARTS][PROFILE] = {0};
    for (int cut = 0; cut < PARTS * CUTS; cut++)
        gp_greys_add_along(
            greys, start + along * ((cut + 0.5F) / (PARTS * CUTS)) - (float)half * step, step,
            2 * half + 1, GP_BEYOND_WHITE, profiles[cut / CUTS] + MIDDLE - half);
    for (int part = 0; part < PARTS; part++)
        for (int at = MIDDLE - steps - 1; at <= MIDDLE + steps + 1; at++)
            depths[part][at] = darkness(profiles[part][at], paper_beside(profiles[part], at));

    gp_stroke stroke = {0};
    int best = MIDDLE;
    float best_score = 0;
    for (int at = MIDDLE - steps; at <= MIDDLE + steps; at++) {
        float least = 1, sum = 0;
        for (int part = 0; part < PARTS; part++) {
            const float *depth = &depths[part][at]; /* a step aside allows for a slant */
            least = MIN(least, MAX(depth[0], MAX(depth[-1], depth[1])));
            sum += depth[0];
        }
        /* Of two lines, such as a border and a rule beside it, the nearer is favoured. */
        float score = MIN(sum, 2 * PARTS * least) * (1 - 0.06F * ABS(at - MIDDLE));
        if (score > best_score) {
            best_score = score;
            best = at;
            stroke.depth = least;
        }
    }
    weigh(profiles, best, &stroke);
    return stroke;
}
