#include "draw/text/paragraph.h"

#include "base/rng.h"
#include "words/emphasis.h"

#include <math.h>
#include <string.h>

enum { MOST_KEPT_BYTES = 32 << 20, LONGEST_LABEL = 48 };

static GMutex lock;
static GHashTable *kept; /* gp_paragraph by its gp_shaping */
static size_t kept_bytes;

static guint hash_shaping(const void *key)
{
    const gp_shaping *shaping = key;
    return g_str_hash(shaping->text) ^ (guint)gp_hash(&shaping->manner, sizeof shaping->manner);
}

static gboolean is_same_shaping(const void *one, const void *other)
{
    const gp_shaping *a = one, *b = other;
    return memcmp(&a->manner, &b->manner, sizeof a->manner) == 0 && g_str_equal(a->text, b->text);
}

void gp_paragraph_release(gp_paragraph *paragraph)
{
    g_atomic_rc_box_release(paragraph);
}

static gp_paragraph *find(const gp_shaping *shaping)
{
    g_mutex_lock(&lock);
    gp_paragraph *paragraph = kept ? g_hash_table_lookup(kept, shaping) : NULL;
    paragraph = paragraph ? g_atomic_rc_box_acquire(paragraph) : NULL;
    g_mutex_unlock(&lock);
    return paragraph;
}

static gp_paragraph *keep(gp_paragraph *paragraph)
{
    g_mutex_lock(&lock);
    if (!kept)
        kept = g_hash_table_new_full(hash_shaping, is_same_shaping, NULL, g_atomic_rc_box_release);
    if (kept_bytes > MOST_KEPT_BYTES) {
        g_hash_table_remove_all(kept);
        kept_bytes = 0;
    }
    kept_bytes += g_atomic_rc_box_get_size(paragraph);
    g_hash_table_replace(kept, &paragraph->shaping, g_atomic_rc_box_acquire(paragraph));
    g_mutex_unlock(&lock);
    return paragraph;
}

static int to_units(double ems)
{
    /* Rounded up, so that text fits again in the width that it was measured to have. */
    return (int)fmin(ceil(ems * GP_SHAPING_SIZE * PANGO_SCALE), G_MAXINT / 2.0);
}

/* Most of a book's labels are numbers that occur once. A digit's place depends only on the one
 * before it, so they are put together from pairs. NULL for other text, or a face with ligatures. */
static gp_paragraph *join_digits(const gp_fonts *fonts, const gp_text_style *style,
                                 const gp_shaping *shaping)
{
    enum { MOST_DIGITS = 8 };
    const char *text = shaping->text;
    int count = (int)strspn(text, "0123456789");
    if (text[count] || count < 3 || count > MOST_DIGITS || shaping->manner.width >= 0 ||
        shaping->manner.tracking != 0)
        return NULL;
    gp_placed_glyph glyphs[MOST_DIGITS];
    gp_paragraph facts = {.shaping = *shaping, .line_count = 1};
    float pen = 0;
    for (int i = 0; i + 1 < count; i++) {
        g_autoptr(gp_paragraph) pair =
            gp_paragraph_get(fonts, style, (const char[]){text[i], text[i + 1], 0}, 0);
        const gp_placed_glyph *own = pair->lines[0].glyphs;
        if (pair->lines[0].glyph_count != 2 || own[0].x != 0 ||
            (i > 0 && own[0].glyph != glyphs[i].glyph))
            return NULL;
        glyphs[i] = (gp_placed_glyph){own[0].glyph, pen, own[0].y};
        facts.width = pen + pair->width;
        facts.cap_height = pair->cap_height;
        pen += own[1].x;
        glyphs[i + 1] = (gp_placed_glyph){own[1].glyph, pen, own[1].y};
    }
    return gp_paragraph_pack(&facts, &(gp_line){.glyph_count = count, .width = facts.width},
                             glyphs);
}

gp_paragraph *gp_paragraph_get(const gp_fonts *fonts, const gp_text_style *style, const char *text,
                               double width)
{
    int units = width > 0 ? to_units(width / style->size) : -1;
    /* A label is the same at every width that holds it. */
    if (units >= 0 && style->tracking == 0 && strnlen(text, LONGEST_LABEL) < LONGEST_LABEL) {
        g_autoptr(gp_paragraph) unbroken = gp_paragraph_get(fonts, style, text, 0);
        if (to_units(unbroken->width) <= units)
            return g_steal_pointer(&unbroken);
    }
    gp_shaping shaping = {
        .manner = {.language = fonts->language,
                   .families = fonts->lists[style->face],
                   .weight = style->weight ? style->weight : GP_WEIGHT_REGULAR,
                   .width = units,
                   .tracking = to_units(style->tracking),
                   .italic = style->italic,
                   .small_caps = style->small_caps,
                   .justified = style->align == GP_ALIGN_JUSTIFY,
                   .tabular = style->face != GP_FACE_DIGITS},
        .text = text,
    };
    gp_paragraph *paragraph = find(&shaping);
    if (paragraph)
        return paragraph;
    paragraph = join_digits(fonts, style, &shaping);
    return keep(paragraph ? paragraph : gp_shape_text(&shaping, fonts->families[style->face]));
}

bool gp_paragraph_check(const gp_fonts *fonts, const gp_paragraph *paragraph, gp_error *error)
{
    enum { LONGEST_CHARACTER = 6, LONGEST_QUOTE = 60 };
    if (!paragraph->missing)
        return true;
    char character[LONGEST_CHARACTER + 1] = "";
    g_unichar_to_utf8(paragraph->missing, character);
    g_autofree char *families = g_strjoinv(", ", fonts->families[GP_FACE_TEXT]);
    g_autofree char *marked = g_utf8_make_valid(paragraph->shaping.text, -1);
    g_autofree char *text = gp_emphasis_strip(marked);
    g_autofree char *start = g_utf8_substring(text, 0, MIN(LONGEST_QUOTE, g_utf8_strlen(text, -1)));
    return gp_fail(error,
                   "no face in use (%s) has the character '%s' (U+%04X) of \"%s\": remove it, or "
                   "add to type.fallback one that `fc-list :charset=%x family` lists",
                   families, character, paragraph->missing, start, paragraph->missing);
}
