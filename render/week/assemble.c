#include "render/week/assemble.h"

#include <math.h>

#define RULING (6.5 * GP_MM)

enum { LEAST_RULED_LINES = 2 };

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

static gp_item *words_new(const gp_fitted_way *way, double width, spare_use spare)
{
    const gp_copy *copy = &way->copy;
    gp_item *column = gp_column_new(copy->look->fonts, .width = width);
    if (way->has_head_inside)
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

double gp_height_of(gp_item *root)
{
    double height = gp_item_set(root, (gp_size){root->options.width, INFINITY}).height;
    bool is_cramped = root->is_cramped;
    gp_item_free(root);
    return is_cramped ? INFINITY : height;
}

double gp_words_height(double width, const void *subject)
{
    return gp_height_of(words_new(subject, width, SPARE_AFTER));
}

gp_item *gp_top_new(const gp_fitted_way *way, double width)
{
    gp_item *top = gp_column_new(way->copy.look->fonts, .width = width);
    gp_add_top_line(top, &way->copy);
    if (!way->has_head_inside) {
        gp_add_head(top, &way->copy, width);
        gp_add_space(top, way->copy.is_box ? way->copy.size : way->copy.size / 2, 0);
    }
    return top;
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
static gp_box strip_under_puzzles(const gp_fitted_way *way)
{
    const gp_filling *filling = &way->filling;
    double left = INFINITY, right = 0, top = 0;
    for (const gp_box *box = filling->puzzles; box < filling->puzzles + way->copy.count; box++) {
        left = fmin(left, box->x);
        right = fmax(right, box->x + box->width);
        top = fmax(top, box->y + box->height + 0.75 * way->copy.size);
    }
    gp_box strip = {left, top, right - left, way->fitting->size.height - top};
    bool is_free = !overlap(strip, filling->rest) && !overlap(strip, filling->space);
    return is_free && strip.height > 0 ? strip : (gp_box){0};
}

static bool is_worth_ruling(const gp_fitted_way *way, double width, double height)
{
    return way->copy.look->settings->panel.ruled_notes && width >= way->words.least_width &&
           height >= 1.3 * way->copy.size + LEAST_RULED_LINES * RULING;
}

static void put_ruling(gp_item *overlay, const gp_fitted_way *way, gp_box box)
{
    if (is_worth_ruling(way, box.width, box.height))
        add_ruling(put(overlay,
                       gp_column_new(overlay->fonts, .width = box.width, .height = box.height),
                       box),
                   &way->copy);
}

static void put_words(gp_item *overlay, const gp_fitted_way *way)
{
    gp_box box = way->filling.words, spare = strip_under_puzzles(way);
    bool has_words = gp_words_height(way->words.least_width, way) > 0;
    if (has_words && !way->has_head_inside && spare.height > 0 &&
        gp_words_height(spare.width, way) <= spare.height) {
        box = spare;
        spare = way->filling.words;
    }
    put_ruling(overlay, way, has_words ? spare : box);
    if (!has_words)
        return;
    if (gp_words_height(box.width, way) > box.height)
        box.width = gp_words_measured_width(&way->words, box.width);
    bool is_ruled = !is_worth_ruling(way, spare.width, spare.height) &&
                    is_worth_ruling(way, box.width,
                                    box.height - gp_words_height(box.width, way) - way->copy.size);
    bool is_above_solutions =
        way->hole.solutions.count > 0 && way->filling.solutions[0].y > box.y + box.height;
    spare_use use = is_ruled             ? SPARE_RULED
                    : is_above_solutions ? SPARE_AFTER
                                         : SPARE_BEFORE_IMPRINT;
    put(overlay, words_new(way, box.width, use), box)->options.height = box.height;
}

gp_item *gp_assemble(const gp_fitted_way *way)
{
    const gp_filling *filling = &way->filling;
    gp_size size = way->fitting->size;
    gp_item *overlay =
        gp_overlay_new(way->copy.look->fonts, .width = size.width, .height = size.height);
    gp_box top = way->has_head_inside ? filling->rest : (gp_box){.width = size.width};
    top.y -= way->hole.rest_top;
    put(overlay, gp_top_new(way, top.width), top);
    for (int i = 0; i < way->hole.puzzles.count; i++) {
        gp_box box = filling->puzzles[i];
        put(overlay, gp_copy_puzzle(&way->copy, i, box.width, way->has_narrow_labels), box);
    }
    put_words(overlay, way);
    for (int i = 0; i < way->hole.solutions.count; i++) {
        gp_box box = filling->solutions[i];
        /* Grids stand level, whatever their captions take. */
        gp_item *level = gp_overlay_new(overlay->fonts, .width = box.width, .height = box.height);
        gp_item_append(level, gp_copy_solution(&way->copy, way->solutions[i], box.width))
            ->options.down = 1;
        put(overlay, level, box);
    }
    gp_box space = filling->space;
    gp_pen dashes = {.width = 0.5, .dash = 3, .gap = 3};
    if (way->fitting->frames_space && space.width > 0)
        put(overlay,
            gp_overlay_new(overlay->fonts, .width = space.width, .height = space.height,
                           .frame = &dashes),
            space);
    gp_item_set(overlay, size);
    return overlay;
}
