#include "render/theme/art.h"

#include "base/assets.h"
#include "config/keys.h"
#include "config/nearest.h"

#include <string.h>

gp_picture *gp_art_load(const char *name, gp_error *error)
{
    if (strpbrk(name, "./"))
        return gp_picture_load(name, error);
    gp_nearest nearest = {.typed = name};
    for (const gp_asset *asset = gp_assets; asset->path; asset++) {
        g_autofree char *built_in = gp_pattern_match("art/*.svg", asset->path);
        if (built_in && g_ascii_strcasecmp(built_in, name) == 0) {
            g_autoptr(GBytes) file = g_bytes_new_static(asset->text, asset->size);
            return gp_picture_new(file, name, error);
        }
        if (built_in)
            gp_nearest_offer(&nearest, built_in);
    }
    gp_error_set(
        error, GP_ERROR_USAGE,
        "no built-in picture is called '%s': did you mean '%s', or a file such as ./%s.png?", name,
        nearest.name, name);
    return NULL;
}

static void paint(gp_canvas *canvas, gp_box box, const void *subject)
{
    const gp_shown_art *art = subject;
    cairo_t *cairo = gp_canvas_cairo(canvas);
    gp_point middle = gp_box_centre(box);
    cairo_save(cairo);
    cairo_translate(cairo, middle.x, middle.y);
    cairo_scale(cairo, art->mirrored ? -1 : 1, art->upside_down ? -1 : 1);
    cairo_translate(cairo, -middle.x, -middle.y);
    if (art->is_inked)
        gp_picture_draw_in(canvas, art->picture, box, art->fit, art->ink);
    else
        gp_picture_draw(canvas, art->picture, box, art->fit);
    cairo_restore(cairo);
}

gp_item *gp_item_add_art(gp_item *parent, gp_shown_art art, const gp_item_options *options)
{
    if (!art.picture)
        return gp_add_overlay(parent, 0);
    gp_figure figure = {paint, &art, sizeof art,
                        .aspect = art.fit == GP_FIT_INSIDE ? gp_picture_aspect(art.picture) : 0};
    return gp_item_add_figure(parent, &figure, options);
}
