#include "draw/pdf/font.h"

#include "base/rng.h"
#include "draw/pdf/cff.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The glyphs of one typeface, by index. */
typedef struct subset {
    const gp_font_glyph *const *glyphs;
    int count;
    char *name;
    gp_bounds box;
} subset;

/* Of the texts that one glyph stands for, the plainest comes first: a space before a hard one. */
static int compare_glyphs(const void *one, const void *other)
{
    const gp_font_glyph *a = *(const gp_font_glyph *const *)one,
                        *b = *(const gp_font_glyph *const *)other;
    if (a->typeface != b->typeface)
        return strcmp(a->typeface->tag, b->typeface->tag);
    if (a->index != b->index)
        return a->index - b->index;
    return (a->span == 1) != (b->span == 1) ? (b->span == 1) - (a->span == 1)
                                            : strcmp(a->text, b->text);
}

/* Six capitals tell it from other subsets, with which a program that joins files might mix it. */
static char *name_subset(const subset *font)
{
    const gp_typeface *typeface = font->glyphs[0]->typeface;
    uint64_t hash = gp_hash(typeface->tag, sizeof typeface->tag);
    for (int i = 0; i < font->count; i++)
        hash = gp_mix(hash + font->glyphs[i]->index);
    char *name = g_strconcat("AAAAAA+", typeface->metrics.name, NULL);
    for (char *letter = name; *letter != '+'; letter++, hash /= 26)
        *letter = (char)('A' + hash % 26);
    return name;
}

static gp_bounds box_of(const subset *font)
{
    gp_bounds box = {0};
    for (int i = 0; i < font->count; i++) {
        gp_bounds ink = font->glyphs[i]->ink;
        gp_bounds_add(&box, NULL, floor(ink.left), floor(-ink.top));
        gp_bounds_add(&box, NULL, ceil(ink.right), ceil(-ink.bottom));
    }
    return box;
}

/* What lets a reader search and copy. Glyphs that share a text have it on their page instead. */
static int add_meanings(gp_objects *file, const subset *font)
{
    enum { MOST_IN_A_BLOCK = 100 };
    g_autoptr(GString) map =
        g_string_new("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n"
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
                     "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n"
                     "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n");
    for (int first = 0; first < font->count; first += MOST_IN_A_BLOCK) {
        int count = MIN(MOST_IN_A_BLOCK, font->count - first);
        g_string_append_printf(map, "%d beginbfchar\n", count);
        for (int i = first; i < first + count; i++) {
            const gp_font_glyph *glyph = font->glyphs[i];
            g_string_append_printf(map, "<%04X> <", glyph->index);
            gp_put_utf16(map, glyph->span == 1 && *glyph->text ? glyph->text : "\uFFFD");
            g_string_append(map, ">\n");
        }
        g_string_append(map, "endbfchar\n");
    }
    g_string_append(map, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n");
    return gp_object_add_stream(file, "", map->str, map->len);
}

static int add_descriptor(gp_objects *file, const subset *font)
{
    const gp_typeface *typeface = font->glyphs[0]->typeface;
    gp_bounds box = font->box;
    g_autoptr(GByteArray) cff = gp_cff_make(font->name, font->glyphs, font->count, box);
    int program = gp_object_add_stream(file, "/Subtype /CIDFontType0C", cff->data, cff->len);
    int number = gp_object_open(file, 0);
    g_string_append_printf(file->text,
                           "/Type /FontDescriptor /FontName /%s /Flags 4 /ItalicAngle 0 /StemV 80"
                           " /Ascent %d /Descent %d /CapHeight %d /FontFile3 %d 0 R /FontBBox [",
                           font->name, (int)typeface->ascent, (int)-typeface->descent,
                           (int)typeface->ascent, program);
    gp_put_numbers(file->text, (double[]){box.left, box.bottom, box.right, box.top}, 4, 0, "]");
    gp_object_close(file);
    return number;
}

static int add_font(gp_objects *file, const gp_font_glyph *const *glyphs, int count)
{
    subset font = {.glyphs = glyphs, .count = count};
    g_autofree char *name = font.name = name_subset(&font);
    font.box = box_of(&font);
    int meanings = add_meanings(file, &font), descriptor = add_descriptor(file, &font);
    int descendant = gp_object_open(file, 0);
    g_string_append_printf(file->text,
                           "/Type /Font /Subtype /CIDFontType0 /BaseFont /%s /FontDescriptor %d 0 R"
                           " /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity)"
                           " /Supplement 0 >> /W [\n",
                           name, descriptor);
    for (int i = 0; i < count; i++) {
        gp_put_numbers(file->text, &(double){glyphs[i]->index}, 1, 0, "[");
        gp_put_numbers(file->text, &(double){glyphs[i]->advance}, 1, 0, "]\n");
    }
    g_string_append_c(file->text, ']');
    gp_object_close(file);
    int number = gp_object_open(file, 0);
    g_string_append_printf(file->text,
                           "/Type /Font /Subtype /Type0 /BaseFont /%s /Encoding /Identity-H"
                           " /DescendantFonts [%d 0 R] /ToUnicode %d 0 R",
                           name, descendant, meanings);
    gp_object_close(file);
    return number;
}

GHashTable *gp_fonts_embed(gp_objects *file, GHashTable *glyphs)
{
    GHashTable *numbers = g_hash_table_new(NULL, NULL);
    guint count = 0;
    g_autofree const gp_font_glyph **all =
        (const gp_font_glyph **)g_hash_table_get_keys_as_array(glyphs, &count);
    qsort(all, count, sizeof *all, compare_glyphs);
    for (guint first = 0, end = 0; first < count; first = end) {
        const gp_typeface *typeface = all[first]->typeface;
        int distinct = 0;
        for (; end < count && all[end]->typeface == typeface; end++)
            if (distinct == 0 || all[end]->index != all[first + distinct - 1]->index)
                all[first + distinct++] = all[end];
        g_hash_table_insert(numbers, (void *)typeface,
                            GINT_TO_POINTER(add_font(file, &all[first], distinct)));
    }
    return numbers;
}
