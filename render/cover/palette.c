#include "render/cover/palette.h"

#include "base/names.h"

#include <glib.h>
#include <math.h>
#include <string.h>

static const char *role_name_at(int index)
{
    static const char *const names[] = {"none",  "ground", "text",       "accent",  "on-accent",
                                        "deep",  "strong", "bright",     "lighter", "darker",
                                        "panel", "pale",   "pale-accent"};
    return index < GP_PAINT_OWN ? names[index] : NULL;
}

bool gp_paint_read(const char *text, void *field, gp_error *error)
{
    gp_paint *paint = field;
    paint->role = GP_PAINT_OWN;
    if (gp_colour_read(text, &paint->own, error))
        return true;
    if (strpbrk(text, "#(%"))
        return false;
    int role = gp_name_find(role_name_at, "colour", text, error);
    paint->role = MAX(role, 0);
    return role >= 0;
}

bool gp_paints_read(const char *text, void *field, gp_error *error)
{
    gp_paints *paints = field;
    g_auto(GStrv) items = g_regex_split_simple(",(?![^(]*\\))", text, 0, 0);
    for (; items[paints->count]; paints->count++) {
        if (paints->count == GP_MAX_PAINTS)
            return gp_fail_usage(error, "give %d colours at most", GP_MAX_PAINTS);
        if (!gp_paint_read(g_strstrip(items[paints->count]), &paints->items[paints->count], error))
            return false;
    }
    return true;
}

gp_colour gp_colours_mix(gp_colour from, gp_colour to, double share)
{
    return (gp_colour){.red = from.red + (to.red - from.red) * share,
                       .green = from.green + (to.green - from.green) * share,
                       .blue = from.blue + (to.blue - from.blue) * share};
}

static double luminance(gp_colour colour)
{
    static const double gamma = 2.2;
    return 0.2126 * pow(colour.red, gamma) + 0.7152 * pow(colour.green, gamma) +
           0.0722 * pow(colour.blue, gamma);
}

/* Whether black reads better on it than white does. */
static bool is_light(gp_colour colour)
{
    return luminance(colour) > 0.33;
}

bool gp_colours_contrast(gp_colour one, gp_colour other)
{
    static const double flare = 0.05, least_ratio = 2.2;
    double ratio = (luminance(one) + flare) / (luminance(other) + flare);
    return MAX(ratio, 1 / ratio) >= least_ratio;
}

gp_palette gp_palette_make(gp_colour ground, const gp_colour *accent)
{
    static const gp_colour amber = {.red = 1, .green = 0.78, .blue = 0.22};
    static const gp_colour navy = {.red = 0.07, .green = 0.16, .blue = 0.31};
    bool light = is_light(ground);
    gp_colour deep = gp_colours_mix(ground, GP_BLACK, light ? 0.85 : 0.3);
    gp_colour second = accent ? *accent : light ? navy : amber;
    return (gp_palette){{
        [GP_PAINT_GROUND] = ground,
        [GP_PAINT_TEXT] = light ? deep : GP_WHITE,
        [GP_PAINT_ACCENT] = second,
        [GP_PAINT_ON_ACCENT] = is_light(second) ? deep : GP_WHITE,
        [GP_PAINT_DEEP] = deep,
        [GP_PAINT_STRONG] = is_light(second) ? deep : second,
        [GP_PAINT_BRIGHT] = luminance(ground) > luminance(second) ? ground : second,
        [GP_PAINT_LIGHTER] = gp_colours_mix(ground, GP_WHITE, light ? 0.4 : 0.2),
        [GP_PAINT_DARKER] = gp_colours_mix(ground, GP_BLACK, light ? 0.07 : 0.16),
        [GP_PAINT_PANEL] =
            light ? gp_colours_mix(ground, GP_WHITE, 0.65) : gp_colours_mix(ground, GP_BLACK, 0.32),
        [GP_PAINT_PALE] = gp_colours_mix(ground, GP_WHITE, light ? 0.55 : 0.85),
        [GP_PAINT_PALE_ACCENT] = gp_colours_mix(second, GP_WHITE, is_light(second) ? 0.55 : 0.84),
    }};
}
