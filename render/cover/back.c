#include "render/book/ornaments.h"
#include "render/book/prose.h"
#include "render/cover/barcode.h"
#include "render/cover/panels.h"

static void add_feature(gp_item *column, const gp_cover *cover, double size, const char *phrase)
{
    gp_text_style style = {
        .size = size, .weight = GP_WEIGHT_MEDIUM, .leading = 1.4, .colour = cover->palette.text};
    double tile = 0.7 * size;
    gp_item *row = gp_add_row(column, .gap = 1.2 * tile, .pad.bottom = 0.45 * size);
    gp_add_overlay(row, .width = tile, .height = tile, .shift.y = 0.35 * size, .radius = tile / 5,
                   .fill = &cover->palette.accent);
    gp_add_text(row, &style, gp_book_text(cover->book, phrase), .flex = 1, .may_cut = true);
}

/* Only what is true of this book. */
static void add_features(gp_item *column, const gp_cover *cover, double size)
{
    const gp_book *book = cover->book;
    bool all_timed = true;
    for (int i = 0; i < book->puzzle_count; i++)
        all_timed &= gp_book_time_to_beat(book, i) > 0;
    if (gp_book_grades(book, 0, book->puzzle_count).most < GP_GRADE_BEYOND)
        add_feature(column, cover, size, "cover.unique");
    if (all_timed)
        add_feature(column, cover, size, "cover.times");
    if (book->lessons->len > 0)
        add_feature(column, cover, size, "cover.guide");
    if (book->hint_count > 0)
        add_feature(column, cover, size, "cover.hints");
    add_feature(column, cover, size, "cover.answers");
}

typedef struct pips {
    const gp_palette *palette;
    double size;
    gp_grade grade;
} pips;

static void paint_pips(gp_canvas *canvas, gp_box box, const void *subject)
{
    const pips *shown = subject;
    gp_draw_coloured_pips(canvas, (gp_point){box.x, box.y + box.height}, shown->size, shown->grade,
                          shown->palette->accent, shown->palette->ground);
}

static void add_section(gp_item *column, const gp_cover *cover, double size,
                        const gp_book_section *section)
{
    gp_text_style style = {.size = size, .weight = GP_WEIGHT_BOLD, .colour = cover->palette.text};
    double pad = 0.55 * size;
    gp_item *row = gp_add_row(column, .on_baseline = true, .pad = {pad, 1.5 * pad, pad, 1.5 * pad},
                              .fill = &cover->palette.panel, .radius = pad / 1.5);
    gp_add_text(row, &style, section->title, .flex = 1, .may_cut = true);
    pips shown = {&cover->palette, size,
                  gp_book_grades(cover->book, section->first, section->count).most};
    gp_add_figure(row, (&(gp_figure){paint_pips, &shown, .subject_size = sizeof shown}),
                  .width = gp_pips_width(size), .height = 0.8 * size);
    style.align = GP_ALIGN_RIGHT;
    gp_add_text(row, &style, gp_number_text(section->count, 0).text, .width = 3.4 * size,
                .one_line = true);
    gp_add_space(column, 0.3 * size, 0);
}

/* The heading is on one line if that costs little, and otherwise on a few. */
static gp_item *new_column(const gp_cover *cover, double size, bool with_sections)
{
    const gp_book *book = cover->book;
    gp_text_style heading = {2.3 * size, 800, GP_FACE_HEADING, .leading = 1.12,
                             .colour = cover->palette.accent};
    gp_text_style body = {.size = size, .leading = 1.45, .colour = cover->palette.text};
    const char *own = cover->settings->text;
    g_autofree char *text = gp_join_lines(*own ? own : gp_book_text(book, "cover.text"));
    gp_item *column = gp_column_new(
        book->fonts, .name = "the back cover has no room for its text: shorten " GP_SETTING(
                         "cover.text") " or set " GP_SETTING("book.short_title"));
    gp_item *choice = gp_add_choice(column, .after = size);
    gp_add_text(choice, &heading, book->short_title, .one_line = true,
                .least_size = 0.7 * heading.size);
    gp_add_text(choice, &heading, book->short_title, .least_size = size,
                .most_height = 2.4 * (heading.size * heading.leading + 1));
    gp_add_text(choice, &heading, book->short_title, .least_size = size, .may_cut = true)
        ->text.style.size = size;
    gp_add_text(column, &body, text, .after = 1.4 * size, .may_cut = true);
    add_features(column, cover, size);
    gp_add_space(column, 1.4 * size, 0);
    for (int i = 0; i < book->section_count && with_sections; i++)
        add_section(column, cover, size, &book->sections[i]);
    return column;
}

/* So many of the cover's units, but no smaller than the interior's least type. */
static double text_size(const gp_cover *cover, double units)
{
    return MAX(MAX(cover->least_type, cover->book->type[GP_TYPE_TINY].size), units * cover->unit);
}

/* The type shrinks until all fits. The table of sections is dropped before it gets too small. */
static void add_columns(gp_item *choice, const gp_cover *cover)
{
    static const double step = 0.25;
    double largest = text_size(cover, 2.9);
    for (int with_sections = 1; with_sections >= 0; with_sections--) {
        double least = MAX(cover->least_type, with_sections ? 0.68 * largest : 0);
        for (int i = 0; largest - (i - 1) * step > least; i++)
            gp_item_append(choice,
                           new_column(cover, MAX(least, largest - i * step), with_sections));
    }
}

static void paint_barcode(gp_canvas *canvas, G_GNUC_UNUSED gp_box back, const void *subject)
{
    const gp_cover *cover = subject;
    gp_barcode_draw(canvas, cover->barcode, cover->book->isbn);
}

gp_item *gp_cover_back(const gp_cover *cover)
{
    const gp_book *book = cover->book;
    double unit = cover->unit, margin = 11 * unit;
    gp_item *back = gp_overlay_new(book->fonts, .fills = true);
    if (!cover->picture_wraps) {
        double foot = MIN(cover->barcode.y - cover->back.y, cover->back.height - 19 * unit);
        add_columns(
            gp_add_choice(back, .height = foot - 3 * unit, .pad = {margin, margin, 0, margin}),
            cover);
        gp_text_style style = {text_size(cover, 2.6), GP_WEIGHT_SEMIBOLD,
                               .colour = cover->palette.text};
        gp_add_fitted(back, &style, book->publisher, "book.publisher", .down = 1,
                      .shift = {margin, -8 * unit}, .most_height = 10 * unit,
                      .width = cover->barcode.x - cover->back.x - margin - 3 * unit,
                      .least_size = cover->least_type);
    }
    if (cover->barcode.width > 0)
        gp_add_figure(back, (&(gp_figure){paint_barcode, .subject = cover}), .fills = true);
    return back;
}
