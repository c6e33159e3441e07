#include "render/book/motif.h"
#include "render/book/ornaments.h"
#include "render/cover/panels.h"

#include <math.h>

static const double TILT = -8 * G_PI / 180;

/* Lengths below are in the cover's units. */
static const double MARGIN = 9;
static const double MOTIF_SIDE = 73;
static const double MOTIF_REACH = 41.2; /* from its middle to its top, once it is tilted */
static const double MOTIF_FOOT = 8;
static const double BADGE_RADIUS = 13;
static const double BAND_LETTERING = 36;

static void draw_clue(const gp_cover *cover, gp_canvas *canvas, gp_box tile, int digit, bool lit)
{
    const gp_palette *palette = &cover->palette;
    gp_text_style style = {.size = MAX(cover->least_type, 0.64 * tile.width),
                           .weight = GP_WEIGHT_BOLD,
                           .face = GP_FACE_DIGITS,
                           .colour = lit ? palette->on_accent : palette->on_white};
    gp_draw_fill(canvas, tile, tile.width / 7, lit ? palette->accent : GP_WHITE);
    gp_draw_centred(canvas, style, gp_number_text(digit, 0).text, tile);
}

/* The motif's own space: its middle is the origin, and its rows are level. */
static cairo_matrix_t motif_space(const gp_cover *cover)
{
    gp_box front = cover->front;
    double unit = cover->unit;
    cairo_matrix_t space;
    cairo_matrix_init_translate(&space, front.x + front.width / 2,
                                front.y + front.height - (MOTIF_REACH + MOTIF_FOOT) * unit);
    cairo_matrix_rotate(&space, TILT);
    return space;
}

static gp_point badge_centre(const gp_cover *cover)
{
    double inset = (BADGE_RADIUS + 6) * cover->unit;
    return (gp_point){cover->front.x + cover->front.width - inset,
                      cover->front.y + cover->front.height - inset};
}

static bool is_under_badge(const gp_cover *cover, const cairo_matrix_t *space, gp_box tile)
{
    gp_point centre = gp_box_centre(tile);
    gp_point badge = badge_centre(cover);
    cairo_matrix_transform_point(space, &centre.x, &centre.y);
    return hypot(centre.x - badge.x, centre.y - badge.y) <
           BADGE_RADIUS * cover->unit + 0.5 * tile.width;
}

/* One of the book's own puzzles, askew in a field of empty tiles that runs off the page and steps
 * down over the spine, so that no edge lies on a fold. Only empty tiles come near the trim, where a
 * printer allows no text. */
static void paint_motif(gp_canvas *canvas, G_GNUC_UNUSED gp_box front, const void *subject)
{
    const gp_cover *cover = subject;
    gp_motif motif = gp_motif_of(cover->book);
    double side = MOTIF_SIDE * cover->unit;
    gp_box square = {-side / 2, -side / 2, side, side};
    int beyond = (int)ceil(motif.side * cover->front.width / side / 2);
    cairo_matrix_t space = motif_space(cover);
    cairo_t *cairo = gp_canvas_cairo(canvas);
    cairo_save(cairo);
    cairo_transform(cairo, &space);
    for (int row = 0; row < motif.side + beyond; row++) {
        for (int column = -row - 1; column < motif.side + beyond; column++) {
            gp_box tile = gp_motif_tile(&motif, square, row, column);
            bool inside = row < motif.side && column >= 0 && column < motif.side;
            bool lit = (row / motif.box_height + column / motif.box_width) % 2;
            if (inside && motif.digits[row][column] && !is_under_badge(cover, &space, tile))
                draw_clue(cover, canvas, tile, motif.digits[row][column], lit);
            else
                gp_draw_fill(canvas, tile, tile.width / 7,
                             inside ? cover->palette.near : cover->palette.far);
        }
    }
    cairo_restore(cairo);
}

static void add_badge(gp_item *front, const gp_cover *cover)
{
    const gp_book *book = cover->book;
    double radius = BADGE_RADIUS * cover->unit;
    double ring = 0.09 * radius, inset = 6 * cover->unit - ring;
    gp_item *outer = gp_add_overlay(front, .width = 2 * (radius + ring), .across = 1, .down = 1,
                                    .shift = {-inset, -inset}, .pad = gp_edges_all(ring),
                                    .fill = &cover->palette.ground, .radius = radius + ring);
    gp_item *disc = gp_add_column(outer, .height = 2 * radius, .fill = &cover->palette.accent,
                                  .radius = radius, .pad.top = 0.4 * radius);
    gp_text_style style = {.size = 0.82 * radius,
                           .weight = GP_WEIGHT_BLACK,
                           .leading = 1,
                           .align = GP_ALIGN_CENTRE,
                           .face = GP_FACE_HEADING,
                           .colour = cover->palette.on_accent};
    gp_add_fitted(gp_add_overlay(disc, .height = 0.9 * radius), &style,
                  gp_number_text(book->puzzle_count, 0).text, "the number of puzzles",
                  .width = 1.6 * radius, .across = 0.5, .down = 0.5, .one_line = true,
                  .least_size = cover->least_type);
    style.size = 0.29 * radius;
    style.weight = GP_WEIGHT_BOLD;
    gp_add_fitted(gp_add_overlay(disc, .height = 0.66 * radius, .shift.y = -0.2 * radius), &style,
                  gp_book_text(book, book->puzzle_count == 1 ? "cover.puzzle" : "cover.puzzles"),
                  "wording.book.cover.puzzles", .width = 1.5 * radius,
                  .most_height = cover->least_type + style.size / 2, .across = 0.5, .down = 0.5,
                  .one_line = true, .least_size = cover->least_type);
}

/* "Easy", or "Easy to Hard". */
static char *grade_span(const gp_book *book)
{
    gp_range grades = gp_book_grades(book, 0, book->puzzle_count);
    const char *least = gp_wording_grade(book->wording, grades.least);
    if (grades.least == grades.most)
        return g_strdup(least);
    return gp_wording_fill(book->wording, "book.cover.grades", "least", least, "most",
                           gp_wording_grade(book->wording, grades.most), NULL);
}

/* Buyers of large print look for those words. */
static void add_large_print_tag(gp_item *row, const gp_cover *cover)
{
    static const double large_print = 18;
    const char *text = gp_book_text(cover->book, "cover.large_print");
    double unit = cover->unit;
    if (cover->book->type[GP_TYPE_TINY].size < large_print || !*text)
        return;
    gp_text_style style = {
        .size = 4 * unit, .weight = 800, .leading = 1, .colour = cover->palette.on_accent};
    gp_add_fitted(row, &style, text, "wording.book.cover.large_print", .one_line = true,
                  .least_size = cover->least_type, .most_width = 46 * unit, .shift.y = -unit,
                  .pad = {1.3 * unit, 2.5 * unit, 1.3 * unit, 2.5 * unit},
                  .fill = &cover->palette.accent, .radius = unit);
}

/* The author at the top; under that the title, as large as it will go, and the subtitle, which the
 * grades stand in for. */
static void add_lettering(gp_item *front, const gp_cover *cover, double height)
{
    const gp_book *book = cover->book;
    const gp_palette *palette = &cover->palette;
    double unit = cover->unit, margin = MARGIN * unit;
    gp_text_style author = {.size = 3.6 * unit,
                            .weight = GP_WEIGHT_SEMIBOLD,
                            .tracking = 0.02,
                            .colour = palette->text};
    gp_text_style title = {25 * unit, GP_WEIGHT_BLACK, GP_FACE_HEADING, .leading = 1.02,
                           .colour = palette->text};
    gp_text_style second = {5.6 * unit, GP_WEIGHT_BOLD, GP_FACE_HEADING, .leading = 1.18,
                            .colour = palette->accent};
    g_autofree char *subtitle = *book->subtitle ? g_strdup(book->subtitle) : grade_span(book);
    gp_item *column =
        gp_add_column(front, .height = margin + height, .pad = {margin, margin, 0, margin});
    gp_item *byline = gp_add_row(column, 0);
    gp_add_fitted(byline, &author, book->author, "book.author", .flex = 1, .pad.bottom = unit,
                  .most_height = 8 * unit, .least_size = cover->least_type, .after = 2 * unit);
    if (!*book->author)
        gp_add_space(byline, 0, 1);
    add_large_print_tag(byline, cover);
    gp_add_space(column, 0, 0.4);
    gp_add_fitted(column, &title, book->title, "book.title", .flex = 1,
                  .least_size = cover->least_type);
    gp_add_fitted(column, &second, subtitle, "book.subtitle", .most_height = 13.5 * unit,
                  .before = 1.5 * unit, .least_size = cover->least_type);
    gp_add_space(column, 0, 0.6);
}

static void paint_picture(gp_canvas *canvas, gp_box front, const void *subject)
{
    const gp_cover *cover = subject;
    gp_draw_fill(canvas, gp_cover_picture_box(cover), 0, GP_WHITE);
    gp_picture_draw(canvas, cover->picture, gp_cover_picture_box(cover), GP_FIT_FILL);
    gp_box band = gp_cover_bled_front(cover);
    band.height = front.y + (MARGIN + BAND_LETTERING + 5) * cover->unit;
    if (cover->settings->title_on_picture)
        gp_draw_fill(canvas, band, 0, cover->palette.ground);
}

gp_item *gp_cover_front(const gp_cover *cover)
{
    gp_item *front = gp_overlay_new(cover->book->fonts, .fills = true);
    gp_figure art = {cover->picture ? paint_picture : paint_motif, .subject = cover};
    gp_add_figure(front, &art, .fills = true);
    if (!cover->picture) {
        double below = MARGIN + 2 * MOTIF_REACH + MOTIF_FOOT + 1;
        add_badge(front, cover);
        add_lettering(front, cover, cover->front.height - below * cover->unit);
    } else if (cover->settings->title_on_picture) {
        add_lettering(front, cover, BAND_LETTERING * cover->unit);
    }
    return front;
}
