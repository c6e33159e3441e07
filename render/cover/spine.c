#include "render/cover/panels.h"

#include <string.h>

/* Letters reach this far, in sizes, to either side of a line whose capitals are centred. */
static const double REACH = 0.63;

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

/* The text reads from top to bottom, or the other way where the wording says that is the custom. */
void gp_cover_draw_spine(const gp_cover *cover, gp_canvas *canvas)
{
    const gp_book *book = cover->book;
    const gp_printer *printer = &book->printer;
    double unit = cover->unit;
    double size = MIN((cover->spine.width / 2 - printer->spine_margin) / REACH, 4.6 * unit);
    if (cover->picture_wraps || cover->pages < printer->spine_text_pages ||
        size < cover->least_type)
        return;

    double length = cover->spine.height - 18 * unit;
    gp_text_style first = {.size = cover->least_type,
                           .weight = 800,
                           .face = GP_FACE_HEADING,
                           .leading = 1,
                           .colour = cover->palette.text};
    gp_text_style second = {.size = MAX(cover->least_type, 0.65 * size),
                            .weight = GP_WEIGHT_SEMIBOLD,
                            .leading = 1,
                            .colour = cover->palette.accent};
    g_autofree char *title = one_line(book->fonts, &first, book->short_title, length);
    g_autofree char *author = one_line(book->fonts, &second, book->author, length);
    double least_title = gp_text_measure(book->fonts, &first, title, 0).width;
    double author_width = gp_text_measure(book->fonts, &second, author, 0).width;
    /* The author gives way before the title gets too small. */
    double gap = 4 * unit;
    bool has_author = least_title <= length - author_width - gap;
    double room = has_author ? length - author_width - gap : length;
    /* A subtitle tells volumes apart on a shelf, which is worth a little of the title's size. */
    g_autofree char *subtitle = g_strdelimit(g_strdup(book->subtitle), "\n", ' ');
    double subtitle_room = gp_text_measure(book->fonts, &second, subtitle, 0).width + gap;
    bool has_subtitle = *subtitle && least_title * second.size / first.size <= room - subtitle_room;
    room -= has_subtitle ? subtitle_room : 0;
    first.size = CLAMP(first.size * room / least_title, first.size, size);

    bool downwards = !g_str_equal(gp_book_text(book, "cover.spine_reads"), "up");
    g_autoptr(gp_item) row = gp_row_new(book->fonts, .turn = downwards ? G_PI_2 : -G_PI_2);
    add_runs(row, &first, title, downwards);
    gp_add_space(row, gap / 2, 0);
    add_runs(row, &second, has_subtitle ? subtitle : "", downwards);
    gp_add_space(row, 0, 1);
    add_runs(row, &second, has_author ? author : "", downwards);
    gp_size taken = gp_item_set(row, (gp_size){length, INFINITY});
    gp_point middle = gp_box_centre(cover->spine);
    gp_item_paint(canvas, row, (gp_point){middle.x - taken.width / 2, middle.y - taken.height / 2});
}
