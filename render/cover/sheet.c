#include "render/cover/sheet.h"

#include "render/cover/barcode.h"

#include <math.h>

bool gp_cover_has_spine(const gp_book *book)
{
    const gp_cover_settings *settings = GP_SETTINGS(book->template, gp_cover_settings);
    return book->printer.has_spine_formula || gp_is_set(book->template, &settings->spine) ||
           settings->layout == GP_COVER_PAGES;
}

static void place_panels(gp_cover *cover)
{
    const gp_book *book = cover->book;
    const gp_printer *printer = &book->printer;
    double bleed = printer->cover_bleed;
    double spine = gp_is_set(book->template, &cover->settings->spine)
                       ? cover->settings->spine
                       : cover->pages * printer->page_thickness + printer->spine_extra;
    double hinge = cover->wraps ? printer->hinge : 0;
    gp_size board = {book->trim.width + printer->board_extra.width,
                     book->trim.height + printer->board_extra.height};
    cover->back = cover->front = (gp_box){bleed, bleed, board.width - hinge, board.height};
    if (cover->wraps) {
        cover->spine = (gp_box){bleed + board.width, bleed, spine, board.height};
        cover->front.x = cover->spine.x + spine + hinge;
    }
    cover->sheet = (gp_size){cover->front.x + cover->front.width + bleed, board.height + 2 * bleed};
    gp_size barcode = *book->isbn ? gp_barcode_size(printer->barcode) : printer->barcode;
    cover->barcode = (gp_box){bleed + cover->back.width - printer->cover_margin - barcode.width,
                              bleed + board.height - printer->cover_margin - barcode.height,
                              barcode.width, barcode.height};
}

static gp_colour mix(gp_colour from, gp_colour to, double share)
{
    return (gp_colour){.red = from.red + (to.red - from.red) * share,
                       .green = from.green + (to.green - from.green) * share,
                       .blue = from.blue + (to.blue - from.blue) * share};
}

/* Whether black reads better on it than white does. */
static bool is_light(gp_colour colour)
{
    static const double gamma = 2.2;
    static const double threshold = 0.33;
    return 0.2126 * pow(colour.red, gamma) + 0.7152 * pow(colour.green, gamma) +
               0.0722 * pow(colour.blue, gamma) >
           threshold;
}

static gp_palette make_palette(const gp_cover *cover)
{
    static const gp_colour amber = {.red = 1, .green = 0.78, .blue = 0.22};
    static const gp_colour navy = {.red = 0.07, .green = 0.16, .blue = 0.31};
    gp_palette palette = {.ground = cover->settings->colour};
    bool light = is_light(palette.ground);
    gp_colour deep = mix(palette.ground, GP_BLACK, light ? 0.85 : 0.3);
    palette.text = light ? deep : GP_WHITE;
    palette.on_white = deep;
    palette.accent = gp_is_set(cover->book->template, &cover->settings->accent)
                         ? cover->settings->accent
                         : (light ? navy : amber);
    palette.on_accent = is_light(palette.accent) ? deep : GP_WHITE;
    palette.near = mix(palette.ground, GP_WHITE, light ? 0.4 : 0.2);
    palette.far = mix(palette.ground, GP_BLACK, light ? 0.07 : 0.16);
    palette.panel =
        light ? mix(palette.ground, GP_WHITE, 0.65) : mix(palette.ground, GP_BLACK, 0.32);
    return palette;
}

gp_box gp_cover_bled_front(const gp_cover *cover)
{
    double left = cover->wraps ? cover->spine.x + cover->spine.width : 0;
    return (gp_box){left, 0, cover->sheet.width - left, cover->sheet.height};
}

gp_box gp_cover_picture_box(const gp_cover *cover)
{
    return cover->picture_wraps ? (gp_box){0, 0, cover->sheet.width, cover->sheet.height}
                                : gp_cover_bled_front(cover);
}

static bool load_picture(gp_cover *cover, gp_error *error)
{
    const gp_book *book = cover->book;
    gp_picture *picture = gp_picture_load(cover->settings->picture, error);
    cover->picture = picture;
    if (!picture)
        return false;
    /* Halfway between the shapes of one panel and of two. */
    cover->picture_wraps =
        cover->wraps && gp_picture_aspect(picture) > G_SQRT2 * book->trim.width / book->trim.height;
    gp_box box = gp_cover_picture_box(cover);
    return gp_picture_check(picture, (gp_size){box.width, box.height}, GP_FIT_FILL,
                            book->printer.least_dpi, error);
}

gp_cover *gp_cover_new(const gp_book *book, int pages, gp_error *error)
{
    g_autoptr(gp_cover) cover = g_new0(gp_cover, 1);
    cover->book = book;
    cover->settings = GP_SETTINGS(book->template, gp_cover_settings);
    cover->pages = pages;
    cover->unit = MIN(book->trim.width, book->trim.height / 1.42) / 100;
    cover->wraps = cover->settings->layout == GP_COVER_WRAP;
    cover->palette = make_palette(cover);
    cover->least_type = MAX(book->printer.least_cover_type, 7);
    place_panels(cover);
    if (gp_is_set(book->template, &cover->settings->picture) && !load_picture(cover, error)) {
        gp_blame(book->template, &cover->settings->picture, error);
        return NULL;
    }
    return g_steal_pointer(&cover);
}

void gp_cover_free(gp_cover *cover)
{
    if (cover)
        gp_picture_free(cover->picture);
    g_free(cover);
}

/* PDF's y runs up, but a cover's boxes lie evenly between its head and its foot. */
static gp_bounds bounds_of(gp_box box, double left, double right, double ends)
{
    return (gp_bounds){box.x + left, box.y + ends, box.x + box.width - right,
                       box.y + box.height - ends};
}

gp_cover_zones gp_cover_text_zones(const gp_cover *cover)
{
    const gp_printer *printer = &cover->book->printer;
    double edge = printer->cover_text_margin;
    double fold = cover->wraps ? printer->spine_margin : edge;
    return (gp_cover_zones){
        .back = bounds_of(cover->back, edge, fold, edge),
        .spine = cover->wraps && cover->pages >= printer->spine_text_pages
                     ? bounds_of(cover->spine, fold, fold, edge)
                     : gp_bounds_empty(),
        .front = bounds_of(cover->front, fold, edge, edge),
    };
}
