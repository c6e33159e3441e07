#include "render/week/hole.h"

#include <math.h>

#define SLACK 1e-6
/* Puzzles give up room to the rest down to this share of what would set them flush. */
#define MOST_SQUEEZE 0.3

/* What counts besides the puzzles' size. */
#define COST_OF_UNEVENNESS 0.4
#define COST_OF_TIGHTNESS 0.6 /* for a side under COMFORT times its least */
#define COMFORT 1.25
#define COST_OF_GAPS 1.2 /* room among the puzzles, where nothing else can go */
#define WORTH_OF_FILLING 0.35
#define WORTH_OF_SOLUTIONS 0.08

enum { SQUEEZE_HALVINGS = 9, MOST_FOR_THREE_RUNS = 6, MOST_FOR_TWO_RUNS = 12 };

static const gp_tiling the_rest = {GP_TILING_REST, .has_rest = true};
static const gp_tiling the_space = {GP_TILING_SPACE, .has_space = true};

typedef struct search {
    const gp_hole *hole;
    gp_rest rest;
    gp_tilings *puzzles;
    const gp_tiling *tail; /* the last puzzles and the space, to go after all else; or NULL */
    gp_filling *best;
} search;

/* One way to divide the hole. */
typedef struct trial {
    const gp_hole *hole;
    double squeeze;
    gp_box *cells; /* of the puzzles; NULL while only the rest matters */
    gp_box rest, space;
} trial;

/* How much of a row's width or a column's height the part asks for; NAN if it takes any. */
static double length_in(gp_tiling_kind line, const gp_tiling *part, gp_box box, const trial *t)
{
    bool is_row = line == GP_TILING_ROW;
    if (part->kind == GP_TILING_SPACE)
        return is_row ? t->hole->space.width : t->hole->space.height;
    if (!part->has_rest && !part->has_space)
        return t->squeeze *
               (is_row ? gp_tiling_width(part, box.height) : gp_tiling_height(part, box.width));
    if (part->kind == line)
        return length_in(line, part->parts[0], box, t) + t->hole->puzzles.gap +
               length_in(line, part->parts[1], box, t);
    return part->has_space ? length_in(line, part->parts[part->parts[1]->has_space], box, t) : NAN;
}

static void divide(const gp_tiling *tiling, gp_box box, trial *t)
{
    double gap = t->hole->puzzles.gap;
    if (tiling->kind == GP_TILING_REST || tiling->kind == GP_TILING_SPACE) {
        double top = tiling->has_rest ? t->hole->rest_top : 0;
        *(tiling->has_rest ? &t->rest : &t->space) =
            (gp_box){box.x, box.y + top, box.width, box.height - top};
        return;
    }
    if (!tiling->has_rest && !tiling->has_space) {
        if (t->cells)
            gp_tiling_divide(tiling, box, gap, t->cells);
        return;
    }
    bool is_row = tiling->kind == GP_TILING_ROW;
    double whole = (is_row ? box.width : box.height) - gap;
    double first = length_in(tiling->kind, tiling->parts[0], box, t);
    double second = length_in(tiling->kind, tiling->parts[1], box, t);
    if (isnan(first) || (!isnan(second) && tiling->parts[1]->has_space))
        first = whole - second;
    gp_box a = box, b = box;
    *(is_row ? &a.width : &a.height) = first;
    *(is_row ? &b.x : &b.y) += first + gap;
    *(is_row ? &b.width : &b.height) = whole - first;
    divide(tiling->parts[0], a, t);
    divide(tiling->parts[1], b, t);
}

/* Without the solutions' part; -INFINITY if a puzzle is too small. */
static double score_puzzles(const gp_hole *hole, const gp_tiling *tiling, trial *t)
{
    const gp_squares *puzzles = &hole->puzzles;
    divide(tiling, hole->area, t);
    double gaps = 0;
    for (int i = 0; i < puzzles->count; i++)
        gaps += t->cells[i].width * t->cells[i].height;
    gp_squares_settle(puzzles, hole->area, t->cells);
    double sum = 0, squares = 0, area = 0, tightness = 0;
    for (int i = 0; i < puzzles->count; i++) {
        double side = t->cells[i].width;
        if (!(side >= puzzles->each[i].least - SLACK))
            return -INFINITY;
        double size = log(side / puzzles->each[i].ideal);
        sum += size;
        squares += size * size;
        tightness = fmax(tightness, log(COMFORT * puzzles->each[i].least / side));
        area += side * side;
        gaps -= side * t->cells[i].height;
    }
    double mean = sum / puzzles->count;
    double spread = sqrt(fmax(0, squares / puzzles->count - mean * mean));
    return mean - COST_OF_UNEVENNESS * spread - COST_OF_TIGHTNESS * tightness +
           (WORTH_OF_FILLING * area - COST_OF_GAPS * gaps) / (hole->area.width * hole->area.height);
}

static bool rest_fits(const search *s, const gp_tiling *tiling, double squeeze)
{
    trial t = {s->hole, squeeze, .cells = NULL};
    divide(tiling, s->hole->area, &t);
    return gp_rest_divide(&s->rest, t.rest, &(gp_rest_division){0});
}

/* The least squeeze that leaves the rest enough room, or 0. */
static double find_squeeze(const search *s, const gp_tiling *tiling)
{
    double fits = MOST_SQUEEZE, fails = 1;
    if (rest_fits(s, tiling, 1))
        return 1;
    if (!rest_fits(s, tiling, fits))
        return 0;
    for (int i = 0; i < SQUEEZE_HALVINGS; i++) {
        double middle = (fits + fails) / 2;
        *(rest_fits(s, tiling, middle) ? &fits : &fails) = middle;
    }
    return fits;
}

static void try_tiling(search *s, const gp_tiling *tiling)
{
    const gp_hole *hole = s->hole;
    gp_filling *best = s->best;
    gp_box cells[GP_MOST_SQUARES] = {0};
    trial t = {hole, 1, .cells = cells};
    /* Squeezing only makes them smaller, and this costs no measuring of words. */
    if (isinf(score_puzzles(hole, tiling, &t)))
        return;
    t.squeeze = find_squeeze(s, tiling);
    double score = t.squeeze > 0 ? score_puzzles(hole, tiling, &t) : -INFINITY;
    gp_rest_division rest;
    if (isinf(score) || !gp_rest_divide(&s->rest, t.rest, &rest) ||
        t.space.width < hole->space.width - SLACK || t.space.height < hole->space.height - SLACK)
        return;
    score += WORTH_OF_SOLUTIONS * rest.worth;
    if (score <= best->score + SLACK)
        return;
    best->score = score;
    memcpy(best->puzzles, cells, hole->puzzles.count * sizeof *cells);
    best->rest = t.rest;
    best->words = rest.words;
    best->space = (gp_box){t.space.x + t.space.width - hole->space.width,
                           t.space.y + t.space.height - hole->space.height, hole->space.width,
                           hole->space.height};
    if (!rest.tiling)
        return;
    gp_tiling_divide(rest.tiling, rest.solutions, hole->solutions.gap, best->solutions);
    gp_squares_settle(&hole->solutions, rest.solutions, best->solutions);
}

static const gp_tiling_kind lines[] = {GP_TILING_COLUMN, GP_TILING_ROW};

/* Tries every way to put the puzzles from `first` up to `end` around `core` in `runs` runs or
 * fewer, and the space after it at some point. */
static void surround(search *s, const gp_tiling *core, int first, int end, int runs)
{
    const gp_hole *hole = s->hole;
    double gap = hole->puzzles.gap;
    bool lacks_space = hole->space.width > 0 && !core->has_space;
    const gp_tiling *after = s->tail ? s->tail : &the_space;
    if (first == end && !lacks_space)
        try_tiling(s, core);
    for (int line = 0; line < 2; line++) {
        if (lacks_space && (first == end || !(s->tail || hole->words_lead))) {
            gp_tiling both = gp_tiling_join(lines[line], core, after, gap);
            surround(s, &both, first, end, runs);
        }
        for (int count = end - first; count > 0 && (runs > 1 || count == end - first); count--) {
            int from = hole->words_lead ? first : end - count;
            const GArray *tilings = gp_tilings_of(s->puzzles, from, from + count);
            for (unsigned i = 0; i < tilings->len; i++) {
                const gp_tiling *run = &g_array_index(tilings, gp_tiling, i);
                gp_tiling both = hole->words_lead ? gp_tiling_join(lines[line], core, run, gap)
                                                  : gp_tiling_join(lines[line], run, core, gap);
                surround(s, &both, hole->words_lead ? first + count : first,
                         hole->words_lead ? end : from, runs - 1);
            }
        }
    }
}

static void try_all(search *s)
{
    const gp_hole *hole = s->hole;
    int count = hole->puzzles.count;
    int runs = 1 + (count <= MOST_FOR_TWO_RUNS) + (count <= MOST_FOR_THREE_RUNS);
    surround(s, &the_rest, 0, count, runs);
    for (int cut = 0; hole->space.width > 0 && cut < count; cut++) {
        const GArray *tilings = gp_tilings_of(s->puzzles, cut, count);
        for (unsigned i = 0; i < 2 * tilings->len; i++) {
            gp_tiling tail = gp_tiling_join(lines[i % 2], &g_array_index(tilings, gp_tiling, i / 2),
                                            &the_space, hole->puzzles.gap);
            s->tail = &tail;
            surround(s, &the_rest, 0, cut, MAX(1, runs - 1));
            s->tail = NULL;
        }
    }
}

static void try_arrangement(search *s)
{
    const gp_hole *hole = s->hole;
    const GArray *steps = hole->arrangement;
    g_autofree gp_tiling *made = g_new(gp_tiling, steps->len);
    for (unsigned i = 0; i < steps->len; i++) {
        const gp_placing *step = &g_array_index(steps, gp_placing, i);
        if (step->kind == GP_TILING_SQUARE)
            made[i] = gp_tiling_of_square(&hole->puzzles, step->first);
        else if (step->kind == GP_TILING_ROW || step->kind == GP_TILING_COLUMN)
            made[i] = gp_tiling_join(step->kind, &made[step->first], &made[step->second],
                                     hole->puzzles.gap);
        else
            made[i] = step->kind == GP_TILING_REST ? the_rest : the_space;
    }
    try_tiling(s, &made[steps->len - 1]);
}

bool gp_hole_fill(const gp_hole *hole, gp_filling *filling)
{
    g_autoptr(gp_tilings) puzzles = gp_tilings_new(&hole->puzzles);
    g_autoptr(gp_tilings) solutions = gp_tilings_new(&hole->solutions);
    search s = {.hole = hole,
                .rest = {hole->words, .gap = hole->puzzles.gap},
                .puzzles = puzzles,
                .best = filling};
    if (hole->solutions.count > 0)
        s.rest.tilings = gp_tilings_of(solutions, 0, hole->solutions.count);
    filling->score = -INFINITY;
    if (hole->arrangement)
        try_arrangement(&s);
    else
        try_all(&s);
    return isfinite(filling->score);
}
