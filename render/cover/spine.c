#include "render/cover/panels.h"
#include "render/cover/parts.h"

#include <string.h>

/* Letters reach this far, in sizes, to either side of a line whose capitals are centred. */
static const double REACH = 0.63;
/* And the tallest face's whole line, which is what a program that checks the file sees. */
static const double LINE_REACH = 0.76;

/* In vertical Japanese and Chinese, only dashes and brackets lie on their sides. */
static bool stands_upright(const char *character)
{
    gunichar code = g_utf8_get_char(character);
    return g_unichar_iswide(code) && !g_unichar_ispunct(code) && !g_utf8_strchr("ー～", -1, code);
}

static size_t run_size(const char *text)
{
    const char *end = g_utf8_next_char(text);
    while (*end && !stands_upright(text) && !stands_upright(end))
        end = g_utf8_next_char(end);
    return end - text;
}

/* Adds text to the row that runs along the spine. */
static void add_runs(gp_item *row, const gp_text_style *style, const char *text, bool downwards)
{
    for (size_t size = 0; *text; text += size) {
        size = downwards ? run_size(text) : strlen(text);
        g_autofree char *run = g_strndup(text, size);
        gp_add_text(row, style, run, .down = 0.5, .one_line = true,
                    .turn = downwards && stands_upright(run) ? -G_PI_2 : 0);
    }
}

/* As much of the text as fits on one line. */
static char *one_line(gp_fonts *fonts, const gp_text_style *style, const char *text, double width)
{
    g_autoptr(gp_item) place = gp_overlay_new(fonts, 0);
    const gp_item *line = gp_add_text(place, style, text, .elides = true);
    gp_item_set(place, (gp_size){width, INFINITY});
    return g_strdup(line->text.shown);
}

static void paint_about(gp_canvas *canvas, gp_item *row, double length, gp_point middle)
{
    gp_size size = gp_item_set(row, (gp_size){length, INFINITY});
    gp_item_paint(canvas, row, (gp_point){middle.x - size.width / 2, middle.y - size.height / 2});
}

/* A volume's number, in a tile whose foot and length are the same on every spine of a series. */
static void draw_volume(const gp_cover *cover, gp_canvas *canvas, gp_box tile, double size)
{
    const gp_design_settings *design = cover->design->settings;
    gp_colour fill = gp_cover_colour(cover, design->spine.second, GP_PAINT_ACCENT);
    gp_colour ground = cover->palette.colours[GP_PAINT_GROUND];
    gp_text_style style = {size, GP_WEIGHT_BOLD, .leading = 1,
                           .colour = gp_colours_contrast(ground, fill)
                                         ? ground
                                         : cover->palette.colours[GP_PAINT_DEEP]};
    gp_label number = gp_number_text(cover->book->settings->book.volume, 0);
    bool stands = gp_text_measure(cover->fonts, &style, number.text, 0).width <= 0.9 * tile.width;
    /* On its side it would otherwise fill the tile from fold to fold. */
    if (!stands)
        style.size = MAX(cover->least_type, 0.7 * size);
    gp_draw_fill(canvas, tile, cover->unit, fill);
    g_autoptr(gp_item) row = gp_row_new(cover->fonts, .turn = stands ? 0 : G_PI_2);
    gp_add_text(row, &style, number.text, .one_line = true);
    paint_about(canvas, row, INFINITY, gp_box_centre(tile));
}

static double width_of(const gp_cover *cover, const gp_text_style *style, const char *text)
{
    return gp_text_measure(cover->fonts, style, text, 0).width;
}

/* The title starts at one end and the series, or else the author, stops at the other. Those and
 * then the subtitle give way before the title gets too small. The text reads from top to bottom, or
 * the other way where the wording says that is the custom. */
static void draw_words(const gp_cover *cover, gp_canvas *canvas, gp_box along, double size)
{
    const gp_book *book = cover->book;
    const gp_design_settings *design = cover->design->settings;
    const char *series = book->settings->book.series;
    gp_text_style first = {
        cover->least_type, gp_cover_weight(cover, GP_FACE_HEADING, design->weight), GP_FACE_HEADING,
        .leading = 1, .colour = gp_cover_colour(cover, design->spine.colour, GP_PAINT_TEXT)};
    gp_text_style second = {
        MAX(cover->least_type, (*series ? 0.7 : 0.65) * size), GP_WEIGHT_SEMIBOLD, .leading = 1,
        .colour = gp_cover_colour(cover, design->spine.second, GP_PAINT_ACCENT)};
    double gap = 4 * cover->unit;
    g_autofree char *last =
        one_line(cover->fonts, &second, *series ? series : book->author, 0.45 * along.height);
    double last_room = *last ? width_of(cover, &second, last) + gap : 0;
    g_autofree char *whole =
        design->capitals ? g_utf8_strup(book->short_title, -1) : g_strdup(book->short_title);
    g_autofree char *title =
        one_line(cover->fonts, &first, whole, along.height - (*series ? last_room : 0));
    double least_title = width_of(cover, &first, title);
    bool has_last = *series || least_title <= along.height - last_room;
    double room = along.height - (has_last ? last_room : 0);
    g_autofree char *subtitle = g_strdelimit(g_strdup(book->subtitle), "\n", ' ');
    double subtitle_room = width_of(cover, &second, subtitle) + gap;
    bool has_subtitle = *subtitle && least_title * second.size / first.size <= room - subtitle_room;
    room -= has_subtitle ? subtitle_room : 0;
    first.size = CLAMP(first.size * room / least_title, first.size, size);

    bool downwards = !g_str_equal(gp_book_text(book, "cover.spine_reads"), "up");
    g_autoptr(gp_item) row = gp_row_new(cover->fonts, .turn = downwards ? G_PI_2 : -G_PI_2);
    add_runs(row, &first, title, downwards);
    gp_add_space(row, has_subtitle ? gap / 2 : 0, 0);
    add_runs(row, &second, has_subtitle ? subtitle : "", downwards);
    gp_add_space(row, 0, 1);
    add_runs(row, &second, has_last ? last : "", downwards);
    paint_about(canvas, row, along.height, gp_box_centre(along));
}

/* A series keeps to a size that thin volumes can have too. */
void gp_cover_draw_spine(const gp_cover *cover, gp_canvas *canvas)
{
    const gp_book *book = cover->book;
    const gp_design_settings *design = cover->design->settings;
    double unit = cover->unit;
    double across = cover->spine.width - 2 * book->printer.spine_margin;
    bool in_series = *book->settings->book.series || book->settings->book.volume > 0;
    double size =
        MAX(cover->least_type, MIN(across / 2 / LINE_REACH, (in_series ? 3 : 4.6) * unit));
    if (cover->pages < book->printer.spine_text_pages || across / 2 / REACH < cover->least_type)
        return;
    gp_cover_draw_parts(cover, canvas, "spine");
    if (gp_cover_leaves_out(cover, "spine"))
        return;
    gp_box along = gp_cover_place(
        cover->spine, (gp_box){0, design->spine.from, 1, design->spine.to - design->spine.from});
    if (book->settings->book.volume > 0) {
        gp_size tile = {MIN(across, 7 * unit), 7 * unit};
        along.height -= tile.height + 2 * unit;
        draw_volume(cover, canvas,
                    (gp_box){gp_box_centre(along).x - tile.width / 2,
                             along.y + along.height + 2 * unit, tile.width, tile.height},
                    size);
    }
    draw_words(cover, canvas, along, size);
}
