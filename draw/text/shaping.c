#include "draw/text/shaping.h"

#include "words/emphasis.h"

#include <math.h>
#include <pango/pangofc-font.h>
#include <string.h>

#define SOFT_HYPHEN "\u00ad"
#define USUAL_CAP_HEIGHT 0.7

enum { MOST_PARAGRAPHS = 256 };

static int to_units(double ems)
{
    /* Rounded up, so that text fits again in the width that it was measured to have. */
    return (int)fmin(ceil(ems * GP_SHAPING_SIZE * PANGO_SCALE), G_MAXINT / 2.0);
}

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, size_t start, size_t end)
{
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(list, attribute);
}

static PangoAttrList *new_attributes(const gp_text_style *style, const char *text)
{
    static const char digits[] = "0123456789";
    size_t length = strlen(text);
    PangoAttrList *list = pango_attr_list_new();
    /* Contextual alternates would print 4x4 as 4×4, and old-style figures would not sit in cells.
     */
    add_attribute(list, pango_attr_font_features_new("calt=0,lnum=1"), 0, length);
    if (style->small_caps)
        add_attribute(list, pango_attr_font_features_new("smcp=1"), 0, length);
    /* Some faces have a ligature for these that reads back from a PDF as a private character. */
    for (const char *pair = strstr(text, "Th"); pair; pair = strstr(pair + 1, "Th"))
        add_attribute(list, pango_attr_font_features_new("liga=0"), pair - text, pair - text + 2);
    if (!strstr(text, SOFT_HYPHEN))
        add_attribute(list, pango_attr_insert_hyphens_new(false), 0, length);
    if (style->tracking != 0)
        add_attribute(list, pango_attr_letter_spacing_new(to_units(style->tracking)), 0, length);
    /* An address stays with its "https://". */
    for (const char *at = strstr(text, "://"); at && at[3]; at = strstr(at + 3, "://"))
        add_attribute(list, pango_attr_allow_breaks_new(false), at - text,
                      g_utf8_next_char(at + 3) - text);
    /* Tabular figures line up in columns. The feature also widens hyphens and colons, so it goes on
     * the digits alone; and not on those of grids, which are centred by their ink. */
    for (size_t at = strcspn(text, digits); at < length && style->face != GP_FACE_DIGITS;) {
        size_t end = at + strspn(text + at, digits);
        add_attribute(list, pango_attr_font_features_new("tnum=1,lnum=1"), at, end);
        /* A number never starts a line if it ends a sentence, as in "1 to 9.", or a caption, as in
         * "Solution to No. 12". */
        bool ends_sentence = text[end] == '.' && strchr(" \n", text[end + 1]);
        bool ends_caption = !text[end] && at > 1 && text[at - 2] == '.';
        if (at > 0 && text[at - 1] == ' ' && (ends_sentence || ends_caption))
            add_attribute(list, pango_attr_allow_breaks_new(false), at - 1, end);
        at = end + strcspn(text + end, digits);
    }
    return list;
}

/* `text` has the marks, and the attributes count without them. A run goes on over its spaces. */
static void add_emphasis(PangoAttrList *list, const gp_text_style *style, const char *text)
{
    unsigned open = 0;
    size_t start = 0, offset = 0;
    for (const char *at = text;; offset += g_utf8_next_char(at) - at, at = g_utf8_next_char(at)) {
        unsigned emphasis = g_ascii_isspace(*at) ? open : gp_emphasis_at(at);
        while (gp_emphasis_at(at))
            at += GP_EMPHASIS_MARK_SIZE;
        if (emphasis != open || !*at) {
            if (open & GP_BOLD)
                add_attribute(list, pango_attr_weight_new(MAX(style->weight, GP_WEIGHT_BOLD)),
                              start, offset);
            if (open & GP_ITALIC)
                add_attribute(
                    list,
                    pango_attr_style_new(style->italic ? PANGO_STYLE_NORMAL : PANGO_STYLE_ITALIC),
                    start, offset);
            open = emphasis;
            start = offset;
        }
        if (!*at)
            return;
    }
}

/* A face with one weight is thickened for bold but not for semibold. There givens would look just
 * like answers, and a Japanese heading would be heavy only in its figures. */
static void thicken_light_runs(PangoLayout *layout)
{
    g_autoptr(PangoAttrList) list = NULL;
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            const PangoItem *item = ((PangoGlyphItem *)run->data)->item;
            g_autoptr(PangoFontDescription) found =
                item->analysis.font ? pango_font_describe(item->analysis.font) : NULL;
            if (!found || pango_font_description_get_weight(found) >= PANGO_WEIGHT_SEMIBOLD)
                continue;
            if (!list)
                list = pango_attr_list_copy(pango_layout_get_attributes(layout));
            add_attribute(list, pango_attr_weight_new(PANGO_WEIGHT_BOLD), item->offset,
                          item->offset + item->length);
        }
    }
    if (list)
        pango_layout_set_attributes(layout, list);
}

static PangoLayout *new_layout(gp_fonts *fonts, const gp_text_style *style, const char *text,
                               int width)
{
    g_autofree char *families = g_strjoinv(",", fonts->families[style->face]);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family(font, families);
    pango_font_description_set_weight(font, style->weight ? style->weight : GP_WEIGHT_REGULAR);
    pango_font_description_set_style(font, style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(font, GP_SHAPING_SIZE * PANGO_SCALE);

    g_autofree char *marked = g_utf8_make_valid(text, -1), *valid = gp_emphasis_strip(marked);
    g_autoptr(PangoAttrList) attributes = new_attributes(style, valid);
    add_emphasis(attributes, style, marked);
    PangoLayout *layout = pango_layout_new(fonts->context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_justify(layout, style->align == GP_ALIGN_JUSTIFY);
    pango_layout_set_width(layout, width);
    pango_layout_set_text(layout, valid, -1);
    if (style->weight == GP_WEIGHT_SEMIBOLD)
        thicken_light_runs(layout);
    return layout;
}

char *gp_listed_family(char *const *families, PangoFont *font)
{
    if (!font || !PANGO_IS_FC_FONT(font))
        return font ? families[0] : NULL;
    FcPattern *pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
    FcChar8 *name;
    for (int n = 0; FcPatternGetString(pattern, FC_FAMILY, n, &name) == FcResultMatch; n++)
        for (char *const *family = families; *family; family++)
            if (FcStrCmpIgnoreCase(name, (const FcChar8 *)*family) == 0)
                return *family;
    return NULL;
}

/* Pango takes any installed font as a last resort, which would make a file depend on the machine
 * and could bring in pictures in colour. */
static gunichar missing_in_run(char *const *families, const char *text, const PangoGlyphItem *run)
{
    bool listed = gp_listed_family(families, run->item->analysis.font);
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        PangoGlyph glyph = run->glyphs->glyphs[i].glyph;
        if (glyph != PANGO_GLYPH_EMPTY && (!listed || glyph & PANGO_GLYPH_UNKNOWN_FLAG))
            return g_utf8_get_char(text + run->item->offset + run->glyphs->log_clusters[i]);
    }
    return 0;
}

static double cap_height_of(gp_fonts *fonts, PangoLayout *layout)
{
    g_autoptr(PangoFont) font =
        pango_context_load_font(fonts->context, pango_layout_get_font_description(layout));
    hb_font_t *outlines = font ? pango_font_get_hb_font(font) : NULL;
    hb_codepoint_t glyph;
    PangoRectangle ink = {0};
    if (outlines && hb_font_get_nominal_glyph(outlines, 'H', &glyph))
        pango_font_get_glyph_extents(font, glyph, &ink, NULL);
    return ink.height > 0 ? gp_ems(ink.height) : USUAL_CAP_HEIGHT;
}

static void inspect(gp_paragraph *paragraph, char *const *families)
{
    PangoLayout *layout = paragraph->layout;
    const char *text = pango_layout_get_text(layout);
    const char *counted = text;
    long characters = 0;
    int count;
    for (GSList *item = pango_layout_get_lines_readonly(layout); item; item = item->next) {
        PangoLayoutLine *line = item->data;
        int width = 0;
        for (GSList *run = line->runs; run; run = run->next) {
            width += pango_glyph_string_get_width(((PangoGlyphItem *)run->data)->glyphs);
            /* Pango would hang figures among Japanese from a baseline of their own. */
            ((PangoGlyphItem *)run->data)->y_offset = 0;
            if (!paragraph->missing)
                paragraph->missing = missing_in_run(families, text, run->data);
        }
        paragraph->width = fmax(paragraph->width, gp_ems(width));
        characters += g_utf8_pointer_to_offset(counted, text + line->start_index);
        counted = text + line->start_index;
        if (!line->is_paragraph_start &&
            !pango_layout_get_log_attrs_readonly(layout, &count)[characters].is_line_break)
            paragraph->broke_word = true;
    }
}

/* Spelled without printf, which would take longer than the look-up. */
static char *key_of(const gp_text_style *style, int units, const char *text)
{
    enum { BITS = 6 }; /* to a letter */
    const unsigned parts[] = {style->face,
                              style->weight,
                              style->italic,
                              style->small_caps,
                              style->align == GP_ALIGN_JUSTIFY,
                              units,
                              to_units(style->tracking)};
    GString *key = g_string_sized_new(2 * sizeof parts + strlen(text));
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        for (unsigned rest = parts[i]; rest > 0; rest >>= BITS)
            g_string_append_c(key, (char)('0' + rest % (1U << BITS)));
        g_string_append_c(key, ' ');
    }
    return g_string_free(g_string_append(key, text), FALSE);
}

const gp_paragraph *gp_paragraph_shape(gp_fonts *fonts, const gp_text_style *style,
                                       const char *text, double width)
{
    int units = width > 0 ? to_units(width / style->size) : -1;
    g_autofree char *key = key_of(style, units, text);
    gp_paragraph *paragraph = g_hash_table_lookup(fonts->paragraphs, key);
    if (paragraph)
        return paragraph;
    paragraph = g_new0(gp_paragraph, 1);
    paragraph->layout = new_layout(fonts, style, text, units);
    inspect(paragraph, fonts->families[style->face]);
    paragraph->cap_height = cap_height_of(fonts, paragraph->layout);
    if (g_hash_table_size(fonts->paragraphs) >= MOST_PARAGRAPHS)
        g_hash_table_remove_all(fonts->paragraphs);
    g_hash_table_insert(fonts->paragraphs, g_steal_pointer(&key), paragraph);
    return paragraph;
}

void gp_paragraph_free(void *paragraph)
{
    g_object_unref(((gp_paragraph *)paragraph)->layout);
    g_free(paragraph);
}

bool gp_paragraph_check(const gp_fonts *fonts, const gp_paragraph *paragraph, gp_error *error)
{
    enum { LONGEST_CHARACTER = 6, LONGEST_QUOTE = 60 };
    if (!paragraph->missing)
        return true;
    char character[LONGEST_CHARACTER + 1] = "";
    g_unichar_to_utf8(paragraph->missing, character);
    g_autofree char *families = g_strjoinv(", ", fonts->families[GP_FACE_TEXT]);
    long quoted = MIN(LONGEST_QUOTE, pango_layout_get_character_count(paragraph->layout));
    g_autofree char *start = g_utf8_substring(pango_layout_get_text(paragraph->layout), 0, quoted);
    return gp_fail(error,
                   "no face in use (%s) has the character '%s' (U+%04X) of \"%s\": remove it, or "
                   "add to type.fallback one that `fc-list :charset=%x family` lists",
                   families, character, paragraph->missing, start, paragraph->missing);
}
