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
    double unit = gp_cover_unit(cover);
    cairo_matrix_t space;
    cairo_matrix_init_translate(&space, front.x + front.width / 2,
                                front.y + front.height - (MOTIF_REACH + MOTIF_FOOT) * unit);
    cairo_matrix_rotate(&space, TILT);
    return space;
}

static gp_point badge_centre(const gp_cover *cover)
{
    double inset = (BADGE_RADIUS + 6) * gp_cover_unit(cover);
    return (gp_point){cover->front.x + cover->front.width - inset,
                      cover->front.y + cover->front.height - inset};
}

static bool is_under_badge(const gp_cover *cover, const cairo_matrix_t *space, gp_box tile)
{
    gp_point centre = gp_box_centre(tile);
    gp_point badge = badge_centre(cover);
    cairo_matrix_transform_point(space, &centre.x, &centre.y);
    return hypot(centre.x - badge.x, centre.y - badge.y) <
           BADGE_RADIUS * gp_cover_unit(cover) + 0.5 * tile.width;
}

/* One of the book's own puzzles, askew in a field of empty tiles that runs off the page and steps
 * down over the spine, so that no edge lies on a fold. Only empty tiles come near the trim, where a
 * printer allows no text. */
static void draw_motif(const gp_cover *cover, gp_canvas *canvas)
{
    gp_motif motif = gp_motif_of(cover->book);
    double side = MOTIF_SIDE * gp_cover_unit(cover);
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

static void draw_badge(const gp_cover *cover, gp_canvas *canvas)
{
    const gp_book *book = cover->book;
    gp_point centre = badge_centre(cover);
    double radius = BADGE_RADIUS * gp_cover_unit(cover);
    gp_box disc = {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
    gp_box ring = gp_box_inset(disc, -0.09 * radius);
    gp_draw_fill(canvas, ring, ring.width / 2, cover->palette.ground);
    gp_draw_fill(canvas, disc, radius, cover->palette.accent);
    gp_label count = gp_number_text(book->puzzle_count, 0);
    const char *word =
        gp_book_text(book, book->puzzle_count == 1 ? "cover.puzzle" : "cover.puzzles");
    gp_text_style style = {.size = 0.82 * radius,
                           .weight = GP_WEIGHT_BLACK,
                           .leading = 1,
                           .face = GP_FACE_HEADING,
                           .colour = cover->palette.on_accent};
    gp_draw_centred(canvas,
                    gp_fitted(canvas, style, count.text, (gp_size){1.6 * radius, style.size + 1},
                              cover->least_type, "the number of puzzles"),
                    count.text,
                    (gp_box){disc.x, centre.y - 0.6 * radius, disc.width, 0.9 * radius});
    style.size = 0.29 * radius;
    style.weight = GP_WEIGHT_BOLD;
    gp_draw_centred(canvas,
                    gp_fitted(canvas, style, word,
                              (gp_size){1.5 * radius, cover->least_type + style.size / 2},
                              cover->least_type, "wording.book.cover.puzzles"),
                    word, (gp_box){disc.x, centre.y + 0.25 * radius, disc.width, 0.36 * radius});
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

/* Buyers of large print look for those words. Returns the size of the tag, at the room's top
 * right. */
static gp_size draw_large_print_tag(const gp_cover *cover, gp_canvas *canvas, gp_box room)
{
    static const double large_print = 18;
    const gp_book *book = cover->book;
    const char *text = gp_book_text(book, "cover.large_print");
    if (book->type[GP_TYPE_TINY].size < large_print || !*text)
        return (gp_size){0};
    double unit = gp_cover_unit(cover);
    gp_text_style style = gp_fitted(
        canvas,
        (gp_text_style){
            .size = 4 * unit, .weight = 800, .leading = 1, .colour = cover->palette.on_accent},
        text, (gp_size){room.width / 2, 4.5 * unit}, cover->least_type,
        "wording.book.cover.large_print");
    double width = gp_text_measure(book->fonts, &style, text, 0).width + 5 * unit;
    gp_box tag = {room.x + room.width - width, room.y - unit, width, 6.6 * unit};
    gp_draw_fill(canvas, tag, unit, cover->palette.accent);
    gp_draw_centred(canvas, style, text, tag);
    return (gp_size){tag.width + 2 * unit, tag.height - unit};
}

/* The author at the top of the room; under that the title, as large as it will go, and the
 * subtitle, which the grades stand in for. */
static void draw_lettering(const gp_cover *cover, gp_canvas *canvas, gp_box room)
{
    const gp_book *book = cover->book;
    double unit = gp_cover_unit(cover);
    g_autofree char *subtitle = *book->subtitle ? g_strdup(book->subtitle) : grade_span(book);
    gp_size tag = draw_large_print_tag(cover, canvas, room);
    gp_size byline = {room.width - tag.width, 7 * unit};
    gp_text_style author = gp_fitted(canvas,
                                     (gp_text_style){.size = 3.6 * unit,
                                                     .weight = GP_WEIGHT_SEMIBOLD,
                                                     .tracking = 0.02,
                                                     .colour = cover->palette.text},
                                     book->author, byline, cover->least_type, "book.author");
    double above = gp_text_draw(canvas, &author, book->author, room.x, room.y, byline.width).height;
    above = MAX(above, tag.height);
    above += above > 0 ? unit : 0;

    gp_text_style second =
        gp_fitted(canvas,
                  (gp_text_style){.size = 5.6 * unit,
                                  .weight = GP_WEIGHT_BOLD,
                                  .face = GP_FACE_HEADING,
                                  .leading = 1.18,
                                  .colour = cover->palette.accent},
                  subtitle, (gp_size){room.width, 13.5 * unit}, cover->least_type, "book.subtitle");
    double below = gp_text_measure(book->fonts, &second, subtitle, room.width).height + 1.5 * unit;
    gp_size space = {room.width, room.height - above - below};
    gp_text_style title = gp_fitted(canvas,
                                    (gp_text_style){.size = 25 * unit,
                                                    .weight = GP_WEIGHT_BLACK,
                                                    .face = GP_FACE_HEADING,
                                                    .leading = 1.02,
                                                    .colour = cover->palette.text},
                                    book->title, space, cover->least_type, "book.title");
    double height = gp_text_measure(book->fonts, &title, book->title, room.width).height;
    double top = room.y + above + 0.4 * (space.height - height);
    gp_text_draw(canvas, &title, book->title, room.x, top, room.width);
    gp_text_draw(canvas, &second, subtitle, room.x, top + height + 1.5 * unit, room.width);
}

void gp_cover_draw_front(const gp_cover *cover, gp_canvas *canvas)
{
    gp_box front = cover->front;
    double unit = gp_cover_unit(cover);
    gp_box room = gp_box_inset(front, MARGIN * unit);
    room.height = front.height - (MARGIN + 2 * MOTIF_REACH + MOTIF_FOOT + 1) * unit;
    if (!cover->picture) {
        draw_motif(cover, canvas);
        draw_badge(cover, canvas);
        draw_lettering(cover, canvas, room);
    } else {
        gp_draw_fill(canvas, gp_cover_picture_box(cover), 0, GP_WHITE);
        gp_picture_draw(canvas, cover->picture, gp_cover_picture_box(cover), GP_FIT_FILL);
        if (GP_SETTINGS(cover->book->template, gp_cover_settings)->title_on_picture) {
            gp_box band = gp_cover_bled_front(cover);
            room.height = 36 * unit;
            band.height = room.y + room.height + 5 * unit;
            gp_draw_fill(canvas, band, 0, cover->palette.ground);
            draw_lettering(cover, canvas, room);
        }
    }
    gp_book_mark_proof(cover->book, canvas, gp_cover_proof_box(cover, front));
}
