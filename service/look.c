#include "service/look.h"

#include "render/theme/settings.h"
#include "render/week/keys.h"
#include "words/levels.h"

bool gp_shorthands_apply(const gp_shorthand *shorthands, gp_template *template, gp_error *error)
{
    for (const gp_shorthand *it = shorthands; it->option; it++) {
        g_autofree char *origin = g_strdup_printf(GP_OPTION("%s"), it->option);
        if (it->value && !gp_template_put(template, it->key, it->value, origin, error))
            return false;
    }
    return true;
}

gp_template *gp_week_template_load(const gp_template_request *request, gp_error *error)
{
    g_autoptr(gp_template) template =
        gp_template_load(&gp_week_template, request->name, NULL, error);
    if (!template || (request->scale && !gp_scale_add(template, request->scale, error)))
        return NULL;
    for (const char *const *set = request->sets; set && *set; set++)
        if (!gp_template_set(template, *set, error))
            return NULL;
    if (!gp_shorthands_apply(request->shorthands, template, error))
        return NULL;
    return g_steal_pointer(&template);
}

bool gp_look_read(gp_look *look, const gp_template_request *request, gp_error *error)
{
    look->template = gp_week_template_load(request, error);
    if (!look->template)
        return false;
    const gp_week_settings *settings = GP_SETTINGS(look->template, gp_week_settings);
    if (*settings->panel.theme && !gp_theme_apply(look->template, &settings->panel.theme, error))
        return false;
    look->style = gp_grid_style_read(look->template);
    look->wording = gp_wording_load(look->template, error);
    return look->wording;
}

bool gp_look_load_fonts(gp_look *look, gp_error *error)
{
    look->fonts = gp_fonts_load(look->template, error);
    return look->fonts;
}

void gp_look_clear(gp_look *look)
{
    gp_fonts_free(look->fonts);
    gp_wording_free(look->wording);
    gp_template_free(look->template);
    *look = (gp_look){0};
}

bool gp_look_symbols(const gp_look *look, const gp_shape *shape, gp_symbols *symbols,
                     gp_error *error)
{
    const gp_grid_settings *grid = GP_SETTINGS(look->template, gp_grid_settings);
    return gp_symbols_read(symbols, grid->symbols, shape, error) ||
           gp_blame(look->template, &grid->symbols, error);
}
