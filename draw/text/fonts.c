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

static bool check_outlines(const FcPattern *font, const char *family, gp_error *error)
{
    FcBool has_outlines = FcTrue, has_colour = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
    FcPatternGetBool(font, FC_COLOR, 0, &has_colour);
    return (has_outlines && !has_colour) ||
           gp_fail(error,
                   "the font '%s' is made of pixels or colours, and print needs plain "
                   "outlines: choose another",
                   family);
}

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
                return check_outlines(installed->fonts[i], family, error);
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

/* Takes the families out of `list`. */
static void set_face(gp_fonts *fonts, gp_face face, GStrvBuilder *list)
{
    fonts->families[face] = g_strv_builder_end(list);
    g_autofree char *joined = g_strjoinv(",", fonts->families[face]);
    fonts->lists[face] = g_quark_from_string(joined);
}

gp_fonts *gp_fonts_load(const gp_template *template, gp_error *error)
{
    const font_settings *settings = GP_SETTINGS(template, font_settings);
    if (!check_faces(template, settings, error))
        return NULL;
    gp_fonts *fonts = g_new0(gp_fonts, 1);
    fonts->language = g_quark_from_string(GP_SETTINGS(template, gp_wording_settings)->language);
    for (int face = 0; face < GP_FACE_COUNT; face++) {
        g_autoptr(GStrvBuilder) list = g_strv_builder_new();
        if (face != GP_FACE_TEXT && *settings->faces[face])
            g_strv_builder_add(list, settings->faces[face]);
        g_strv_builder_add(list, settings->faces[GP_FACE_TEXT]);
        g_strv_builder_addv(list, (const char **)settings->fallbacks);
        set_face(fonts, face, list);
    }
    return fonts;
}

gp_fonts *gp_fonts_with(const gp_fonts *fonts, const char *const families[GP_FACE_COUNT])
{
    gp_fonts *copy = g_memdup2(fonts, sizeof *fonts);
    for (int face = 0; face < GP_FACE_COUNT; face++) {
        g_autoptr(GStrvBuilder) list = g_strv_builder_new();
        if (families[face] && *families[face])
            g_strv_builder_add(list, families[face]);
        g_strv_builder_addv(list, (const char **)fonts->families[face]);
        set_face(copy, face, list);
    }
    return copy;
}

void gp_fonts_free(gp_fonts *fonts)
{
    for (int face = 0; fonts && face < GP_FACE_COUNT; face++)
        g_strfreev(fonts->families[face]);
    g_free(fonts);
}
