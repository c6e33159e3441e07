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

/* Draws along the spine from `start`, in a space in which the spine is the x axis. Returns where
 * the text ends. */
static double draw_along(gp_canvas *canvas, const gp_text_style *style, const char *text,
                         double start, bool downwards)
{
    cairo_t *cairo = gp_canvas_cairo(canvas);
    for (size_t size = 0; *text; text += size) {
        size = downwards ? run_size(text) : strlen(text);
        g_autofree char *run = g_strndup(text, size);
        double width = gp_text_measure(gp_canvas_fonts(canvas), style, run, 0).width;
        cairo_save(cairo);
        cairo_translate(cairo, start + width / 2, 0);
        cairo_rotate(cairo, downwards && stands_upright(run) ? -G_PI_2 : 0);
        gp_text_draw(canvas, style, run, -width / 2, -style->size / 2, 0);
        cairo_restore(cairo);
        start += width;
    }
    return start;
}

/* The text reads from top to bottom, or the other way where the wording says that is the custom. */
void gp_cover_draw_spine(const gp_cover *cover, gp_canvas *canvas)
{
    const gp_book *book = cover->book;
    const gp_printer *printer = &book->printer;
    double unit = gp_cover_unit(cover);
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
    g_autofree char *title = gp_one_line(book->fonts, &first, book->short_title, length);
    g_autofree char *author = gp_one_line(book->fonts, &second, book->author, length);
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

    cairo_t *cairo = gp_canvas_cairo(canvas);
    gp_point middle = gp_box_centre(cover->spine);
    bool downwards = !g_str_equal(gp_book_text(book, "cover.spine_reads"), "up");
    cairo_save(cairo);
    cairo_translate(cairo, middle.x, middle.y);
    cairo_rotate(cairo, downwards ? G_PI_2 : -G_PI_2);
    double end = draw_along(canvas, &first, title, -length / 2, downwards);
    if (has_subtitle)
        draw_along(canvas, &second, subtitle, end + gap / 2, downwards);
    if (has_author)
        draw_along(canvas, &second, author, length / 2 - author_width, downwards);
    cairo_restore(cairo);
}
