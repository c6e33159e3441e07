#include "draw/fonts.h"

#include "config/nearest.h"
#include "draw/text/faces.h"
#include "draw/text/shaping.h"
#include "words/wording.h"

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

typedef struct font_settings {
    const char *faces[GP_FACE_COUNT];
    char **fallbacks;
} font_settings;

const gp_key gp_font_keys[] = {
    {"type.face", GP_KEY_TEXT, "Inter", "The family of all text, as `fc-list : family` names it",
     GP_INTO(font_settings, faces[GP_FACE_TEXT])},
    {"type.heading_face", GP_KEY_TEXT, NULL, "The family of titles; type.face if empty",
     GP_INTO(font_settings, faces[GP_FACE_HEADING])},
    {"type.digit_face", GP_KEY_TEXT, NULL, "The family of the digits in grids; type.face if empty",
     GP_INTO(font_settings, faces[GP_FACE_DIGITS])},
    {"type.fallback", GP_KEY_TEXT, "IPAexGothic, DejaVu Sans",
     "Families to try, in order, for characters that those lack",
     GP_INTO(font_settings, fallbacks)},
    {0},
};

/* Fontconfig would put another face in a missing one's place without a word. */
bool gp_face_check(const char *family, gp_error *error)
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
    g_autofree char *package = gp_face_fact(family, "package");
    if (package)
        return gp_fail(error, "the font '%s' is not installed: Debian has it as %s", family,
                       package);
    return gp_fail(error,
                   "the font '%s' is not installed: did you mean '%s'? `fc-list : family` lists "
                   "them all",
                   family, nearest.name);
}

static bool check_faces(const gp_template *template, const font_settings *settings, gp_error *error)
{
    for (int face = 0; face < GP_FACE_COUNT; face++) {
        const char *family = settings->faces[face];
        if ((*family || face == GP_FACE_TEXT) && !gp_face_check(family, error))
            return gp_blame(template, &settings->faces[face], error);
    }
    /* The built-in fallbacks are missed only by a text that needs them. */
    if (!gp_setting_of(template, &settings->fallbacks)->is_users)
        return true;
    for (char **family = settings->fallbacks; *family; family++)
        if (!gp_face_check(*family, error))
            return gp_blame(template, &settings->fallbacks, error);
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
    const font_settings *settings = GP_SETTINGS(template, font_settings);
    if (!check_faces(template, settings, error))
        return NULL;
    gp_fonts *fonts = fonts_new(GP_SETTINGS(template, gp_wording_settings)->language);
    for (int face = 0; face < GP_FACE_COUNT; face++) {
        g_autoptr(GStrvBuilder) families = g_strv_builder_new();
        if (face != GP_FACE_TEXT && *settings->faces[face])
            g_strv_builder_add(families, settings->faces[face]);
        g_strv_builder_add(families, settings->faces[GP_FACE_TEXT]);
        g_strv_builder_addv(families, (const char **)settings->fallbacks);
        fonts->families[face] = g_strv_builder_end(families);
    }
    return fonts;
}

gp_fonts *gp_fonts_with(const gp_fonts *fonts, const char *const families[GP_FACE_COUNT])
{
    gp_fonts *copy = fonts_new(fonts->language);
    for (int face = 0; face < GP_FACE_COUNT; face++) {
        g_autoptr(GStrvBuilder) list = g_strv_builder_new();
        if (families[face] && *families[face])
            g_strv_builder_add(list, families[face]);
        g_strv_builder_addv(list, (const char **)fonts->families[face]);
        copy->families[face] = g_strv_builder_end(list);
    }
    return copy;
}

gp_fonts *gp_fonts_copy(const gp_fonts *fonts)
{
    return gp_fonts_with(fonts, (const char *[GP_FACE_COUNT]){0});
}

void gp_fonts_forget(gp_fonts *fonts)
{
    g_hash_table_remove_all(fonts->paragraphs);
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
