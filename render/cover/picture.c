/* A user's picture as the cover, and lettering that reads on it. */
#include "files/raster.h"
#include "render/book/ornaments.h"
#include "render/cover/panels.h"
#include "render/cover/parts.h"

static void draw_art(const gp_cover *cover, gp_canvas *canvas)
{
    gp_box box = gp_cover_picture_box(cover);
    gp_draw_fill(canvas, box, 0, GP_WHITE);
    gp_canvas_set_ground(canvas, GP_WHITE);
    gp_picture_draw(canvas, cover->picture, box, GP_FIT_FILL);
    gp_canvas_set_ground(canvas, cover->palette.colours[GP_PAINT_GROUND]);
}

/* The share of the picture within a box on which each of two colours can be read. */
static void weigh(const gp_cover *cover, gp_box box, const gp_colour colours[2], double shares[2])
{
    gp_output output = {.medium = GP_MEDIUM_PNG, .dpi = 16, .pixels = GP_PIXELS_COLOUR};
    gp_error drawn_again;
    g_autoptr(gp_canvas) canvas =
        gp_canvas_new(&output, cover->fonts, (gp_size){box.width, box.height}, &drawn_again);
    if (!canvas)
        return;
    cairo_translate(gp_canvas_cairo(canvas), -box.x, -box.y);
    draw_art(cover, canvas);
    g_autoptr(GBytes) png = gp_canvas_finish(canvas, &drawn_again);
    g_auto(gp_raster) raster = {.most_megapixels = 1};
    if (!png || !gp_raster_read_png(&raster, png, &drawn_again))
        return;
    int width = cairo_image_surface_get_width(raster.surface);
    int height = cairo_image_surface_get_height(raster.surface);
    for (int at = 0; at < width * height; at++) {
        uint32_t pixel = gp_raster_row(&raster, at / width)[at % width];
        gp_colour under = {.red = (pixel >> 16 & 255) / 255.0,
                           .green = (pixel >> 8 & 255) / 255.0,
                           .blue = (pixel & 255) / 255.0};
        for (int i = 0; i < 2; i++)
            shares[i] += gp_colours_contrast(colours[i], under) / (double)(width * height);
    }
}

/* White or dark, whichever reads on more of the picture there, with a halo of the other unless it
 * reads on nearly all. */
static gp_part inked_for(const gp_cover *cover, gp_box box)
{
    static const double nearly_all = 0.96, halo = 0.045;
    const gp_cover_settings *settings = cover->settings;
    gp_part part = {
        .align = GP_ALIGN_CENTRE, .leading = 1.15, .weight = GP_WEIGHT_BOLD, .across = 0.5};
    bool is_given = gp_is_set(cover->book->template, &settings->title_colour);
    gp_colour colours[] = {is_given ? settings->title_colour : GP_WHITE,
                           cover->palette.colours[GP_PAINT_DEEP]};
    if (settings->title_band) {
        part.colour = (gp_paint){is_given ? GP_PAINT_OWN : GP_PAINT_TEXT, colours[0]};
        return part;
    }
    if (!gp_colours_contrast(colours[0], colours[1]))
        colours[1] = gp_colours_contrast(colours[0], GP_WHITE) ? GP_WHITE : GP_BLACK;
    double shares[2] = {0};
    weigh(cover, box, colours, shares);
    int best = !is_given && shares[0] < nearly_all && shares[1] >= nearly_all;
    part.colour = (gp_paint){GP_PAINT_OWN, colours[best]};
    part.shadow = (gp_paint){GP_PAINT_OWN, colours[!best]};
    part.halo = shares[best] < nearly_all ? halo : 0;
    return part;
}

static void add_small(gp_item *column, const gp_cover *cover, gp_part part, const char *text,
                      double size)
{
    part.text = text;
    part.size = size;
    part.height = 2.4 * size;
    part.halo *= 2;
    gp_cover_add_words(column, cover, &part);
}

/* The title keeps the type of the design's own. */
static gp_item *new_title(const gp_cover *cover, gp_part ink)
{
    gp_item *column = gp_column_new(cover->fonts, .gap = 3.5 * cover->unit);
    const gp_part *own = gp_design_part(cover->design, "title");
    gp_part title = ink;
    title.text = "{title}";
    title.flex = 1;
    title.face = GP_FACE_HEADING;
    title.size = own ? own->size : 20;
    if (own) {
        title.weight = own->weight;
        title.capitals = own->capitals;
        title.leading = own->leading;
        title.stress = own->stress;
    }
    add_small(column, cover, ink, "{series}", 3.2);
    gp_cover_add_words(column, cover, &title);
    add_small(column, cover, ink, "{tagline}", 5);
    add_small(column, cover, ink, "{large_print}", 5);
    if (cover->settings->title_band)
        add_small(column, cover, ink, "{author}", 3.6);
    return column;
}

static gp_item *new_author(const gp_cover *cover, gp_part ink)
{
    gp_item *column = gp_column_new(cover->fonts, 0);
    add_small(column, cover, ink, "{author}", 4.2);
    return column;
}

/* Sets the lettering once to learn where it lies, and again in the ink that suits that place. */
static void draw_lettering(const gp_cover *cover, gp_canvas *canvas,
                           gp_item *(*make)(const gp_cover *, gp_part), double height, double down)
{
    gp_box inside = gp_box_inset(cover->front, 8 * cover->unit);
    gp_size room = {inside.width, height * cover->front.height};
    g_autoptr(gp_item) trial = make(cover, (gp_part){.leading = 1.15, .weight = GP_WEIGHT_BOLD});
    gp_box box = {inside.x, 0, inside.width, gp_item_set(trial, room).height};
    box.y = inside.y + down * (inside.height - box.height);
    if (box.height < 1)
        return;
    if (cover->settings->title_band) {
        gp_box band = gp_cover_bled_front(cover);
        double top = down == 0 ? 0 : box.y - 6 * cover->unit;
        double foot = down == 1 ? band.height : box.y + box.height + 6 * cover->unit;
        gp_draw_fill(canvas, (gp_box){band.x, top, band.width, foot - top}, 0,
                     cover->palette.colours[GP_PAINT_GROUND]);
    }
    g_autoptr(gp_item) lettering = make(cover, inked_for(cover, box));
    gp_set_or_fail(canvas, lettering, room);
    gp_item_paint(canvas, lettering, (gp_point){box.x, box.y});
}

void gp_cover_draw_picture(const gp_cover *cover, gp_canvas *canvas)
{
    const gp_cover_settings *settings = cover->settings;
    draw_art(cover, canvas);
    if (!settings->title_on_picture)
        return;
    draw_lettering(cover, canvas, new_title, 0.36, settings->title_place / 2.0);
    if (!settings->title_band)
        draw_lettering(cover, canvas, new_author, 0.1, settings->title_place != GP_TITLE_BOTTOM);
}
