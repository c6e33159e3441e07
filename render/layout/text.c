/* Fitting an item's text to its room. */
#include "render/layout/setting.h"

#include <math.h>
#include <string.h>

/* Running text may break inside a Japanese word, but a title should not. */
static bool divides_a_word(gp_fonts *fonts, const gp_text_style *style, const char *text,
                           double width)
{
    static const char *const word_pair =
        "^([\\p{Katakana}ー]{2}|\\p{Han}{2}|[^\\s\\p{P}]\\p{Hiragana})";
    int lines = gp_text_measure(fonts, style, text, width).lines;
    for (int line = 1; line < lines; line++) {
        const char *at = text + gp_text_split(fonts, style, text, width, line);
        if (at > text && g_regex_match_simple(word_pair, g_utf8_prev_char(at), 0, 0))
            return true;
    }
    return false;
}

/* A heading gives up some of its size if that keeps its words whole. */
static double size_for_whole_words(gp_fonts *fonts, gp_text_style style, const char *text,
                                   double width, double least)
{
    static const double least_share = 0.55, step = 0.98;
    double full = style.size;
    while (style.size >= fmax(least, least_share * full)) {
        if (!divides_a_word(fonts, &style, text, width))
            return style.size;
        style.size *= step;
    }
    return full;
}

/* The width at which its lines break; 0 for none. */
static double measure_of(const gp_item *item, gp_size room)
{
    bool wraps = !item->options.one_line && !item->options.elides && isfinite(room.width);
    return wraps ? fmax(room.width, 0) : 0;
}

/* What trimming takes from the top, and from the bottom too. */
static double rise_of(const gp_item *item, gp_text_extent extent)
{
    return item->options.trimmed ? extent.baseline - extent.cap_height : 0;
}

static double fitted_size(const gp_item *item, gp_size room)
{
    gp_text_style style = item->text.style;
    const char *words = item->text.shown;
    double least = item->options.least_size;
    if (least == 0)
        return style.size;
    style.size = fmax(style.size, least);
    if (measure_of(item, room) == 0) {
        gp_text_extent extent = gp_text_measure(item->fonts, &style, words, 0);
        double height = extent.height - 2 * rise_of(item, extent);
        double scale = fmin(1, fmin(room.width / extent.width, room.height / height));
        return fmax(least, scale * style.size);
    }
    style.size = fmax(least, gp_text_fit(item->fonts, &style, words, room, least));
    return style.face == GP_FACE_HEADING
               ? size_for_whole_words(item->fonts, style, words, room.width, least)
               : style.size;
}

static char *elide(gp_fonts *fonts, const gp_text_style *style, const char *text, double width)
{
    g_autofree char *line = g_strdelimit(g_strdup(text), "\n", ' ');
    if (gp_text_measure(fonts, style, line, 0).width <= width + GP_SLACK)
        return g_steal_pointer(&line);
    line[gp_text_split(fonts, style, line, fmax(1, width - style->size), 1)] = '\0';
    return g_strconcat(g_strchomp(line), "…", NULL);
}

/* The narrowest measure at which a few lines are still as few, so that none is left with a
 * word or two. */
static double balanced(const gp_item *item, const gp_text_style *style, double measure,
                       gp_text_extent extent)
{
    enum { MOST_LINES = 12, HALVINGS = 5 };
    bool is_wanted = item->options.balances || style->align == GP_ALIGN_CENTRE;
    if (!is_wanted || extent.lines < 2 || extent.lines > MOST_LINES || extent.broke_word)
        return measure;
    double narrow = measure / 2;
    for (int i = 0; i < HALVINGS; i++) {
        double tried = (narrow + measure) / 2;
        gp_text_extent at = gp_text_measure(item->fonts, style, item->text.shown, tried);
        bool holds = at.lines == extent.lines && !at.broke_word &&
                     !divides_a_word(item->fonts, style, item->text.shown, tried);
        *(holds ? &measure : &narrow) = tried;
    }
    return measure;
}

gp_size gp_set_text(gp_item *item, gp_size room)
{
    const char *words = item->text.shown = item->text.words;
    if (!*words)
        return (gp_size){0};
    if (strlen(words) > GP_TEXT_MOST_BYTES && !item->options.elides) {
        /* Its start stands in for it, since it cannot be measured. */
        words = item->text.shown = gp_item_own(item, gp_text_start(words, GP_TEXT_MOST_BYTES));
        item->is_cramped = true;
    }
    gp_text_style style = item->text.style;
    style.size = item->text.size = fitted_size(item, room);
    if (item->options.elides)
        item->text.shown = gp_item_own(item, elide(item->fonts, &style, words, room.width));
    double measure = measure_of(item, room);
    gp_text_extent extent = gp_text_measure(item->fonts, &style, item->text.shown, measure);
    item->text.measure = measure > 0 ? balanced(item, &style, measure, extent) : 0;
    item->text.rise = rise_of(item, extent);
    item->baseline = extent.baseline - item->text.rise;
    item->is_cramped |= extent.broke_word && !item->options.may_cut;
    /* The space that ends a wrapped line may hang past the measure. */
    double width = measure > 0 ? measure : fmax(extent.width, isinf(room.width) ? 0 : room.width);
    return (gp_size){width, extent.height - 2 * item->text.rise};
}
