#include "draw/fonts.h"

#include "config/nearest.h"
#include "draw/text/shaping.h"

#include <fontconfig/fontconfig.h>
#include <string.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LEAKS_ARE_CHECKED
#endif
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(LEAKS_ARE_CHECKED)
#include <sanitizer/lsan_interface.h>

/* Fontconfig's patterns hold offsets in place of pointers, so LeakSanitizer takes the live ones in
 * its caches for leaks. Only a sanitizer calls these. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig\n";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
#endif

const gp_key gp_font_keys[] = {
    {.name = "type.face",
     .initial = "Inter",
     .help = "The family of all text, as `fc-list : family` names it"},
    {.name = "type.heading_face", .help = "The family of titles; type.face if empty"},
    {.name = "type.digit_face", .help = "The family of the digits in grids; type.face if empty"},
    {.name = "type.fallback",
     .initial = "IPAexGothic, DejaVu Sans",
     .help = "Families to try, in order, for characters that those lack"},
    {0},
};

static const char *const face_keys[GP_FACE_COUNT] = {
    [GP_FACE_TEXT] = "type.face",
    [GP_FACE_HEADING] = "type.heading_face",
    [GP_FACE_DIGITS] = "type.digit_face",
};

/* Fontconfig would put another face in a missing one's place without a word. */
static bool check_installed(const char *family, gp_error *error)
{
    gp_nearest nearest = {.typed = family};
    const FcFontSet *installed = FcConfigGetFonts(NULL, FcSetSystem);
    for (int i = 0; installed && i < installed->nfont; i++) {
        FcChar8 *name;
        for (int n = 0;
             FcPatternGetString(installed->fonts[i], FC_FAMILY, n, &name) == FcResultMatch; n++) {
            if (FcStrCmpIgnoreCase(name, (const FcChar8 *)family) == 0)
                return true;
        }
    }
    for (int i = 0; installed && i < installed->nfont; i++) {
        FcChar8 *name;
        if (FcPatternGetString(installed->fonts[i], FC_FAMILY, 0, &name) == FcResultMatch)
            gp_nearest_offer(&nearest, (const char *)name);
    }
    return gp_fail(error,
                   "the font '%s' is not installed: did you mean '%s'? `fc-list : family` lists "
                   "them all%s",
                   family, nearest.name,
                   strcmp(family, "Inter") == 0 ? ", and Debian has this one as fonts-inter" : "");
}

static bool check_faces(const gp_template *template, gp_error *error)
{
    for (int face = 0; face < GP_FACE_COUNT; face++) {
        const char *family = gp_template_text(template, face_keys[face]);
        if ((*family || face == GP_FACE_TEXT) && !check_installed(family, error))
            return gp_template_blame(template, face_keys[face], error);
    }
    /* The built-in fallbacks are missed only by a text that needs them. */
    if (!gp_template_is_users(template, "type.fallback"))
        return true;
    g_auto(GStrv) fallbacks = gp_template_list(template, "type.fallback");
    for (char **family = fallbacks; *family; family++)
        if (!check_installed(*family, error))
            return gp_template_blame(template, "type.fallback", error);
    return true;
}

static PangoContext *new_context(const char *language)
{
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_cairo_context_set_resolution(context, GP_INCH);
    pango_context_set_round_glyph_positions(context, false);
    pango_context_set_language(context, pango_language_from_string(language));
    return context;
}

static gp_fonts *fonts_new(const char *language)
{
    gp_fonts *fonts = g_new0(gp_fonts, 1);
    fonts->language = g_strdup(language);
    fonts->context = new_context(language);
    fonts->paragraphs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, gp_paragraph_free);
    fonts->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, gp_stamp_free);
    return fonts;
}

gp_fonts *gp_fonts_load(const gp_template *template, gp_error *error)
{
    if (!check_faces(template, error))
        return NULL;
    gp_fonts *fonts = fonts_new(gp_template_text(template, "text.language"));
    g_auto(GStrv) fallbacks = gp_template_list(template, "type.fallback");
    for (int face = 0; face < GP_FACE_COUNT; face++) {
        g_autoptr(GStrvBuilder) families = g_strv_builder_new();
        if (face != GP_FACE_TEXT && gp_template_has(template, face_keys[face]))
            g_strv_builder_add(families, gp_template_text(template, face_keys[face]));
        g_strv_builder_add(families, gp_template_text(template, face_keys[GP_FACE_TEXT]));
        g_strv_builder_addv(families, (const char **)fallbacks);
        fonts->families[face] = g_strv_builder_end(families);
    }
    return fonts;
}

gp_fonts *gp_fonts_copy(const gp_fonts *fonts)
{
    gp_fonts *copy = fonts_new(fonts->language);
    for (int face = 0; face < GP_FACE_COUNT; face++)
        copy->families[face] = g_strdupv(fonts->families[face]);
    return copy;
}

void gp_fonts_free(gp_fonts *fonts)
{
    if (!fonts)
        return;
    g_hash_table_unref(fonts->stamps);
    g_hash_table_unref(fonts->paragraphs);
    g_object_unref(fonts->context);
    for (int face = 0; face < GP_FACE_COUNT; face++)
        g_strfreev(fonts->families[face]);
    g_free(fonts->language);
    g_free(fonts);
}
