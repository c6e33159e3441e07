#include "render/cover/puzzles.h"

#include "draw/grid/metrics.h"
#include "grid/rules.h"
#include "render/book/motif.h"

#include <string.h>

enum { MOST_CARDS = 3 };

typedef struct showing {
    const gp_cover *cover;
    const gp_part *part;
    int count;
    int puzzles[MOST_CARDS]; /* the first is in front */
} showing;

/* How unlike a plain grid a shape looks. */
static int novelty_of(const gp_shape *shape)
{
    return (shape != GP_CLASSIC) + gp_shape_has_marks(shape);
}

/* The first puzzle of each shape, in the book's order; but of too many, the plainest give way. */
static void choose_puzzles(showing *shown)
{
    const gp_book_puzzle *all = shown->cover->book->puzzles;
    int *chosen = shown->puzzles;
    for (int i = 0; i < shown->cover->book->puzzle_count; i++) {
        bool is_new = true;
        int plainest = 0;
        for (int n = 0; n < shown->count; n++) {
            is_new &= all[chosen[n]].shape != all[i].shape;
            if (novelty_of(all[chosen[n]].shape) <= novelty_of(all[chosen[plainest]].shape))
                plainest = n;
        }
        if (is_new && shown->count < MOST_CARDS)
            chosen[shown->count++] = i;
        else if (is_new && novelty_of(all[i].shape) > novelty_of(all[chosen[plainest]].shape))
            chosen[plainest] = i;
    }
}

/* A cell's cage if the puzzle is all cages, and otherwise its box or region. */
static int group_of(const gp_rules *rules, int cell, bool by_cages)
{
    const gp_cell *at = &rules->cells[cell];
    return by_cages                                            ? at->cage
           : rules->houses[at->houses[0]].kind == GP_HOUSE_BOX ? at->houses[0]
                                                               : 0;
}

static bool are_neighbours(gp_position a, gp_position b)
{
    return abs(a.row - b.row) + abs(a.column - b.column) == 1;
}

/* Gives each group the first of `count` colours that no group beside it has; plain boxes come out
 * as a chequerboard. */
static void colour_groups(const gp_rules *rules, int count, int colours[GP_MAX_CELLS])
{
    bool by_cages = true;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        by_cages &= rules->cells[cell].cage >= 0;
        colours[cell] = -1;
    }
    for (int first = 0; first < rules->cell_count; first++) {
        if (colours[first] >= 0)
            continue;
        int group = group_of(rules, first, by_cages);
        unsigned taken = 0;
        for (int cell = first; cell < rules->cell_count; cell++)
            for (int other = 0;
                 other < rules->cell_count && group_of(rules, cell, by_cages) == group; other++)
                if (colours[other] >= 0 &&
                    are_neighbours(rules->cells[cell].position, rules->cells[other].position))
                    taken |= 1U << colours[other];
        int colour = __builtin_ctz(~taken) % count;
        for (int cell = first; cell < rules->cell_count; cell++)
            if (group_of(rules, cell, by_cages) == group)
                colours[cell] = colour;
    }
}

static void colour_cells(gp_canvas *canvas, const showing *shown, const gp_puzzle *puzzle,
                         const gp_grid_metrics *metrics)
{
    const gp_part *part = shown->part;
    const gp_rules *rules = gp_rules_acquire(puzzle);
    int colours[GP_MAX_CELLS];
    int clues = 0;
    for (int cell = 0; cell < rules->cell_count; cell++)
        clues += puzzle->digits[cell] > 0;
    /* Regions and cages say more of a puzzle than its clues do. */
    bool by_clues = part->clues.count > 0 && clues * 5 > rules->cell_count;
    const gp_paints *paints = by_clues || part->boxes.count == 0 ? &part->clues : &part->boxes;
    colour_groups(rules, MAX(paints->count, 1), colours);
    for (int cell = 0; cell < rules->cell_count && paints->count > 0; cell++) {
        int digit = puzzle->digits[cell];
        gp_paint paint = paints->items[by_clues ? digit % paints->count : colours[cell]];
        if (paint.role && (digit || !by_clues))
            gp_draw_fill(canvas, gp_metrics_cell(metrics, rules->cells[cell].position), 0,
                         gp_cover_colour(shown->cover, paint, GP_PAINT_PALE));
    }
    gp_rules_release(rules);
}

static gp_grid_style style_of(const showing *shown)
{
    const gp_cover *cover = shown->cover;
    gp_grid_style style = cover->book->grid;
    style.cell_line = 0.75;
    style.box_line = style.border_line = 2.2;
    style.least_line = 0.3;
    style.least_type = style.box_tint = style.region_tint = 0;
    style.digit_scale = 0.68;
    style.given_weight = shown->part->weight;
    style.line_colour = gp_cover_colour(cover, shown->part->colour, GP_PAINT_DEEP);
    style.given_colour = style.answer_colour =
        gp_cover_colour(cover, shown->part->second, GP_PAINT_DEEP);
    return style;
}

/* About the origin. A small card keeps the proportions of a large one. */
static void draw_card(gp_canvas *canvas, const showing *shown, int puzzle, double side)
{
    const gp_cover *cover = shown->cover;
    const gp_part *part = shown->part;
    double unit = side / 70;
    double radius = part->radius * unit;
    gp_box card = {-side / 2, -side / 2, side, side};
    if (part->shadow.role)
        gp_draw_fill(canvas, (gp_box){card.x + unit, card.y + 1.5 * unit, side, side}, radius,
                     gp_cover_colour(cover, part->shadow, GP_PAINT_DEEP));
    gp_draw_fill(canvas, card, radius,
                 part->fill.role ? gp_cover_colour(cover, part->fill, GP_PAINT_PALE) : GP_WHITE);
    if (part->frame.role && part->line > 0)
        gp_draw_frame(canvas,
                      &(gp_pen){.width = part->line * unit,
                                .colour = gp_cover_colour(cover, part->frame, GP_PAINT_DEEP)},
                      card, radius);
    gp_box square = gp_box_inset(card, MIN(part->pad.top * unit, side / 4));
    gp_point corner = {square.x, square.y};
    gp_book_look look;
    gp_book_look_up(cover->book, puzzle, &look);
    gp_grid_style style = style_of(shown);
    gp_grid_metrics metrics =
        gp_grid_measure(&style, look.view.puzzle->shape, corner, square.width, false);
    colour_cells(canvas, shown, look.view.puzzle, &metrics);
    gp_grid_draw(canvas, &style, &look.view, corner, square.width);
}

static void draw_cards(gp_canvas *canvas, const showing *shown, gp_box box)
{
    static const struct {
        gp_size share;               /* the most of the box that a card takes */
        gp_point places[MOST_CARDS]; /* in shares of the spare room */
        double degrees[MOST_CARDS];
    } fans[MOST_CARDS] = {
        {{1, 1}, {{0.5, 0.5}}, {0}},
        {{0.68, 0.82}, {{0, 1}, {1, 0}}, {-4, 6}},
        {{0.58, 0.7}, {{0.5, 1}, {0, 0}, {1, 0.04}}, {-1, -7, 7}},
    };
    const int fan = shown->count - 1;
    double turn = shown->count == 1 ? shown->part->turn * G_PI / 180 : 0;
    if (fan > 0) /* room for the turned corners */
        box = gp_box_inset(box, 0.03 * MIN(box.width, box.height));
    double side = MIN(box.width * fans[fan].share.width, box.height * fans[fan].share.height);
    cairo_t *cairo = gp_canvas_cairo(canvas);
    for (int i = fan; i >= 0; i--) {
        cairo_save(cairo);
        cairo_translate(cairo, box.x + side / 2 + (box.width - side) * fans[fan].places[i].x,
                        box.y + side / 2 + (box.height - side) * fans[fan].places[i].y);
        cairo_rotate(cairo, turn + fans[fan].degrees[i] * G_PI / 180);
        draw_card(canvas, shown, shown->puzzles[i], side);
        cairo_restore(cairo);
    }
}

/* Tiles can show only the digits of a small grid with plain boxes. */
static bool suits_tiles(const showing *shown)
{
    gp_book_look look;
    gp_book_look_up(shown->cover->book, shown->puzzles[0], &look);
    const gp_shape *shape = look.view.puzzle->shape;
    return shown->count == 1 &&
           g_regex_match_simple("^(classic|[0-9]x[0-9])$", shape->name, 0, 0) &&
           g_str_equal(gp_symbol_text(&look.symbols, 1).text, "1");
}

static void draw_clue(const gp_cover *cover, gp_canvas *canvas, gp_box tile, int digit, bool lit)
{
    const gp_colour *colours = cover->palette.colours;
    gp_text_style style = {
        0.64 * tile.width, GP_WEIGHT_BOLD,
        GP_FACE_DIGITS,    .align = GP_ALIGN_CENTRE,
        .leading = 1,      .colour = colours[lit ? GP_PAINT_ON_ACCENT : GP_PAINT_DEEP]};
    gp_draw_fill(canvas, tile, tile.width / 7, lit ? colours[GP_PAINT_ACCENT] : GP_WHITE);
    gp_text_draw(canvas, &style, gp_number_text(digit, 0).text, gp_box_centre(tile).x,
                 gp_box_centre(tile).y - style.size / 2, 0);
}

/* A puzzle askew in a field of empty tiles, which runs off the page below it and to its sides. Its
 * last corner is left empty for a badge. */
static void draw_tiles(gp_canvas *canvas, const showing *shown, gp_box box)
{
    const gp_cover *cover = shown->cover;
    bool with_clues = suits_tiles(shown);
    bool has_badge = gp_design_part(cover->design, "badge") && !gp_cover_leaves_out(cover, "badge");
    gp_motif motif = with_clues ? gp_motif_of(cover->book) : (gp_motif){9, 3, 3, {{0}}};
    double side = MIN(box.width, box.height);
    gp_box square = {-side / 2, -side / 2, side, side};
    int beyond = (int)ceil(motif.side * MIN(cover->front.width / side, 8) / 2);
    cairo_t *cairo = gp_canvas_cairo(canvas);
    cairo_save(cairo);
    cairo_translate(cairo, gp_box_centre(box).x, gp_box_centre(box).y);
    cairo_rotate(cairo, shown->part->turn * G_PI / 180);
    for (int row = 0; row < motif.side + beyond; row++) {
        for (int column = -row - 1; column < motif.side + beyond; column++) {
            gp_box tile = gp_motif_tile(&motif, square, row, column);
            bool inside = with_clues && row < motif.side && column >= 0 && column < motif.side;
            bool under_badge = has_badge && 3 * MIN(row, column) >= 2 * motif.side;
            if (inside && motif.digits[row][column] && !under_badge)
                draw_clue(cover, canvas, tile, motif.digits[row][column],
                          (row / motif.box_height + column / motif.box_width) % 2);
            else
                gp_draw_fill(canvas, tile, tile.width / 7,
                             cover->palette.colours[inside ? GP_PAINT_LIGHTER : GP_PAINT_DARKER]);
        }
    }
    cairo_restore(cairo);
    if (!with_clues)
        draw_cards(canvas, shown,
                   (gp_box){box.x + 0.08 * box.width, box.y, 0.84 * box.width, 0.96 * box.height});
}

/* The digits are part of a picture, and so are outlines, which may be small or covered. */
static void paint(gp_canvas *canvas, gp_box box, const void *subject)
{
    const showing *shown = subject;
    if (MIN(box.width, box.height) < 1)
        return;
    gp_canvas_set_outlining(canvas, true);
    (shown->part->puzzle == GP_SHOWS_TILES ? draw_tiles : draw_cards)(canvas, shown, box);
    gp_canvas_set_outlining(canvas, false);
}

/* The part's dress and turn go on each card. */
void gp_cover_add_puzzles(gp_item *parent, const gp_cover *cover, const gp_part *part,
                          const gp_item_options *options)
{
    showing shown = {.cover = cover, .part = part};
    choose_puzzles(&shown);
    gp_add_figure(parent, (&(gp_figure){paint, &shown, .subject_size = sizeof shown}),
                  .width = options->width, .height = options->height, .flex = options->flex,
                  .across = options->across, .down = options->down, .before = options->before);
}
