/* Pictures of a book as if it were printed. Their canvases have a pixel to a point. */
#include "render/book/pages.h"
#include "render/cover/cover.h"
#include "render/shop/listing.h"

static gp_picture *picture_of(GBytes *png, gp_error *error)
{
    g_autoptr(GBytes) owned = png;
    return owned ? gp_picture_new(owned, "a page", error) : NULL;
}

static gp_canvas *new_backdrop(gp_fonts *fonts, gp_size size, gp_colour colour, gp_error *error)
{
    gp_output output = {.medium = GP_MEDIUM_PNG, .dpi = GP_INCH, .pixels = GP_PIXELS_COLOUR};
    gp_canvas *canvas = gp_canvas_new(&output, fonts, size, error);
    if (canvas)
        gp_draw_fill(canvas, (gp_box){0, 0, size.width, size.height}, 0, colour);
    return canvas;
}

/* Blurs the current path into a shadow, and clears it. */
static void cast_shadow(cairo_t *cairo, double reach)
{
    enum { LAYERS = 24 };
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_source_rgba(cairo, 0, 0, 0, 0.012);
    for (int layer = 1; layer <= LAYERS; layer++) {
        cairo_set_line_width(cairo, 2 * reach * pow((double)layer / LAYERS, 1.6));
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

/* Darkens a box, most at `from` and not at all at `to`. */
static void shade(cairo_t *cairo, gp_box box, double from, double to, double darkness)
{
    cairo_pattern_t *fade = cairo_pattern_create_linear(from, 0, to, 0);
    cairo_pattern_add_color_stop_rgba(fade, 0, 0, 0, 0, darkness);
    cairo_pattern_add_color_stop_rgba(fade, 0.3, 0, 0, 0, darkness / 3);
    cairo_pattern_add_color_stop_rgba(fade, 1, 0, 0, 0, 0);
    cairo_set_source(cairo, fade);
    cairo_pattern_destroy(fade);
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_fill(cairo);
}

GBytes *gp_listing_spread(const gp_plan *plan, int left_page, gp_error *error)
{
    enum { LONGER_SIDE = 1300, BORDER = 100 };
    const gp_book *book = plan->book;
    double scale = LONGER_SIDE / MAX(book->trim.width, book->trim.height);
    gp_size page = {round(scale * book->trim.width), round(scale * book->trim.height)};
    gp_output output = {
        .medium = GP_MEDIUM_PNG, .dpi = scale * GP_INCH, .pixels = GP_PIXELS_COLOUR};
    g_autoptr(gp_picture) left = picture_of(gp_page_make(plan, left_page, &output, error), error);
    g_autoptr(gp_picture) right =
        left ? picture_of(gp_page_make(plan, left_page + 1, &output, error), error) : NULL;
    gp_size size = {2 * (page.width + BORDER), page.height + 2 * BORDER};
    g_autoptr(gp_canvas) canvas =
        right ? new_backdrop(book->fonts, size, gp_tint(0.09), error) : NULL;
    if (!canvas)
        return NULL;
    cairo_t *cairo = gp_canvas_cairo(canvas);
    cairo_rectangle(cairo, BORDER + 6, BORDER + 12, 2 * page.width - 12, page.height - 12);
    cast_shadow(cairo, 44);
    for (int side = 0; side < 2; side++) {
        gp_box box = {BORDER + side * page.width, BORDER, page.width, page.height};
        gp_picture_draw(canvas, side ? right : left, box, GP_FIT_STRETCH);
        shade(cairo, box, size.width / 2, size.width / 2 + (side ? 55 : -75), side ? 0.16 : 0.24);
    }
    return gp_canvas_finish(canvas, error);
}

/* An upright side of the book, seen at an angle. Its heights shrink with distance. */
typedef struct side {
    double left, right;
    double left_height, right_height;
    double from, to; /* shares of the picture's width */
} side;

enum { MOCKUP_SIDE = 1600, HORIZON = 790 };

/* Cairo has no perspective, so each column of pixels is drawn at its own height. */
static void draw_side(gp_canvas *canvas, const gp_picture *picture, const side *seen,
                      double darkness)
{
    cairo_t *cairo = gp_canvas_cairo(canvas);
    for (int x = (int)seen->left; x < seen->right; x++) {
        double along = (x + 0.5 - seen->left) / (seen->right - seen->left);
        double height = seen->left_height + along * (seen->right_height - seen->left_height);
        double share = seen->from + (seen->to - seen->from) * along * seen->right_height / height;
        double width = (seen->right - seen->left) / (seen->to - seen->from) * height * height /
                       (seen->left_height * seen->right_height);
        gp_box column = {x, HORIZON - height / 2, 1, height};
        cairo_save(cairo);
        cairo_rectangle(cairo, x, 0, 1, MOCKUP_SIDE);
        cairo_clip(cairo);
        gp_picture_draw(canvas, picture, (gp_box){x + 0.5 - share * width, column.y, width, height},
                        GP_FIT_STRETCH);
        cairo_set_source_rgba(cairo, 0, 0, 0,
                              darkness + 0.14 * exp(-(x - seen->left) / 9) + 0.05 * along);
        cairo_rectangle(cairo, column.x, column.y, 1, height);
        cairo_fill(cairo);
        cairo_restore(cairo);
    }
}

GBytes *gp_listing_mockup(const gp_cover *cover, gp_error *error)
{
    static const double longer_side = 1280, turn = 24 * G_PI / 180, distance = 5200;
    double fold = gp_cover_bled_front(cover).x;
    double whole = cover->front.x + cover->front.width - cover->back.x;
    gp_size front = {cover->wraps ? whole - (fold - cover->back.x) : whole, cover->front.height};
    double scale = longer_side / MAX(front.width + cover->spine.width, front.height);
    g_autoptr(gp_picture) picture =
        picture_of(gp_cover_view(cover, false, scale * GP_INCH, error), error);
    g_autoptr(gp_canvas) canvas =
        picture ? new_backdrop(cover->fonts, (gp_size){MOCKUP_SIDE, MOCKUP_SIDE}, GP_WHITE, error)
                : NULL;
    if (!canvas)
        return NULL;
    double height = scale * front.height, wide = scale * front.width,
           thick = scale * cover->spine.width;
    double far = distance / (distance + wide * sin(turn)),
           behind = distance / (distance + thick * cos(turn));
    double across = round(wide * cos(turn) * far), aside = round(thick * sin(turn) * 1.3);
    double corner = round((MOCKUP_SIDE - across + aside) / 2);
    double crease = 1 - front.width / whole;
    side face = {corner, corner + across, height, height * far, crease, 1};
    side spine = {
        corner - aside, corner, height * behind, height, crease - cover->spine.width / whole,
        crease};
    cairo_t *cairo = gp_canvas_cairo(canvas);
    cairo_move_to(cairo, spine.left + 10, HORIZON + spine.left_height / 2 - 12);
    cairo_line_to(cairo, corner + 6, HORIZON + height / 2 - 4);
    cairo_line_to(cairo, face.right - 8, HORIZON + face.right_height / 2 - 4);
    cairo_line_to(cairo, face.right - 44, HORIZON - face.right_height / 2 + 70);
    cast_shadow(cairo, 56);
    draw_side(canvas, picture, &spine, 0.16);
    draw_side(canvas, picture, &face, 0);
    return gp_canvas_finish(canvas, error);
}
