#include "render/week/fit.h"

#include "render/week/hole.h"

#include <math.h>

/* What a way of setting costs, in the terms of a filling's score. */
#define COST_OF_HEAD_INSIDE 0.05 /* for each puzzle, since a large box wants a masthead */
#define COST_OF_SMALL_TYPE 0.04  /* for each point */

#define RULING (6.5 * GP_MM)

/* In multiples of the text size. */
#define LEAST_WORDS 9.5
#define LEAST_LABELLED 10.0

enum { MOST_ROUNDS = 6, LEAST_RULED_LINES = 2 };

/* One way of setting the copy. */
typedef struct attempt {
    gp_copy copy;
    const gp_fitting *fitting;
    bool has_head_inside; /* among the words, and not across the top */
    bool has_narrow_labels;
    const gp_dated_puzzle *solutions[GP_MOST_SQUARES];
    gp_words words;
    gp_hole hole;
    gp_filling filling;
} attempt;

static void paint_ruling(gp_canvas *canvas, gp_box box, const void *width)
{
    gp_pen pen = {.width = *(const double *)width, .colour = gp_tint(0.5)};
    int lines = (int)(box.height / RULING);
    for (int line = 1; line <= lines; line++) {
        double y = box.y + box.height * line / lines - pen.width / 2;
        gp_draw_line(canvas, &pen, (gp_point){box.x, y}, (gp_point){box.x + box.width, y});
    }
}

/* Room that nothing needs is the reader's, to work in. */
static void add_ruling(gp_item *column, const gp_copy *copy)
{
    const gp_week_look *look = copy->look;
    gp_text_style strong = {.size = copy->size, .weight = GP_WEIGHT_SEMIBOLD};
    gp_add_text(column, &strong, gp_wording_text(look->wording, "book.notes.title"), .elides = true,
                .before = copy->size);
    gp_figure figure = {.paint = paint_ruling, .subject = &look->grid.least_line};
    gp_add_figure(column, &figure, .flex = 1);
}

/* Where spare height goes among the words. */
typedef enum { SPARE_AFTER, SPARE_BEFORE_IMPRINT, SPARE_RULED } spare_use;

static gp_item *words_new(const attempt *a, double width, spare_use spare)
{
    const gp_copy *copy = &a->copy;
    gp_item *column = gp_column_new(copy->look->fonts, .width = width);
    if (a->has_head_inside)
        gp_add_head(column, copy, width);
    gp_add_notes(column, copy)->options.before = copy->size / 2;
    if (spare == SPARE_RULED)
        add_ruling(column, copy);
    else
        gp_add_space(column, 0, spare == SPARE_BEFORE_IMPRINT);
    gp_add_imprint(column, copy, width)->options.pad.top =
        copy->panels[0].url ? copy->size : copy->size / (spare == SPARE_RULED ? 2 : 4);
    return column;
}

/* Takes over a root that has a width. INFINITY if it is cramped. */
static double height_of(gp_item *root)
{
    double height = gp_item_set(root, (gp_size){root->options.width, INFINITY}).height;
    bool is_cramped = root->is_cramped;
    gp_item_free(root);
    return is_cramped ? INFINITY : height;
}

static double measure_words(double width, const void *subject)
{
    return height_of(words_new(subject, width, SPARE_AFTER));
}

/* What stands above the puzzles, or with the head inside above the rest. */
static gp_item *top_new(const attempt *a, double width)
{
    gp_item *top = gp_column_new(a->copy.look->fonts, .width = width);
    gp_add_top_line(top, &a->copy);
    if (!a->has_head_inside) {
        gp_add_head(top, &a->copy, width);
        gp_add_space(top, a->copy.is_box ? a->copy.size : a->copy.size / 2, 0);
    }
    return top;
}

/* Larger shapes get more room, but smaller cells. */
static double ideal_side(const gp_grid_style *style, const gp_shape *shape)
{
    double for_type =
        gp_grid_least_side(style, shape, 0) / gp_grid_least_side(style, shape, GP_GRID_OMIT_CAGES);
    return pow(gp_grid_cells_across(shape) / GP_CLASSIC->side, 0.72) * pow(for_type, 0.15);
}

static void list_squares(attempt *a)
{
    const gp_copy *copy = &a->copy;
    const gp_grid_style *style = &copy->look->grid;
    gp_squares *puzzles = &a->hole.puzzles, *solutions = &a->hole.solutions;
    double ideal_area = 0;
    for (int i = 0; i < copy->count; i++) {
        const gp_shape *shape = copy->panels[i].puzzle->record.puzzle.shape;
        double least = fmax(gp_grid_least_side(style, shape, 0),
                            gp_grid_cells_across(shape) * a->fitting->least_cell);
        least = fmax(least, copy->is_box ? LEAST_LABELLED * copy->size : 0);
        puzzles->each[puzzles->count++] = (gp_square){least, INFINITY, ideal_side(style, shape)};
        ideal_area += pow(ideal_side(style, shape), 2);
        for (int k = 0; k < copy->panels[i].solution_count; k++)
            a->solutions[solutions->count++] = copy->panels[i].solutions[k];
    }
    gp_size size = a->fitting->size;
    double scale =
        fmin(fmin(size.width, size.height), sqrt(0.6 * size.width * size.height / ideal_area));
    /* A solution stays clearly smaller than a puzzle, and more so when they stand side by side. */
    double share = size.height > size.width ? 0.8 : 0.7;
    double given = copy->look->settings->solution.width;
    for (int i = 0; i < solutions->count; i++) {
        const gp_shape *shape = a->solutions[i]->record.puzzle.shape;
        double least = fmax(gp_grid_least_side(style, shape, GP_GRID_OMIT_CAGES), given);
        least = fmax(least, LEAST_WORDS * GP_LEAST_PANEL_TYPE);
        double most = given > 0 ? least : share * scale * ideal_side(style, shape);
        solutions->each[i] = (gp_square){least, fmax(least, most), least};
    }
}

/* Raises the bands to what labels, rules and captions need at the filling's sides. Returns whether
 * they were high enough already. */
static bool raise_bands(attempt *a)
{
    gp_squares *puzzles = &a->hole.puzzles, *solutions = &a->hole.solutions;
    double before = puzzles->band + solutions->band;
    for (int i = 0; a->copy.is_box && i < puzzles->count; i++)
        a->has_narrow_labels |= !gp_copy_label_fits(&a->copy, i, a->filling.puzzles[i].width);
    for (int i = 0; i < puzzles->count; i++) {
        double side = a->filling.puzzles[i].width;
        gp_item *card = gp_copy_puzzle(&a->copy, i, side, a->has_narrow_labels);
        puzzles->band = fmax(puzzles->band, height_of(card) - side);
    }
    for (int i = 0; i < solutions->count; i++) {
        double side = a->filling.solutions[i].width;
        gp_item *card = gp_copy_solution(&a->copy, a->solutions[i], side);
        solutions->band = fmax(solutions->band, height_of(card) - side);
    }
    return puzzles->band + solutions->band < before + 1e-6;
}

/* Bands depend on the sides and sides on the bands, so it takes a few rounds. */
static bool fill(attempt *a)
{
    const gp_fitting *fitting = a->fitting;
    double size = a->copy.size, gap = a->copy.is_box ? 1.7 * size : size;
    double top = height_of(top_new(a, fitting->size.width)), above = a->has_head_inside ? 0 : top;
    gp_box area = {0, above, fitting->size.width, fitting->size.height - above};
    if (area.height <= 0)
        return false;
    a->words = (gp_words){measure_words, a, .least_width = LEAST_WORDS * size};
    a->hole = (gp_hole){area,
                        .puzzles.gap = gap,
                        .solutions.gap = size,
                        .words = &a->words,
                        .words_lead = a->has_head_inside,
                        .rest_top = top - above,
                        .arrangement = fitting->arrangement};
    gp_size space = fitting->space;
    if (space.width > 0 || space.height > 0)
        a->hole.space = (gp_size){space.width > 0 ? space.width : area.width,
                                  space.height > 0 ? space.height : area.height};
    list_squares(a);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (isinf(a->hole.puzzles.band + a->hole.solutions.band) ||
            !gp_hole_fill(&a->hole, &a->filling))
            return false;
        if (raise_bands(a))
            return true;
    }
    return false;
}

static gp_item *put(gp_item *overlay, gp_item *root, gp_box box)
{
    gp_item *place = gp_add_column(overlay, .pad = {.top = box.y, .left = box.x});
    return gp_item_append(place, root);
}

static bool overlap(gp_box a, gp_box b)
{
    return fmin(a.x + a.width, b.x + b.width) > fmax(a.x, b.x) &&
           fmin(a.y + a.height, b.y + b.height) > fmax(a.y, b.y);
}

/* What puzzles that stand beside the rest leave under them; 0 high if there is nothing. */
static gp_box strip_under_puzzles(const attempt *a)
{
    const gp_filling *filling = &a->filling;
    double left = INFINITY, right = 0, top = 0;
    for (const gp_box *box = filling->puzzles; box < filling->puzzles + a->copy.count; box++) {
        left = fmin(left, box->x);
        right = fmax(right, box->x + box->width);
        top = fmax(top, box->y + box->height + 0.75 * a->copy.size);
    }
    gp_box strip = {left, top, right - left, a->fitting->size.height - top};
    bool is_free = !overlap(strip, filling->rest) && !overlap(strip, filling->space);
    return is_free && strip.height > 0 ? strip : (gp_box){0};
}

static bool is_worth_ruling(const attempt *a, double width, double height)
{
    return a->copy.look->settings->panel.ruled_notes && width >= a->words.least_width &&
           height >= 1.3 * a->copy.size + LEAST_RULED_LINES * RULING;
}

static void put_ruling(gp_item *overlay, const attempt *a, gp_box box)
{
    if (is_worth_ruling(a, box.width, box.height))
        add_ruling(put(overlay,
                       gp_column_new(overlay->fonts, .width = box.width, .height = box.height),
                       box),
                   &a->copy);
}

static void put_words(gp_item *overlay, const attempt *a)
{
    gp_box box = a->filling.words, spare = strip_under_puzzles(a);
    bool has_words = measure_words(a->words.least_width, a) > 0;
    if (has_words && !a->has_head_inside && spare.height > 0 &&
        measure_words(spare.width, a) <= spare.height) {
        box = spare;
        spare = a->filling.words;
    }
    put_ruling(overlay, a, has_words ? spare : box);
    if (!has_words)
        return;
    if (measure_words(box.width, a) > box.height)
        box.width = gp_words_measured_width(&a->words, box.width);
    bool is_ruled =
        !is_worth_ruling(a, spare.width, spare.height) &&
        is_worth_ruling(a, box.width, box.height - measure_words(box.width, a) - a->copy.size);
    bool is_above_solutions =
        a->hole.solutions.count > 0 && a->filling.solutions[0].y > box.y + box.height;
    spare_use use = is_ruled             ? SPARE_RULED
                    : is_above_solutions ? SPARE_AFTER
                                         : SPARE_BEFORE_IMPRINT;
    put(overlay, words_new(a, box.width, use), box)->options.height = box.height;
}

static gp_item *assemble(const attempt *a)
{
    const gp_filling *filling = &a->filling;
    gp_size size = a->fitting->size;
    gp_item *overlay =
        gp_overlay_new(a->copy.look->fonts, .width = size.width, .height = size.height);
    gp_box top = a->has_head_inside ? filling->rest : (gp_box){.width = size.width};
    top.y -= a->hole.rest_top;
    put(overlay, top_new(a, top.width), top);
    for (int i = 0; i < a->hole.puzzles.count; i++) {
        gp_box box = filling->puzzles[i];
        put(overlay, gp_copy_puzzle(&a->copy, i, box.width, a->has_narrow_labels), box);
    }
    put_words(overlay, a);
    for (int i = 0; i < a->hole.solutions.count; i++) {
        gp_box box = filling->solutions[i];
        /* Grids stand level, whatever their captions take. */
        gp_item *level = gp_overlay_new(overlay->fonts, .width = box.width, .height = box.height);
        gp_item_append(level, gp_copy_solution(&a->copy, a->solutions[i], box.width))
            ->options.down = 1;
        put(overlay, level, box);
    }
    gp_box space = filling->space;
    gp_pen dashes = {.width = 0.5, .dash = 3, .gap = 3};
    if (a->fitting->frames_space && space.width > 0)
        put(overlay,
            gp_overlay_new(overlay->fonts, .width = space.width, .height = space.height,
                           .frame = &dashes),
            space);
    gp_item_set(overlay, size);
    return overlay;
}

gp_item *gp_copy_fit(const gp_copy *copy, const gp_fitting *fitting)
{
    bool may_shrink = copy->size > copy->small_size;
    gp_item *best = NULL;
    double best_score = -INFINITY;
    for (int is_small = 0; is_small <= may_shrink; is_small++) {
        for (int is_inside = 0; is_inside <= !fitting->arrangement; is_inside++) {
            attempt a = {*copy, fitting, .has_head_inside = is_inside};
            if (is_small)
                a.copy.size = copy->small_size;
            if (!fill(&a))
                continue;
            double score = a.filling.score - is_inside * COST_OF_HEAD_INSIDE * copy->count -
                           is_small * COST_OF_SMALL_TYPE * (copy->size - copy->small_size);
            gp_item *tree = score > best_score ? assemble(&a) : NULL;
            bool is_best = tree && !tree->is_cramped;
            gp_item_free(is_best ? best : tree);
            best = is_best ? tree : best;
            best_score = is_best ? score : best_score;
        }
    }
    return best;
}
