#include "render/cover/panels.h"

#include "render/book/ornaments.h"

void gp_book_mark_proof(const gp_book *book, gp_canvas *canvas, gp_box box)
{
    if (!book->proof)
        return;
    g_autoptr(gp_item) mark = gp_overlay_new(book->fonts, .fills = true);
    gp_add_proof_mark(mark);
    gp_item_set(mark, (gp_size){box.width, box.height});
    gp_item_paint(canvas, mark, (gp_point){box.x, box.y});
}

gp_text_style gp_fitted(gp_canvas *canvas, gp_text_style style, const char *text, gp_size room,
                        double least, const char *key)
{
    g_autoptr(gp_item) place = gp_overlay_new(gp_canvas_fonts(canvas), 0);
    const gp_item *fitted = gp_add_fitted(place, &style, text, key, .least_size = least);
    gp_set_or_fail(canvas, place, room);
    style.size = *text ? fitted->text.size : MAX(style.size, least);
    return style;
}

char *gp_one_line(gp_fonts *fonts, const gp_text_style *style, const char *text, double width)
{
    g_autoptr(gp_item) place = gp_overlay_new(fonts, 0);
    const gp_item *line = gp_add_text(place, style, text, .elides = true);
    gp_item_set(place, (gp_size){width, INFINITY});
    return g_strdup(line->text.shown);
}
