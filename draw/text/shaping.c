#include "draw/text/shaping.h"

#include "draw/text.h"
#include "words/emphasis.h"

#include <math.h>
#include <string.h>

#define SOFT_HYPHEN "\u00ad"
#define USUAL_CAP_HEIGHT 0.7

/* Pango's fonts serve one thread at a time and take milliseconds to load, so each set of them is
 * kept for whoever shapes next. */
typedef struct shaper {
    PangoContext *context;
    GHashTable *cap_heights; /* in Pango's units, by PangoFontDescription */
    GArray *lines, *glyphs;  /* of the paragraph in hand */
    struct shaper *next;
} shaper;

static GMutex lock;
static shaper *idle;

static shaper *new_shaper(void)
{
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    PangoContext *context = pango_font_map_create_context(map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_cairo_context_set_resolution(context, GP_INCH);
    pango_context_set_round_glyph_positions(context, false);
    shaper *made = g_new(shaper, 1);
    *made = (shaper){
        .context = context,
        .cap_heights = g_hash_table_new((GHashFunc)pango_font_description_hash,
                                        (GEqualFunc)pango_font_description_equal),
        .lines = g_array_new(false, false, sizeof(gp_line)),
        .glyphs = g_array_new(false, false, sizeof(gp_placed_glyph)),
    };
    return made;
}

static shaper *take_shaper(void)
{
    g_mutex_lock(&lock);
    shaper *taken = idle;
    idle = taken ? taken->next : NULL;
    g_mutex_unlock(&lock);
    return taken ? taken : new_shaper();
}

static void return_shaper(shaper *done)
{
    g_array_set_size(done->lines, 0);
    g_array_set_size(done->glyphs, 0);
    g_mutex_lock(&lock);
    done->next = idle;
    idle = done;
    g_mutex_unlock(&lock);
}

static double in_ems(int units)
{
    return units / (PANGO_SCALE * GP_SHAPING_SIZE);
}

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, size_t start, size_t end)
{
    attribute->start_index = start;
    attribute->end_index = end;
    pango_attr_list_insert(list, attribute);
}

static PangoAttrList *new_attributes(const gp_manner *manner, const char *text)
{
    static const char digits[] = "0123456789";
    size_t length = strlen(text);
    PangoAttrList *list = pango_attr_list_new();
    /* Contextual alternates would print 4x4 as 4×4, and old-style figures would not sit in cells.
     */
    add_attribute(list, pango_attr_font_features_new("calt=0,lnum=1"), 0, length);
    if (manner->small_caps)
        add_attribute(list, pango_attr_font_features_new("smcp=1"), 0, length);
    /* Some faces have a ligature for these that reads back from a PDF as a private character. */
    for (const char *pair = strstr(text, "Th"); pair; pair = strstr(pair + 1, "Th"))
        add_attribute(list, pango_attr_font_features_new("liga=0"), pair - text, pair - text + 2);
    if (!strstr(text, SOFT_HYPHEN))
        add_attribute(list, pango_attr_insert_hyphens_new(false), 0, length);
    if (manner->tracking != 0)
        add_attribute(list, pango_attr_letter_spacing_new(manner->tracking), 0, length);
    /* An address stays with its "https://". */
    for (const char *at = strstr(text, "://"); at && at[3]; at = strstr(at + 3, "://"))
        add_attribute(list, pango_attr_allow_breaks_new(false), at - text,
                      g_utf8_next_char(at + 3) - text);
    /* Tabular figures line up in columns. The feature also widens hyphens and colons, so it goes on
     * the digits alone; and not on those of grids, which are centred by their ink. */
    for (size_t at = strcspn(text, digits); at < length && manner->tabular;) {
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
static void add_emphasis(PangoAttrList *list, const gp_manner *manner, const char *text)
{
    unsigned open = 0;
    size_t start = 0, offset = 0;
    for (const char *at = text;; offset += g_utf8_next_char(at) - at, at = g_utf8_next_char(at)) {
        unsigned emphasis = g_ascii_isspace(*at) ? open : gp_emphasis_at(at);
        while (gp_emphasis_at(at))
            at += GP_EMPHASIS_MARK_SIZE;
        if (emphasis != open || !*at) {
            if (open & GP_BOLD)
                add_attribute(list, pango_attr_weight_new(MAX(manner->weight, GP_WEIGHT_BOLD)),
                              start, offset);
            if (open & GP_ITALIC)
                add_attribute(
                    list,
                    pango_attr_style_new(manner->italic ? PANGO_STYLE_NORMAL : PANGO_STYLE_ITALIC),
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

static PangoLayout *new_layout(PangoContext *context, const gp_manner *manner, const char *text)
{
    pango_context_set_language(context,
                               pango_language_from_string(g_quark_to_string(manner->language)));
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, g_quark_to_string(manner->families));
    pango_font_description_set_weight(font, manner->weight);
    pango_font_description_set_style(font,
                                     manner->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(font, GP_SHAPING_SIZE * PANGO_SCALE);

    g_autofree char *marked = g_utf8_make_valid(text, -1), *valid = gp_emphasis_strip(marked);
    g_autoptr(PangoAttrList) attributes = new_attributes(manner, valid);
    add_emphasis(attributes, manner, marked);
    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_justify(layout, manner->justified);
    pango_layout_set_width(layout, manner->width);
    pango_layout_set_text(layout, valid, -1);
    if (manner->weight == GP_WEIGHT_SEMIBOLD)
        thicken_light_runs(layout);
    return layout;
}

static double cap_height_of(const shaper *self, const PangoFontDescription *description)
{
    void *height;
    if (!g_hash_table_lookup_extended(self->cap_heights, description, NULL, &height)) {
        g_autoptr(PangoFont) font = pango_context_load_font(self->context, description);
        hb_font_t *outlines = font ? pango_font_get_hb_font(font) : NULL;
        hb_codepoint_t glyph;
        PangoRectangle ink = {0};
        if (outlines && hb_font_get_nominal_glyph(outlines, 'H', &glyph))
            pango_font_get_glyph_extents(font, glyph, &ink, NULL);
        height = GINT_TO_POINTER(ink.height);
        g_hash_table_insert(self->cap_heights, pango_font_description_copy(description), height);
    }
    return height ? in_ems(GPOINTER_TO_INT(height)) : USUAL_CAP_HEIGHT;
}

/* The text that the glyphs from `first` up to `end` stand for ends where the next in reading order
 * starts. */
static int cluster_size(const PangoGlyphItem *run, int first, int end)
{
    const PangoGlyphString *glyphs = run->glyphs;
    int next = run->item->analysis.level % 2 ? first - 1 : end;
    bool is_last = next < 0 || next == glyphs->num_glyphs;
    return (is_last ? run->item->length : glyphs->log_clusters[next]) - glyphs->log_clusters[first];
}

/* Returns the first character that is missing, or 0. Pango takes any installed font as a last
 * resort, which would make a file depend on the machine. The run's own offset is left out, with
 * which Pango would hang figures among Japanese from a baseline of their own. */
static gunichar add_run(GArray *placed, int pen, const PangoGlyphItem *run, const char *text,
                        char *const *families)
{
    const PangoGlyphString *glyphs = run->glyphs;
    PangoFont *font = run->item->analysis.font;
    gp_typeface *typeface = font ? gp_typeface_of(font) : NULL;
    bool is_listed = typeface && gp_typeface_family(typeface, families);
    for (int first = 0, end = 0; first < glyphs->num_glyphs; first = end) {
        int span = 0;
        for (; end < glyphs->num_glyphs && glyphs->log_clusters[end] == glyphs->log_clusters[first];
             end++)
            span += glyphs->glyphs[end].glyph != PANGO_GLYPH_EMPTY;
        const char *cluster = text + run->item->offset + glyphs->log_clusters[first];
        int size = MAX(cluster_size(run, first, end), 0);
        for (const PangoGlyphInfo *info = &glyphs->glyphs[first]; info < &glyphs->glyphs[end];
             pen += info++->geometry.width) {
            if (info->glyph == PANGO_GLYPH_EMPTY)
                continue;
            gp_placed_glyph next = {
                is_listed ? gp_typeface_glyph(typeface, info->glyph, cluster, size, span) : NULL,
                (float)in_ems(pen + info->geometry.x_offset),
                (float)in_ems(info->geometry.y_offset)};
            if (!next.glyph)
                return g_utf8_get_char(cluster);
            g_array_append_val(placed, next);
            size = span = 0;
        }
    }
    return 0;
}

/* Fills in `facts`, and gives the shaper the lines and their glyphs. */
static void read_layout(shaper *self, PangoLayout *layout, char *const *families,
                        gp_paragraph *facts)
{
    const char *text = pango_layout_get_text(layout);
    const char *counted = text;
    long characters = 0;
    int count;
    for (GSList *item = *text ? pango_layout_get_lines_readonly(layout) : NULL; item;
         item = item->next) {
        const PangoLayoutLine *line = item->data;
        int width = 0, before = (int)self->glyphs->len;
        for (GSList *run = line->runs; run; run = run->next) {
            gunichar missing = add_run(self->glyphs, width, run->data, text, families);
            facts->missing = facts->missing ? facts->missing : missing;
            width += pango_glyph_string_get_width(((PangoGlyphItem *)run->data)->glyphs);
        }
        gp_line next = {line->start_index, (int)self->glyphs->len - before, NULL, in_ems(width)};
        g_array_append_val(self->lines, next);
        facts->width = fmax(facts->width, next.width);
        characters += g_utf8_pointer_to_offset(counted, text + line->start_index);
        counted = text + line->start_index;
        if (!line->is_paragraph_start &&
            !pango_layout_get_log_attrs_readonly(layout, &count)[characters].is_line_break)
            facts->broke_word = true;
    }
    facts->line_count = (int)self->lines->len;
    facts->cap_height = cap_height_of(self, pango_layout_get_font_description(layout));
}

/* The lines follow the paragraph, then their glyphs, and then the text. */
gp_paragraph *gp_paragraph_pack(const gp_paragraph *facts, const gp_line *lines,
                                const gp_placed_glyph *glyphs)
{
    size_t size = sizeof *facts + strlen(facts->shaping.text) + 1;
    for (int i = 0; i < facts->line_count; i++)
        size += sizeof *lines + lines[i].glyph_count * sizeof *glyphs;
    gp_paragraph *paragraph = g_atomic_rc_box_alloc(size);
    *paragraph = *facts;
    gp_placed_glyph *next = (gp_placed_glyph *)&paragraph->lines[facts->line_count];
    for (int i = 0; i < facts->line_count; i++) {
        paragraph->lines[i] = lines[i];
        paragraph->lines[i].glyphs = next;
        for (int n = 0; n < lines[i].glyph_count; n++)
            *next++ = *glyphs++;
    }
    paragraph->shaping.text = memcpy(next, facts->shaping.text, strlen(facts->shaping.text) + 1);
    return paragraph;
}

gp_paragraph *gp_shape_text(const gp_shaping *shaping, char *const *families)
{
    shaper *self = take_shaper();
    gp_paragraph facts = {.shaping = *shaping};
    PangoLayout *layout = new_layout(self->context, &shaping->manner, shaping->text);
    read_layout(self, layout, families, &facts);
    g_object_unref(layout);
    gp_paragraph *paragraph =
        gp_paragraph_pack(&facts, (void *)self->lines->data, (void *)self->glyphs->data);
    return_shaper(self);
    return paragraph;
}
