#include "render/web/site/app.h"

#include "draw/canvas.h"
#include "render/web/form.h"
#include "render/web/json.h"

enum { OFFLINE_DATES = 7, MOST_OFFLINE = 30 };

/* The page's paper, from frame.css. */
#define PAPER "#fdfcf9"

/* A box of nine cells with one chosen, in the player's colours. It keeps to the middle, since a
 * phone may cut the icon to a circle. */
static void paint_icon(cairo_t *cairo)
{
    const double margin = 0.23, gap = 0.02, pitch = (1 - 2 * margin + gap) / 3;
    cairo_set_source_rgb(cairo, 0.08, 0.31, 0.62);
    cairo_paint(cairo);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            bool is_chosen = row == 1 && column == 2;
            cairo_set_source_rgb(cairo, 1, is_chosen ? 0.82 : 1, is_chosen ? 0.3 : 1);
            cairo_rectangle(cairo, margin + column * pitch, margin + row * pitch, pitch - gap,
                            pitch - gap);
            cairo_fill(cairo);
        }
    }
}

GBytes *gp_web_icon(const gp_web_site *site, int pixels, gp_error *error)
{
    const double inch = 72;
    gp_output output = {.medium = GP_MEDIUM_PNG, .dpi = pixels, .pixels = GP_PIXELS_COLOUR};
    g_autoptr(gp_canvas) canvas = gp_canvas_new(&output, site->fonts, (gp_size){inch, inch}, error);
    if (!canvas)
        return NULL;
    cairo_scale(gp_canvas_cairo(canvas), inch, inch);
    paint_icon(gp_canvas_cairo(canvas));
    return gp_canvas_finish(canvas, error);
}

static json_t *describe_icon(int pixels)
{
    g_autofree char *name = g_strdup_printf("icon-%d.png", pixels);
    g_autofree char *size = g_strdup_printf("%dx%d", pixels, pixels);
    return json_pack("{s:s, s:s, s:s, s:s}", "src", name, "sizes", size, "type", "image/png",
                     "purpose", "any maskable");
}

char *gp_web_app_manifest(const gp_web_site *site)
{
    const gp_wording *wording = site->set.wording;
    return gp_web_dump(json_pack("{s:o, s:s, s:s, s:s, s:s, s:s, s:s, s:[oo]}", "name",
                                 gp_web_text(gp_web_title(wording, site->set.title, GP_CLASSIC)),
                                 "lang", gp_wording_language(wording), "start_url", "index.html",
                                 "scope", "./", "display", "standalone", "background_color", PAPER,
                                 "theme_color", PAPER, "icons", describe_icon(GP_SMALL_ICON),
                                 describe_icon(GP_LARGE_ICON)));
}

char *gp_web_worker(const gp_web_site *site)
{
    const gp_web_set *set = &site->set;
    json_t *recent = json_array();
    for (int i = gp_web_recent(set, set->count, OFFLINE_DATES, MOST_OFFLINE); i < set->count; i++)
        gp_web_append(recent, gp_web_take_text(gp_web_address(&set->puzzles[i])));
    g_autofree char *list = gp_web_dump(recent);
    g_autoptr(gp_form) form = gp_form_new(NULL);
    g_autofree char *code = gp_form_fill(form, "site/worker.js");
    return g_strconcat(code, "\nkeepOffline(", list, ");\n", NULL);
}
