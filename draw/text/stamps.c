#include "draw/text/stamps.h"

#include "draw/canvas/state.h"
#include "draw/text/paragraph.h"

#include <string.h>

/* Lengths are multiples of the type size. */
typedef struct stamp {
    gp_paragraph *paragraph;
    gp_line line;
    double ink_left, ink_width;
} stamp;

static void clear_stamp(stamp *made)
{
    g_clear_pointer(&made->paragraph, gp_paragraph_release);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(stamp, clear_stamp)

static stamp make_stamp(const gp_fonts *fonts, const gp_text_style *style, const char *label)
{
    gp_text_style plain = {.size = 1, .face = style->face, .weight = style->weight};
    stamp made = {.paragraph = gp_paragraph_get(fonts, &plain, label, 0)};
    if (made.paragraph->line_count > 0)
        made.line = made.paragraph->lines[0];
    gp_bounds ink = gp_bounds_empty();
    for (int i = 0; i < made.line.glyph_count; i++) {
        const gp_placed_glyph *at = &made.line.glyphs[i];
        if (at->glyph->ink.left < at->glyph->ink.right) {
            gp_bounds_add(&ink, NULL, at->x + at->glyph->ink.left / GP_EM, 0);
            gp_bounds_add(&ink, NULL, at->x + at->glyph->ink.right / GP_EM, 0);
        }
    }
    if (!gp_bounds_is_empty(ink)) {
        made.ink_left = ink.left;
        made.ink_width = ink.right - ink.left;
    }
    return made;
}

gp_size gp_stamp_size(gp_fonts *fonts, const gp_text_style *style, const char *label)
{
    g_auto(stamp) made = make_stamp(fonts, style, label);
    return (gp_size){made.ink_width * style->size, made.paragraph->cap_height * style->size};
}

static void press(gp_canvas *canvas, const gp_text_style *style, const stamp *made, gp_point at)
{
    gp_error error;
    double before = made->ink_left + (style->align == GP_ALIGN_LEFT ? 0 : made->ink_width / 2);
    gp_point origin = {at.x - before * style->size,
                       at.y + made->paragraph->cap_height * style->size / 2};
    if (gp_paragraph_check(canvas->fonts, made->paragraph, &error))
        gp_canvas_add_glyphs(canvas, made->line.glyphs, made->line.glyph_count, origin,
                             style->size);
    else
        gp_canvas_fail(canvas, &error);
}

void gp_stamps_draw(gp_canvas *canvas, const gp_text_style *style, const gp_stamping *stampings,
                    int count)
{
    enum { AT_HAND = 32 };
    if (count == 0)
        return;
    gp_canvas_set_colour(canvas, style->colour);
    stamp at_hand[AT_HAND] = {0};
    for (int i = 0; i < count; i++) {
        const char *label = stampings[i].label.text;
        stamp *made = &at_hand[g_str_hash(label) % AT_HAND];
        if (!made->paragraph || strcmp(made->paragraph->shaping.text, label) != 0) {
            clear_stamp(made);
            *made = make_stamp(canvas->fonts, style, label);
        }
        press(canvas, style, made, stampings[i].at);
    }
    gp_canvas_fill(canvas);
    for (int i = 0; i < AT_HAND; i++)
        clear_stamp(&at_hand[i]);
}
