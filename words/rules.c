/* The line that tells a reader a shape's rules. */
#include "words/symbols.h"

static char *symbols_phrase(const gp_wording *wording, int digits, const gp_symbols *symbols)
{
    gp_label count = gp_number_text(digits, 0);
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

char *gp_rules_line(const gp_wording *wording, const gp_shape *shape, const gp_symbols *symbols)
{
    g_autofree char *own = g_strconcat("common.rules.", shape->name, NULL);
    const char *usual = shape->extra_houses[0] ? "common.rules.extra" : "common.rules.boxes";
    g_autofree char *box = g_strdup_printf("%d×%d", shape->box_height, shape->box_width);
    g_autofree char *named = symbols_phrase(wording, shape->digits, symbols);
    g_autofree char *rules = gp_wording_fill(wording, gp_wording_has(wording, own) ? own : usual,
                                             "box", box, "symbols", named, NULL);
    if (!symbols || !symbols->hide_word)
        return g_steal_pointer(&rules);
    return gp_wording_fill(
        wording, shape->extra_houses[0] ? "common.rules.word_in_discs" : "common.rules.word",
        "rules", rules, NULL);
}
