#include "draw/text/stamps.h"

#include "draw/canvas/state.h"
#include "draw/text/shaping.h"

#include <string.h>

enum { MOST_STAMP_GLYPHS = 4, MOST_GLYPHS = 256, MOST_BYTES = 2048 };

/* Lengths are multiples of the type size. */
typedef struct stamp {
    /* NULL for a label that has to be drawn as ordinary text: long, or in several faces. */
    cairo_scaled_font_t *font;
    cairo_glyph_t glyphs[MOST_STAMP_GLYPHS];
    int glyph_count;
    double ink_left, ink_width, cap_height;
} stamp;

/* Stamps in one font, waiting to be shown. */
typedef struct batch {
    cairo_scaled_font_t *font;
    cairo_glyph_t glyphs[MOST_GLYPHS];
    cairo_text_cluster_t clusters[MOST_GLYPHS];
    char text[MOST_BYTES];
    int glyph_count, cluster_count, bytes;
} batch;

void gp_stamp_free(void *shaped)
{
    cairo_scaled_font_destroy(((stamp *)shaped)->font);
    g_free(shaped);
}

static void take_glyphs(stamp *made, const PangoGlyphItem *run)
{
    int pen = 0;
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
        if (i == MOST_STAMP_GLYPHS || info->glyph == PANGO_GLYPH_EMPTY)
            return;
        made->glyphs[made->glyph_count++] = (cairo_glyph_t){
            info->glyph, gp_ems(pen + info->geometry.x_offset), gp_ems(info->geometry.y_offset)};
        pen += info->geometry.width;
    }
    made->font = cairo_scaled_font_reference(
        pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(run->item->analysis.font)));
}

static const stamp *stamp_for(gp_fonts *fonts, const gp_text_style *style, const char *label)
{
    /* Spelled without printf, which would take most of the time that a grid does. */
    char key[3 + sizeof(gp_label)] = {(char)('a' + style->face), (char)('A' + style->weight / 32),
                                      (char)('A' + style->weight % 32)};
    g_strlcpy(key + 3, label, sizeof(gp_label));
    stamp *made = g_hash_table_lookup(fonts->stamps, key);
    if (made)
        return made;
    gp_text_style plain = {.size = 1, .face = style->face, .weight = style->weight};
    const gp_paragraph *paragraph = gp_paragraph_shape(fonts, &plain, label, 0);
    PangoLayoutLine *line = pango_layout_get_line_readonly(paragraph->layout, 0);
    PangoRectangle ink;
    pango_layout_line_get_extents(line, &ink, NULL);
    made = g_new0(stamp, 1);
    made->ink_left = gp_ems(ink.x);
    made->ink_width = gp_ems(ink.width);
    made->cap_height = paragraph->cap_height;
    if (!paragraph->missing && line->runs && !line->runs->next)
        take_glyphs(made, line->runs->data);
    g_hash_table_insert(fonts->stamps, g_strdup(key), made);
    return made;
}

gp_size gp_stamp_size(gp_fonts *fonts, const gp_text_style *style, const char *label)
{
    const stamp *shaped = stamp_for(fonts, style, label);
    return (gp_size){shaped->ink_width * style->size, shaped->cap_height * style->size};
}

static void show_batch(gp_canvas *canvas, double size, batch *waiting)
{
    cairo_t *cairo = canvas->cairo;
    if (waiting->glyph_count > 0 && canvas->output.medium != GP_MEDIUM_NONE) {
        /* The font's own matrix slants a face that has no italic, so it is scaled, not replaced. */
        cairo_matrix_t matrix;
        cairo_scaled_font_get_font_matrix(waiting->font, &matrix);
        cairo_matrix_scale(&matrix, size / GP_SHAPING_SIZE, size / GP_SHAPING_SIZE);
        cairo_set_scaled_font(cairo, waiting->font);
        cairo_set_font_matrix(cairo, &matrix);
        if (gp_canvas_keeps_text(canvas)) {
            cairo_show_text_glyphs(cairo, waiting->text, waiting->bytes, waiting->glyphs,
                                   waiting->glyph_count, waiting->clusters, waiting->cluster_count,
                                   0);
        } else {
            cairo_glyph_path(cairo, waiting->glyphs, waiting->glyph_count);
            cairo_fill(cairo);
        }
    }
    waiting->glyph_count = waiting->cluster_count = waiting->bytes = 0;
}

static void add_to_batch(batch *waiting, const stamp *shaped, const char *label, gp_point origin,
                         double size)
{
    int bytes = (int)strlen(label);
    waiting->font = shaped->font;
    memcpy(waiting->text + waiting->bytes, label, bytes + 1);
    waiting->bytes += bytes;
    for (int i = 0; i < shaped->glyph_count; i++) {
        cairo_glyph_t glyph = shaped->glyphs[i];
        waiting->glyphs[waiting->glyph_count++] =
            (cairo_glyph_t){glyph.index, origin.x + glyph.x * size, origin.y + glyph.y * size};
    }
    /* A cluster for each digit of a number lets the PDF map glyphs to text without extra marks. */
    int clusters = bytes == shaped->glyph_count ? bytes : 1;
    for (int i = 0; i < clusters; i++)
        waiting->clusters[waiting->cluster_count++] =
            (cairo_text_cluster_t){bytes / clusters, shaped->glyph_count / clusters};
}

void gp_stamps_draw(gp_canvas *canvas, const gp_text_style *style, const gp_stamping *stampings,
                    int count)
{
    if (count == 0)
        return;
    gp_canvas_set_colour(canvas, style->colour);
    batch waiting = {0};
    for (int i = 0; i < count; i++) {
        const char *label = stampings[i].label.text;
        const stamp *shaped = stamp_for(canvas->fonts, style, label);
        double before =
            shaped->ink_left + (style->align == GP_ALIGN_LEFT ? 0 : shaped->ink_width / 2);
        gp_point origin = {stampings[i].at.x - before * style->size,
                           stampings[i].at.y + shaped->cap_height * style->size / 2};
        if (shaped->font != waiting.font || waiting.glyph_count + MOST_STAMP_GLYPHS > MOST_GLYPHS ||
            waiting.bytes + sizeof(gp_label) > MOST_BYTES)
            show_batch(canvas, style->size, &waiting);
        if (shaped->font) {
            add_to_batch(&waiting, shaped, label, origin, style->size);
        } else {
            gp_text_style from_left = *style;
            from_left.align = GP_ALIGN_LEFT;
            gp_text_draw_line(canvas, &from_left, label, origin);
        }
    }
    show_batch(canvas, style->size, &waiting);
}
