#include "render/book/ornaments.h"
#include "render/book/prose.h"
#include "render/cover/barcode.h"
#include "render/cover/panels.h"

#include <string.h>

/* The back's text, from the top down. Without a canvas it is only measured. */
typedef struct column {
    const gp_cover *cover;
    gp_canvas *canvas;
    gp_box box;
    double size; /* of its running text */
    double y;
} column;

static double set_text(const column *at, const gp_text_style *style, const char *text,
                       double indent, double width)
{
    return at->canvas
               ? gp_text_draw(at->canvas, style, text, at->box.x + indent, at->y, width).height
               : gp_text_measure(at->cover->book->fonts, style, text, width).height;
}

static void set_feature(column *at, const char *phrase)
{
    const gp_palette *palette = &at->cover->palette;
    gp_text_style style = {
        .size = at->size, .weight = GP_WEIGHT_MEDIUM, .leading = 1.4, .colour = palette->text};
    double tile = 0.7 * at->size;
    if (at->canvas)
        gp_draw_fill(at->canvas, (gp_box){at->box.x, at->y + 0.35 * at->size, tile, tile}, tile / 5,
                     palette->accent);
    at->y += set_text(at, &style, gp_book_text(at->cover->book, phrase), 2.2 * tile,
                      at->box.width - 2.2 * tile);
    at->y += 0.45 * at->size;
}

/* Only what is true of this book. */
static void set_features(column *at)
{
    const gp_book *book = at->cover->book;
    bool all_timed = true;
    for (int i = 0; i < book->puzzle_count; i++)
        all_timed &= gp_book_time_to_beat(book, i) > 0;
    if (gp_book_grades(book, 0, book->puzzle_count).most < GP_GRADE_BEYOND)
        set_feature(at, "cover.unique");
    if (all_timed)
        set_feature(at, "cover.times");
    if (book->lessons->len > 0)
        set_feature(at, "cover.guide");
    if (book->hint_count > 0)
        set_feature(at, "cover.hints");
    set_feature(at, "cover.answers");
}

static void set_section(column *at, const gp_book_section *section)
{
    const gp_book *book = at->cover->book;
    const gp_palette *palette = &at->cover->palette;
    gp_text_style style = {.size = at->size, .weight = GP_WEIGHT_BOLD, .colour = palette->text};
    double pips = gp_pips_width(at->size);
    double count = 3.4 * at->size;
    double padding = 0.55 * at->size;
    double width = at->box.width - pips - count - 3 * padding;
    double height =
        gp_text_measure(book->fonts, &style, section->title, width).height + 2 * padding;
    if (at->canvas) {
        gp_draw_fill(at->canvas, (gp_box){at->box.x, at->y, at->box.width, height}, padding / 1.5,
                     palette->panel);
        double right = at->box.x + at->box.width - 1.5 * padding;
        gp_text_draw(at->canvas, &style, section->title, at->box.x + 1.5 * padding, at->y + padding,
                     width);
        style.align = GP_ALIGN_RIGHT;
        gp_text_extent line = gp_text_draw(
            at->canvas, &style, gp_number_text(section->count, 0).text, right, at->y + padding, 0);
        gp_draw_coloured_pips(at->canvas,
                              (gp_point){right - count - pips, at->y + padding + line.baseline},
                              at->size, gp_book_grades(book, section->first, section->count).most,
                              palette->accent, palette->ground);
    }
    at->y += height + 0.3 * at->size;
}

/* Returns whether it fits. */
static bool set_column(column at, bool with_sections)
{
    const gp_book *book = at.cover->book;
    const gp_palette *palette = &at.cover->palette;
    gp_text_style heading = {.size = 2.3 * at.size,
                             .weight = 800,
                             .face = GP_FACE_HEADING,
                             .leading = 1.12,
                             .colour = palette->accent};
    gp_text_style body = {.size = at.size, .leading = 1.45, .colour = palette->text};
    bool own = gp_is_set(book->template, &GP_SETTINGS(book->template, gp_cover_settings)->text);
    g_autofree char *text = gp_join_lines(own ? GP_SETTINGS(book->template, gp_cover_settings)->text
                                              : gp_book_text(book, "cover.text"));
    /* On one line if that costs little, and otherwise on a few. */
    double line = heading.size * heading.leading + 1;
    double size = gp_text_fit(book->fonts, &heading, book->short_title,
                              (gp_size){at.box.width, line}, 0.7 * heading.size);
    if (size == 0)
        size = gp_text_fit(book->fonts, &heading, book->short_title,
                           (gp_size){at.box.width, 2.4 * line}, at.size);
    heading.size = size > 0 ? size : at.size;
    at.y = at.box.y;
    at.y += set_text(&at, &heading, book->short_title, 0, at.box.width) + at.size;
    at.y += set_text(&at, &body, text, 0, at.box.width) + 1.4 * at.size;
    set_features(&at);
    at.y += 1.4 * at.size;
    for (int i = 0; i < book->section_count && with_sections; i++)
        set_section(&at, &book->sections[i]);
    return at.y <= at.box.y + at.box.height;
}

/* So many of the cover's units, but no smaller than the interior's least type. */
static double text_size(const gp_cover *cover, double units)
{
    double least = MAX(cover->least_type, cover->book->type[GP_TYPE_TINY].size);
    return MAX(least, units * gp_cover_unit(cover));
}

/* The type shrinks until all fits. The table of sections is dropped before it gets too small. */
static void draw_column(const gp_cover *cover, gp_canvas *canvas, gp_box box)
{
    static const double step = 0.25;
    double largest = text_size(cover, 2.9);
    for (int with_sections = 1; with_sections >= 0; with_sections--) {
        double least = MAX(cover->least_type, with_sections ? 0.68 * largest : 0);
        column at = {.cover = cover, .box = box, .size = least};
        if (!set_column(at, with_sections))
            continue;
        at.size = largest;
        while (at.size > least && !set_column(at, with_sections))
            at.size = MAX(least, at.size - step);
        at.canvas = canvas;
        set_column(at, with_sections);
        return;
    }
    gp_error error;
    gp_error_set(
        &error, GP_ERROR_FAILED,
        "the back cover has no room for its text: shorten cover.text or set book.short_title");
    gp_canvas_fail(canvas, &error);
}

void gp_cover_draw_back(const gp_cover *cover, gp_canvas *canvas)
{
    const gp_book *book = cover->book;
    double unit = gp_cover_unit(cover);
    if (!cover->picture_wraps) {
        gp_box box = gp_box_inset(cover->back, 11 * unit);
        double foot = MIN(cover->barcode.y, box.y + box.height - 8 * unit);
        box.height = foot - 3 * unit - box.y;
        draw_column(cover, canvas, box);
        gp_size room = {cover->barcode.x - box.x - 3 * unit, 10 * unit};
        gp_text_style style = gp_fitted(canvas,
                                        (gp_text_style){.size = text_size(cover, 2.6),
                                                        .weight = GP_WEIGHT_SEMIBOLD,
                                                        .colour = cover->palette.text},
                                        book->publisher, room, cover->least_type, "book.publisher");
        double height = gp_text_measure(book->fonts, &style, book->publisher, room.width).height;
        gp_text_draw(canvas, &style, book->publisher, box.x,
                     cover->back.y + cover->back.height - 8 * unit - height, room.width);
    }
    if (cover->barcode.width > 0)
        gp_barcode_draw(canvas, cover->barcode, book->isbn);
    gp_book_mark_proof(book, canvas, gp_cover_proof_box(cover, cover->back));
}
