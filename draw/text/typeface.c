#include "draw/text/typeface.h"

#include "base/rng.h"

#include <math.h>
#include <pango/pangofc-font.h>
#include <string.h>

static GMutex lock;
static GHashTable *typefaces; /* by what sets them apart */

static const char *text_of(const FcPattern *pattern, const char *property)
{
    FcChar8 *text;
    return FcPatternGetString(pattern, property, 0, &text) == FcResultMatch ? (char *)text : "";
}

static char *describe(const FcPattern *pattern, const cairo_matrix_t *matrix)
{
    int index = 0;
    FcBool is_thickened = FcFalse;
    FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
    FcPatternGetBool(pattern, FC_EMBOLDEN, 0, &is_thickened);
    g_autofree char *file = g_path_get_basename(text_of(pattern, FC_FILE));
    return g_strdup_printf("%s %s %d %d %ld %s", text_of(pattern, FC_POSTSCRIPT_NAME), file, index,
                           is_thickened, lround(matrix->xy), text_of(pattern, FC_FONT_VARIATIONS));
}

static void read_metrics(gp_pdf_font *metrics, PangoFont *font, const FcPattern *pattern)
{
    const char *name = text_of(pattern, FC_POSTSCRIPT_NAME);
    *metrics = (gp_pdf_font){
        .embedded = true, .code_size = 2, .widths = g_array_new(false, false, sizeof(double))};
    g_strlcpy(metrics->name, *name ? name : "Unnamed", sizeof metrics->name);
    g_strcanon(metrics->name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-", '_');
    hb_font_t *shaper = pango_font_get_hb_font(font);
    for (unsigned i = 0; i < hb_face_get_glyph_count(hb_font_get_face(shaper)); i++) {
        double ems = hb_font_get_glyph_h_advance(shaper, i) / (PANGO_SCALE * GP_SHAPING_SIZE);
        g_array_append_vals(metrics->widths, &(double){round(ems * GP_EM) / GP_EM}, 1);
    }
}

void gp_typeface_select(const gp_typeface *typeface, cairo_t *cairo, double size, bool is_soft)
{
    /* The font's own matrix slants a face that has no italic, so it is scaled, not replaced. */
    cairo_matrix_t matrix;
    cairo_scaled_font_get_font_matrix(typeface->font, &matrix);
    cairo_matrix_scale(&matrix, size / GP_SHAPING_SIZE, size / GP_SHAPING_SIZE);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_scaled_font_get_font_options(typeface->font, options);
    cairo_font_options_set_antialias(options,
                                     is_soft ? CAIRO_ANTIALIAS_GRAY : CAIRO_ANTIALIAS_NONE);
    cairo_set_font_face(cairo, cairo_scaled_font_get_font_face(typeface->font));
    cairo_set_font_matrix(cairo, &matrix);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
}

static gp_typeface *read_typeface(PangoFont *font, FcPattern *pattern, const char *description)
{
    gp_typeface *typeface = g_new0(gp_typeface, 1);
    g_snprintf(typeface->tag, sizeof typeface->tag, "/F%08x",
               (unsigned)gp_hash(description, strlen(description)));
    read_metrics(&typeface->metrics, font, pattern);
    FcPatternReference(typeface->pattern = pattern);
    typeface->glyphs = g_new0(gp_font_glyph *, typeface->metrics.widths->len);

    cairo_surface_t *endless = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *tracer = typeface->tracer = cairo_create(endless);
    cairo_surface_destroy(endless);
    typeface->font =
        cairo_scaled_font_reference(pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
    gp_typeface_select(typeface, tracer, GP_EM, true);
    cairo_font_extents_t extents;
    cairo_font_extents(tracer, &extents);
    typeface->ascent = extents.ascent;
    typeface->descent = extents.descent;
    return typeface;
}

static G_DEFINE_QUARK(gp_typeface, typeface)

    gp_typeface *gp_typeface_of(PangoFont *font)
{
    gp_typeface *typeface = g_object_get_qdata(G_OBJECT(font), typeface_quark());
    if (typeface)
        return typeface;
    FcPattern *pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
    cairo_matrix_t matrix;
    cairo_scaled_font_get_font_matrix(pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)),
                                      &matrix);
    g_autofree char *description = describe(pattern, &matrix);
    g_autoptr(GMutexLocker) G_GNUC_UNUSED held = g_mutex_locker_new(&lock);
    if (!typefaces)
        typefaces = g_hash_table_new(g_str_hash, g_str_equal);
    typeface = g_hash_table_lookup(typefaces, description);
    if (!typeface) {
        typeface = read_typeface(font, pattern, description);
        g_hash_table_insert(typefaces, g_steal_pointer(&description), typeface);
    }
    g_object_set_qdata(G_OBJECT(font), typeface_quark(), typeface);
    return typeface;
}

static void trace(const gp_typeface *typeface, gp_font_glyph *glyph)
{
    cairo_t *tracer = typeface->tracer;
    cairo_new_path(tracer);
    cairo_glyph_path(tracer, &(cairo_glyph_t){.index = glyph->index}, 1);
    glyph->outline = cairo_copy_path(tracer);
    cairo_path_extents(tracer, &glyph->ink.left, &glyph->ink.bottom, &glyph->ink.right,
                       &glyph->ink.top);
}

static const gp_font_glyph *find(gp_font_glyph **list, const char *text, size_t size, int span)
{
    const gp_font_glyph *glyph = g_atomic_pointer_get(list);
    while (glyph &&
           (glyph->span != span || strncmp(glyph->text, text, size) != 0 || glyph->text[size]))
        glyph = glyph->next;
    return glyph;
}

const gp_font_glyph *gp_typeface_glyph(gp_typeface *typeface, unsigned index, const char *text,
                                       size_t size, int span)
{
    if (index >= typeface->metrics.widths->len)
        return NULL;
    gp_font_glyph **list = &typeface->glyphs[index];
    const gp_font_glyph *known = find(list, text, size, span);
    if (known)
        return known;
    g_autoptr(GMutexLocker) G_GNUC_UNUSED held = g_mutex_locker_new(&lock);
    if ((known = find(list, text, size, span)))
        return known;
    gp_font_glyph *glyph = g_new(gp_font_glyph, 1);
    *glyph = (gp_font_glyph){
        .typeface = typeface,
        .index = (int)index,
        .advance = (int)lround(gp_pdf_font_width(&typeface->metrics, index) * GP_EM),
        .text = g_strndup(text, size),
        .span = span,
        .next = *list,
    };
    trace(typeface, glyph);
    g_atomic_pointer_set(list, glyph);
    return glyph;
}

char *gp_typeface_family(const gp_typeface *typeface, char *const *families)
{
    FcChar8 *name;
    for (int n = 0; FcPatternGetString(typeface->pattern, FC_FAMILY, n, &name) == FcResultMatch;
         n++)
        for (char *const *family = families; *family; family++)
            if (FcStrCmpIgnoreCase(name, (const FcChar8 *)*family) == 0)
                return *family;
    return NULL;
}
