#include "render/week/fit.h"

#include <math.h>

/* What a way of setting costs, in the terms of a filling's score. */
#define COST_OF_HEAD_INSIDE 0.05 /* for each puzzle, since a large box wants a masthead */
#define COST_OF_SMALL_TYPE 0.04  /* for each point */

/* In multiples of the text size. */
#define LEAST_WORDS 9.5
#define LEAST_LABELLED 10.0

enum { MOST_ROUNDS = 6 };

/* Larger shapes get more room, but smaller cells. */
static double ideal_side(const gp_grid_style *style, const gp_shape *shape)
{
    double for_type =
        gp_grid_least_side(style, shape, 0) / gp_grid_least_side(style, shape, GP_GRID_OMIT_CAGES);
    return pow(gp_grid_cells_across(shape) / GP_CLASSIC->side, 0.72) * pow(for_type, 0.15);
}

static void list_squares(gp_fitted_way *way)
{
    const gp_copy *copy = &way->copy;
    const gp_grid_style *style = &copy->look->grid;
    gp_squares *puzzles = &way->hole.puzzles, *solutions = &way->hole.solutions;
    double ideal_area = 0;
    for (int i = 0; i < copy->count; i++) {
        const gp_shape *shape = copy->panels[i].puzzle->record.puzzle.shape;
        double least = fmax(gp_grid_least_side(style, shape, 0),
                            gp_grid_cells_across(shape) * way->fitting->least_cell);
        least = fmax(least, copy->is_box ? LEAST_LABELLED * copy->size : 0);
        puzzles->each[puzzles->count++] = (gp_square){least, INFINITY, ideal_side(style, shape)};
        ideal_area += pow(ideal_side(style, shape), 2);
        for (int k = 0; k < copy->panels[i].solution_count; k++)
            way->solutions[solutions->count++] = copy->panels[i].solutions[k];
    }
    gp_size size = way->fitting->size;
    double scale =
        fmin(fmin(size.width, size.height), sqrt(0.6 * size.width * size.height / ideal_area));
    /* A solution stays clearly smaller than a puzzle, and more so when they stand side by side. */
    double share = size.height > size.width ? 0.8 : 0.7;
    double given = copy->look->settings->solution.width;
    for (int i = 0; i < solutions->count; i++) {
        const gp_shape *shape = way->solutions[i]->record.puzzle.shape;
        double least = fmax(gp_grid_least_side(style, shape, GP_GRID_OMIT_CAGES), given);
        least = fmax(least, LEAST_WORDS * GP_LEAST_PANEL_TYPE);
        double most = given > 0 ? least : share * scale * ideal_side(style, shape);
        solutions->each[i] = (gp_square){least, fmax(least, most), least};
    }
}

/* Raises the bands to what labels, rules and captions need at the filling's sides. Returns whether
 * they were high enough already. */
static bool raise_bands(gp_fitted_way *way)
{
    gp_squares *puzzles = &way->hole.puzzles, *solutions = &way->hole.solutions;
    double before = puzzles->band + solutions->band;
    for (int i = 0; way->copy.is_box && i < puzzles->count; i++)
        way->has_narrow_labels |= !gp_copy_label_fits(&way->copy, i, way->filling.puzzles[i].width);
    for (int i = 0; i < puzzles->count; i++) {
        double side = way->filling.puzzles[i].width;
        gp_item *card = gp_copy_puzzle(&way->copy, i, side, way->has_narrow_labels);
        puzzles->band = fmax(puzzles->band, gp_height_of(card) - side);
    }
    for (int i = 0; i < solutions->count; i++) {
        double side = way->filling.solutions[i].width;
        gp_item *card = gp_copy_solution(&way->copy, way->solutions[i], side);
        solutions->band = fmax(solutions->band, gp_height_of(card) - side);
    }
    return puzzles->band + solutions->band < before + 1e-6;
}

/* Bands depend on the sides and sides on the bands, so it takes a few rounds. */
static bool fill(gp_fitted_way *way)
{
    const gp_fitting *fitting = way->fitting;
    double size = way->copy.size, gap = way->copy.is_box ? 1.7 * size : size;
    double top = gp_height_of(gp_top_new(way, fitting->size.width)),
           above = way->has_head_inside ? 0 : top;
    gp_box area = {0, above, fitting->size.width, fitting->size.height - above};
    if (area.height <= 0)
        return false;
    way->words = (gp_words){gp_words_height, way, .least_width = LEAST_WORDS * size};
    way->hole = (gp_hole){area,
                          .puzzles.gap = gap,
                          .solutions.gap = size,
                          .words = &way->words,
                          .words_lead = way->has_head_inside,
                          .rest_top = top - above,
                          .arrangement = fitting->arrangement};
    gp_size space = fitting->space;
    if (space.width > 0 || space.height > 0)
        way->hole.space = (gp_size){space.width > 0 ? space.width : area.width,
                                    space.height > 0 ? space.height : area.height};
    list_squares(way);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (isinf(way->hole.puzzles.band + way->hole.solutions.band) ||
            !gp_hole_fill(&way->hole, &way->filling))
            return false;
        if (raise_bands(way))
            return true;
    }
    return false;
}

gp_item *gp_copy_fit(const gp_copy *copy, const gp_fitting *fitting)
{
    bool may_shrink = copy->size > copy->small_size;
    gp_item *best = NULL;
    double best_score = -INFINITY;
    for (int is_small = 0; is_small <= may_shrink; is_small++) {
        for (int is_inside = 0; is_inside <= !fitting->arrangement; is_inside++) {
            gp_fitted_way way = {*copy, fitting, .has_head_inside = is_inside};
            if (is_small)
                way.copy.size = copy->small_size;
            if (!fill(&way))
                continue;
            double score = way.filling.score - is_inside * COST_OF_HEAD_INSIDE * copy->count -
                           is_small * COST_OF_SMALL_TYPE * (copy->size - copy->small_size);
            gp_item *tree = score > best_score ? gp_assemble(&way) : NULL;
            bool is_best = tree && !tree->is_cramped;
            gp_item_free(is_best ? best : tree);
            best = is_best ? tree : best;
            best_score = is_best ? score : best_score;
        }
    }
    return best;
}
