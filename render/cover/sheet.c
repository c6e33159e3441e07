#include "render/cover/sheet.h"

#include "files/file.h"
#include "press/foreign.h"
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

/* The design's accent stays with a user's ground only if it still reads there. */
static gp_palette make_palette(const gp_cover *cover)
{
    const gp_template *job = cover->book->template;
    const gp_cover_settings *own = cover->settings;
    const gp_design_settings *design = cover->design->settings;
    bool has_own_ground = gp_is_set(job, &own->colour);
    if (has_own_ground && design->keeps_ground && !gp_is_set(job, &own->accent) &&
        gp_colours_contrast(own->colour, design->colour))
        return gp_palette_make(design->colour, &own->colour);
    gp_colour ground = has_own_ground ? own->colour : design->colour;
    bool suits = gp_is_set(cover->design->template, &design->accent) &&
                 (!has_own_ground || gp_colours_contrast(ground, design->accent));
    return gp_palette_make(ground, gp_is_set(job, &own->accent) ? &own->accent
                                   : suits                      ? &design->accent
                                                                : NULL);
}

int gp_cover_weight(const gp_cover *cover, gp_face face, int weight)
{
    int themes = cover->book->theme.settings->heading_weight;
    bool is_the_books = face == GP_FACE_HEADING && !*cover->design->settings->faces[face];
    return is_the_books && themes > 0 ? MIN(weight, themes) : weight;
}

const char *gp_cover_large_print(const gp_cover *cover)
{
    static const double large_print = 18;
    const gp_book *book = cover->book;
    return book->settings->type.least_size >= large_print ? gp_book_text(book, "cover.large_print")
                                                          : "";
}

bool gp_cover_leaves_out(const gp_cover *cover, const char *name)
{
    return g_strv_contains((const char *const *)cover->settings->leave_out, name);
}

static bool check_left_out(const gp_cover *cover, gp_error *error)
{
    static const char *const stock[] = {"heading",   "text",    "bullets", "sections",
                                        "publisher", "barcode", "spine",   NULL};
    for (char **name = cover->settings->leave_out; *name; name++) {
        if (g_strv_contains(stock, *name) || gp_design_part(cover->design, *name))
            continue;
        g_autofree char *usual = g_strjoinv(", ", (char **)stock);
        g_autoptr(GString) names = g_string_new(usual);
        for (int i = 0; i < cover->design->part_count; i++)
            g_string_append_printf(names, ", %s", cover->design->parts[i]->name);
        return gp_fail_usage(error, "this cover has no '%s': it has %s", *name, names->str);
    }
    return true;
}

static bool load_design(gp_cover *cover, gp_error *error)
{
    const gp_template *job = cover->book->template;
    const gp_cover_settings *own = cover->settings;
    g_auto(GStrv) names = gp_art_names(gp_setting_of(job, &own->design));
    cover->design = gp_design_load(*names ? *names : "tiles", error);
    if (!cover->design)
        return gp_blame(job, &own->design, error);
    if (!check_left_out(cover, error))
        return gp_blame(job, &own->leave_out, error);
    const char *const *faces = cover->design->settings->faces;
    for (int face = 0; face < GP_FACE_COUNT; face++)
        if (*faces[face] && !gp_face_check(faces[face], error))
            return gp_blame(cover->design->template, &faces[face], error);
    cover->fonts = gp_fonts_with(cover->book->fonts, faces);
    cover->palette = make_palette(cover);
    const char *const *texts[] = {&own->heading, &own->text, &own->bullets};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        if (!gp_text_check(cover->fonts, *texts[i], error))
            return gp_blame(job, texts[i], error);
    return true;
}

gp_box gp_cover_bled_back(const gp_cover *cover)
{
    return (gp_box){0, 0, cover->wraps ? cover->spine.x : cover->sheet.width, cover->sheet.height};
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

/* Its width can be checked only once the page count is final. */
static bool load_finished(gp_cover *cover, gp_error *error)
{
    const char *path = cover->settings->file;
    if (*cover->settings->picture)
        return gp_fail_usage(
            error, "a finished cover takes no picture: drop " GP_SETTING("cover.picture"));
    cover->finished = gp_file_read(path, error);
    g_autoptr(gp_document) document =
        cover->finished ? gp_foreign_open(cover->finished, path, error) : NULL;
    if (!document)
        return false;
    int pages = qpdf_get_num_pages(document->qpdf);
    return pages == (cover->wraps ? 1 : 2) ||
           gp_fail(error, "%s has %d page%s, but the cover is %s", path, pages,
                   pages == 1 ? "" : "s",
                   cover->wraps ? "one, with back, spine and front side by side"
                                : "two: the front and the back");
}

static bool load_files(gp_cover *cover, gp_error *error)
{
    const gp_cover_settings *own = cover->settings;
    if (*own->file && !load_finished(cover, error))
        return gp_blame(cover->book->template, &own->file, error);
    if (*own->picture && !load_picture(cover, error))
        return gp_blame(cover->book->template, &own->picture, error);
    return load_design(cover, error);
}

gp_cover *gp_cover_new(const gp_book *book, int pages, gp_error *error)
{
    g_autoptr(gp_cover) cover = g_new0(gp_cover, 1);
    cover->book = book;
    cover->settings = GP_SETTINGS(book->template, gp_cover_settings);
    cover->pages = pages;
    cover->wraps = cover->settings->layout == GP_COVER_WRAP;
    cover->least_type = MAX(book->printer.least_cover_type, 7);
    place_panels(cover);
    cover->unit = MIN(cover->front.width, cover->front.height / 1.42) / 100;
    return load_files(cover, error) ? g_steal_pointer(&cover) : NULL;
}

void gp_cover_free(gp_cover *cover)
{
    if (!cover)
        return;
    gp_picture_free(cover->picture);
    gp_design_free(cover->design);
    gp_fonts_free(cover->fonts);
    g_bytes_unref(cover->finished);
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

GBytes *gp_cover_draw_pages(const gp_cover *cover, const gp_output *output, gp_fonts *fonts,
                            gp_cover_painter *paint, gp_error *error)
{
    g_autoptr(gp_canvas) canvas = gp_canvas_new(output, fonts, cover->sheet, error);
    if (!canvas)
        return NULL;
    paint(cover, canvas, true, cover->wraps);
    if (!cover->wraps) {
        gp_canvas_next_page(canvas);
        paint(cover, canvas, false, true);
    }
    return gp_canvas_finish(canvas, error);
}
