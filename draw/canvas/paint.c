/* Putting ink on a canvas: through Cairo, or straight into a PDF's page. */
#include "draw/canvas/inks.h"
#include "draw/canvas/state.h"

void gp_canvas_set_colour(gp_canvas *canvas, gp_colour colour)
{
    canvas->colour = colour;
    if (canvas->page)
        return;
    if (colour.has_inks && !gp_colour_find(canvas->colours, colour))
        g_array_append_val(canvas->colours, colour);
    cairo_set_source_rgb(canvas->cairo, colour.red, colour.green, colour.blue);
}

void gp_canvas_fill_preserve(gp_canvas *canvas)
{
    if (canvas->page)
        gp_pdf_page_fill(canvas->page, canvas->cairo, canvas->colour);
    else
        cairo_fill_preserve(canvas->cairo);
}

void gp_canvas_fill(gp_canvas *canvas)
{
    gp_canvas_fill_preserve(canvas);
    cairo_new_path(canvas->cairo);
}

void gp_canvas_stroke(gp_canvas *canvas)
{
    if (canvas->page)
        gp_pdf_page_stroke(canvas->page, canvas->cairo, canvas->colour);
    else
        cairo_stroke(canvas->cairo);
    cairo_new_path(canvas->cairo);
}

void gp_canvas_clip(gp_canvas *canvas)
{
    cairo_save(canvas->cairo);
    if (canvas->page)
        gp_pdf_page_clip(canvas->page, canvas->cairo);
    else
        cairo_clip(canvas->cairo);
    cairo_new_path(canvas->cairo);
}

void gp_canvas_unclip(gp_canvas *canvas)
{
    if (canvas->page)
        gp_pdf_page_unclip(canvas->page);
    cairo_restore(canvas->cairo);
}

void gp_canvas_trace_glyphs(gp_canvas *canvas, const gp_placed_glyph *glyphs, int count,
                            gp_point origin, double size)
{
    cairo_t *cairo = canvas->cairo;
    cairo_matrix_t user;
    cairo_get_matrix(cairo, &user);
    for (int i = 0; i < count && size > 0; i++) {
        cairo_transform(cairo, &(cairo_matrix_t){size / GP_EM, 0, 0, size / GP_EM,
                                                 origin.x + glyphs[i].x * size,
                                                 origin.y + glyphs[i].y * size});
        cairo_append_path(cairo, glyphs[i].glyph->outline);
        cairo_set_matrix(cairo, &user);
    }
}

/* Cairo keeps the glyphs that it has made into pixels, but puts them on whole ones. That is for
 * sizes at which half a pixel does not show, and a glyph is small enough to keep. */
static bool suits_kept_pixels(const gp_canvas *canvas, double size)
{
    enum { LEAST_PIXELS = 48, MOST_PIXELS = 480 };
    double pixels = size * gp_canvas_unit(canvas).height * canvas->output.dpi / GP_INCH;
    return pixels >= LEAST_PIXELS && pixels <= MOST_PIXELS;
}

static void show_kept_pixels(gp_canvas *canvas, const gp_placed_glyph *glyphs, int count,
                             gp_point origin, double size)
{
    bool is_soft = canvas->output.pixels != GP_PIXELS_ONE_BIT;
    for (int i = 0; i < count; i++) {
        const gp_font_glyph *glyph = glyphs[i].glyph;
        if (i == 0 || glyph->typeface != glyphs[i - 1].glyph->typeface)
            gp_typeface_select(glyph->typeface, canvas->cairo, size, is_soft);
        cairo_show_glyphs(canvas->cairo,
                          &(cairo_glyph_t){glyph->index, origin.x + glyphs[i].x * size,
                                           origin.y + glyphs[i].y * size},
                          1);
    }
}

/* Only a PDF holds text as text. Elsewhere outlines need no fonts, and keep their exact places. */
void gp_canvas_add_glyphs(gp_canvas *canvas, const gp_placed_glyph *glyphs, int count,
                          gp_point origin, double size)
{
    gp_medium medium = canvas->output.medium;
    if (canvas->page && !canvas->is_outlining)
        gp_pdf_page_show(canvas->page, canvas->cairo, canvas->colour, glyphs, count, origin, size);
    else if (medium == GP_MEDIUM_PNG && suits_kept_pixels(canvas, size))
        show_kept_pixels(canvas, glyphs, count, origin, size);
    else if (medium != GP_MEDIUM_NONE)
        gp_canvas_trace_glyphs(canvas, glyphs, count, origin, size);
    /* An image's bands pass over a path that does not reach them. */
    if (medium == GP_MEDIUM_PNG)
        gp_canvas_fill(canvas);
}
