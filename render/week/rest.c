#include "render/week/rest.h"

#include <math.h>

/* Measuring text is slow, so words are measured only at widths that are this ratio apart. */
#define WIDTH_STEP 1.04
/* The logarithm of how much larger than their least it is worth making solutions. */
#define ENOUGH_GROWTH 0.4
#define SLACK 1e-6

static double width_at(const gp_words *words, int step)
{
    return words->least_width * pow(WIDTH_STEP, step);
}

/* The last step that is no wider than `width`, or -1. */
static int step_within(const gp_words *words, double width)
{
    if (width < words->least_width - SLACK)
        return -1;
    return MIN((int)(log(width / words->least_width) / log(WIDTH_STEP) + SLACK),
               GP_WORDS_WIDTHS - 1);
}

double gp_words_measured_width(const gp_words *words, double width)
{
    return width_at(words, step_within(words, width));
}

static double height_at(gp_words *words, int step)
{
    if (step < 0)
        return INFINITY;
    if (!words->is_measured[step])
        words->heights[step] = words->measure(width_at(words, step), words->subject);
    words->is_measured[step] = true;
    return words->heights[step];
}

/* The least width at which words that fit the box still do. */
static double narrowest(gp_words *words, gp_box box)
{
    int fits = step_within(words, box.width), fails = -1;
    while (fits - fails > 1) {
        int middle = (fits + fails) / 2;
        *(height_at(words, middle) <= box.height ? &fits : &fails) = middle;
    }
    return width_at(words, fits);
}

/* Puts the best tiling of the solutions at the room's bottom right, if it beats the division's. */
static bool improve(const gp_rest *rest, gp_box room, bool is_below, gp_rest_division *division)
{
    bool is_better = false;
    for (unsigned i = 0; i < rest->tilings->len; i++) {
        const gp_tiling *tiling = &g_array_index(rest->tilings, gp_tiling, i);
        double width = fmin(room.width, gp_tiling_width(tiling, room.height));
        if (width < tiling->least_width)
            continue;
        width = fmin(width, fmax(tiling->most_width, tiling->least_width));
        double height = gp_tiling_height(tiling, width);
        /* The words take what is left on their own side, but not on the other. */
        double filled = is_below ? width / room.width : height / room.height;
        double evenness = tiling->smallest / tiling->largest;
        double worth =
            fmin(log(width / tiling->least_width), ENOUGH_GROWTH) + 2 * evenness + filled;
        if (worth <= division->worth)
            continue;
        division->solutions =
            (gp_box){room.x + room.width - width, room.y + room.height - height, width, height};
        division->tiling = tiling;
        division->worth = worth;
        is_better = true;
    }
    return is_better;
}

bool gp_rest_divide(const gp_rest *rest, gp_box box, gp_rest_division *division)
{
    *division = (gp_rest_division){.words = box};
    gp_rest_division without_words = {0};
    if (rest->tilings && !improve(rest, box, true, &without_words))
        return false;
    double height = height_at(rest->words, step_within(rest->words, box.width));
    bool has_words = height_at(rest->words, 0) > 0;
    if (has_words && height > box.height)
        return false;
    if (!rest->tilings)
        return fmin(box.width, box.height) > -rest->gap - SLACK;

    gp_box beside = box, below = box;
    double left = has_words ? narrowest(rest->words, box) + rest->gap : 0;
    double top = has_words ? height + rest->gap : 0;
    beside.x += left;
    beside.width -= left;
    below.y += top;
    below.height -= top;
    if (improve(rest, beside, false, division))
        division->words.width = division->solutions.x - rest->gap - box.x;
    if (improve(rest, below, true, division)) {
        division->words = box;
        division->words.height = division->solutions.y - rest->gap - box.y;
        division->solutions.x = box.x;
        division->solutions.width = box.width;
    }
    return division->tiling;
}
