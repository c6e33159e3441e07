/* The line that tells a reader a shape's rules. */
#include "grid/marks.h"
#include "words/symbols.h"

static char *symbols_phrase(const gp_wording *wording, int digits, const gp_symbols *symbols)
{
    gp_label count = gp_number_text(digits, 0);
    if (symbols && symbols->pictures)
        return gp_wording_fill(wording, "pupil.symbols.pictures", "number", count.text, NULL);
    if (!symbols || !symbols->text[0][0])
        return gp_wording_fill(wording, "common.symbols.numbers", "last", count.text, NULL);
    const char *items[GP_MAX_DIGITS + 1] = {0};
    uint8_t order[GP_MAX_DIGITS];
    gp_symbols_order(symbols, digits, order);
    for (int i = 0; i < digits; i++)
        items[i] = symbols->text[order[i] - 1];
    g_autofree char *list = gp_wording_list(wording, items);
    return gp_wording_fill(wording, "common.symbols.listed", "list", list, NULL);
}

static const char *phrase_for_houses(const gp_shape *shape)
{
    if (gp_shape_has_regions(shape))
        return "common.rules.jigsaw";
    if (shape->grid_count > 1)
        return "kinds.rule.overlapping";
    return gp_shape_is_latin(shape) ? "kinds.rule.latin" : "common.rules.boxes";
}

/* Its own line, or else one for its houses and then those of its kinds. */
static char *join_phrases(const gp_wording *wording, const gp_puzzle *puzzle)
{
    g_autofree char *own = g_strconcat("common.rules.", puzzle->shape->name, NULL);
    if (gp_wording_has(wording, own))
        return g_strdup(gp_wording_text(wording, own));
    GString *text = g_string_new(gp_wording_text(wording, phrase_for_houses(puzzle->shape)));
    const char *gap = gp_wording_text(wording, "steps.between_sentences");
    g_autofree char *of_grids = g_strconcat("kinds.rule.", puzzle->shape->name, NULL);
    if (puzzle->shape->grid_count > 1 && gp_wording_has(wording, of_grids))
        g_string_append_printf(text, "%s%s", gap, gp_wording_text(wording, of_grids));
    GP_FOR_KINDS (kind, puzzle->shape) {
        g_autofree char *phrase = g_strconcat("kinds.rule.", kind->name, NULL);
        if (kind->is_shaded && !gp_wording_has(wording, phrase))
            g_string_assign(text, gp_wording_text(wording, "common.rules.extra"));
        else if (kind->site != GP_SITE_REGIONS)
            g_string_append_printf(text, "%s%s", gap, gp_wording_text(wording, phrase));
        if (kind->has_blanks)
            g_string_append_printf(text, "%s%s", gap,
                                   gp_wording_text(wording, gp_marks_are_all_shown(puzzle, kind)
                                                                ? "kinds.rule.all_shown"
                                                                : "kinds.rule.some_shown"));
    }
    return g_string_free(text, false);
}

char *gp_rules_line(const gp_wording *wording, const gp_puzzle *puzzle, const gp_symbols *symbols)
{
    const gp_shape *shape = puzzle->shape;
    g_autofree char *pattern = join_phrases(wording, puzzle);
    g_autofree char *box = g_strdup_printf("%d×%d", shape->box_height, shape->box_width);
    g_autofree char *size = g_strdup_printf("%d×%d", shape->digits, shape->digits);
    g_autofree char *named = symbols_phrase(wording, shape->digits, symbols);
    gp_label highest = gp_number_text(shape->digits, 0);
    g_autofree char *rules =
        gp_placeholders_fill(pattern, (const char *const[]){"box", box, "size", size, "highest",
                                                            highest.text, "symbols", named, NULL});
    if (!symbols || !symbols->hide_word)
        return g_steal_pointer(&rules);
    return gp_wording_fill(
        wording, gp_shape_is_shaded(shape) ? "common.rules.word_in_discs" : "common.rules.word",
        "rules", rules, NULL);
}
