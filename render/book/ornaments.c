#include "render/book/ornaments.h"

#include "draw/proof_mark.h"
#include "grid/rules.h"
#include "render/book/prose.h"

#include <math.h>

enum { PIP_COUNT = GP_GRADE_EXTREME + 1, MOTIF_SIDE = 9 };

static const double PIP_STEP = 1.22;
static const double PIP_SIZE = 0.8; /* of the size that is asked for */

void gp_draw_rule(gp_canvas *canvas, const gp_pen *pen, gp_point from, double width)
{
    gp_draw_line(canvas, pen, from, (gp_point){from.x + width, from.y});
}

void gp_draw_bar(gp_canvas *canvas, gp_point corner, double width)
{
    gp_draw_fill(canvas, (gp_box){corner.x, corner.y, width, GP_BAR_HEIGHT}, 0, GP_BLACK);
}

double gp_pips_width(double size)
{
    return size * PIP_SIZE * (PIP_STEP * (PIP_COUNT - 1) + 1);
}

void gp_draw_coloured_pips(gp_canvas *canvas, gp_point at, double size, gp_grade grade,
                           gp_colour filled, gp_colour empty)
{
    double side = size * PIP_SIZE;
    for (int i = 0; i < PIP_COUNT; i++)
        gp_draw_fill(canvas, (gp_box){at.x + i * side * PIP_STEP, at.y - side, side, side},
                     side / 6, i <= (int)grade ? filled : empty);
}

void gp_draw_pips(const gp_book *book, gp_canvas *canvas, gp_point at, double size, gp_grade grade)
{
    static const double empty_ink = 0.2;
    gp_draw_coloured_pips(canvas, at, size, grade, GP_BLACK,
                          gp_tint(MAX(empty_ink, 1 - book->tint.red)));
}

void gp_draw_writing_lines(const gp_book *book, gp_canvas *canvas, gp_box box)
{
    double step = book->em + 13;
    for (int line = (int)(box.height / step) - 1; line >= 0; line--)
        gp_draw_rule(canvas, &book->faint_rule, (gp_point){box.x, box.y + box.height - line * step},
                     box.width);
}

void gp_book_link(const gp_book *book, gp_canvas *canvas, gp_box box, int page)
{
    if (gp_template_boolean(book->template, "page.links"))
        gp_canvas_link_page(canvas, box, page);
}

void gp_book_mark_proof(const gp_book *book, gp_canvas *canvas, gp_box box)
{
    if (!book->proof)
        return;
    cairo_t *cairo = gp_canvas_cairo(canvas);
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    gp_draw_proof_mark(canvas, (gp_size){box.width, box.height});
    cairo_restore(cairo);
}

void gp_draw_centred(gp_canvas *canvas, gp_text_style style, const char *text, gp_box box)
{
    style.align = GP_ALIGN_CENTRE;
    style.leading = 1;
    gp_text_draw(canvas, &style, text, box.x + box.width / 2, box.y + (box.height - style.size) / 2,
                 0);
}

static bool divides_a_word(gp_fonts *fonts, const gp_text_style *style, const char *text,
                           double width)
{
    int lines = gp_text_measure(fonts, style, text, width).lines;
    for (int line = 1; line < lines; line++)
        if (gp_is_inside_word(text, text + gp_text_split(fonts, style, text, width, line)))
            return true;
    return false;
}

/* A heading gives up some of its size if that keeps its words whole. */
static double size_for_whole_words(gp_fonts *fonts, gp_text_style style, const char *text,
                                   double width, double least)
{
    static const double least_share = 0.55;
    static const double step = 0.98;
    double full = style.size;
    while (style.size >= MAX(least, least_share * full)) {
        if (!divides_a_word(fonts, &style, text, width))
            return style.size;
        style.size *= step;
    }
    return full;
}

gp_text_style gp_fitted(gp_canvas *canvas, gp_text_style style, const char *text, gp_size room,
                        double least, const char *key)
{
    gp_fonts *fonts = gp_canvas_fonts(canvas);
    style.size = MAX(style.size, least);
    double size = *text ? gp_text_fit(fonts, &style, text, room, least) : style.size;
    style.size = size > 0 ? size : least;
    if (style.face == GP_FACE_HEADING)
        style.size = size_for_whole_words(fonts, style, text, room.width, least);
    /* A word too long for a line may still be cut. */
    if (size == 0 && gp_text_measure(fonts, &style, text, room.width).height > room.height) {
        gp_error error;
        gp_error_set(&error, GP_ERROR_FAILED,
                     "%s does not fit in its place even at %spt: shorten it", key,
                     gp_number_text(least, 1).text);
        gp_canvas_fail(canvas, &error);
    }
    return style;
}

char *gp_one_line(gp_fonts *fonts, const gp_text_style *style, const char *text, double width)
{
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n", ' ');
    if (gp_text_measure(fonts, style, line, 0).width <= width)
        return g_steal_pointer(&line);
    line[gp_text_split(fonts, style, line, MAX(1, width - style->size), 1)] = '\0';
    return g_strconcat(g_strchomp(line), "…", NULL);
}

/* Best is a plain 9x9 grid, and then whatever comes nearest to one. */
static const gp_record *motif_puzzle(const gp_book *book)
{
    const gp_book_puzzle *best = book->puzzles;
    for (int i = 1; i < book->puzzle_count && best->shape != GP_CLASSIC; i++) {
        const gp_shape *shape = book->puzzles[i].shape;
        if (shape == GP_CLASSIC ||
            abs(shape->digits - MOTIF_SIDE) < abs(best->shape->digits - MOTIF_SIDE))
            best = &book->puzzles[i];
    }
    return best->record;
}

gp_motif gp_motif_of(const gp_book *book)
{
    const gp_record *record = motif_puzzle(book);
    const gp_shape *shape = record->puzzle.shape;
    const gp_rules *rules = gp_rules_of_shape(shape);
    gp_motif motif = {.side = MIN(MOTIF_SIDE, shape->digits),
                      .box_width = shape->box_width,
                      .box_height = shape->box_height};
    for (int row = 0; row < motif.side; row++) {
        for (int column = 0; column < motif.side; column++) {
            int cell = rules->cell_at[row][column];
            /* A killer has no clues, so it shows a third of its digits, a step out of place. */
            int digit = record->solution[cell];
            bool shown = (digit + row * column) % 3 == 0;
            motif.digits[row][column] = shape->has_cages ? shown * (digit % shape->digits + 1)
                                                         : record->puzzle.digits[cell];
        }
    }
    return motif;
}

/* Boxes are set apart by a wider gap. */
static double tile_start(int index, int box, int side, double *pitch, double length)
{
    static const double gap = 0.08;
    static const double box_gap = 0.16;
    int boxes = (side + box - 1) / box;
    *pitch = length / (side - gap + (boxes - 1) * box_gap);
    double start = *pitch * (index + floor((double)index / box) * box_gap);
    *pitch *= 1 - gap;
    return start;
}

gp_box gp_motif_tile(const gp_motif *motif, gp_box square, int row, int column)
{
    gp_box tile;
    tile.x =
        square.x + tile_start(column, motif->box_width, motif->side, &tile.width, square.width);
    tile.y =
        square.y + tile_start(row, motif->box_height, motif->side, &tile.height, square.height);
    return tile;
}
