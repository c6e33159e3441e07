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
    return paragraph ? paragraph : keep(gp_shape_text(&shaping, fonts->families[style->face]));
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
