#include "publish/request.h"

#include <string.h>

#define GIVEN "given="
#define PATTERN " pattern="

static void write_target(const gp_order *order, int index, char text[GP_TARGET_TEXT_SIZE])
{
    if (order->given)
        g_snprintf(text, GP_TARGET_TEXT_SIZE, GIVEN "%s",
                   g_array_index(order->given, gp_record, index).keys.id);
    else
        gp_target_write(&order->target, text);
    if (order->pattern_name) {
        g_strlcat(text, PATTERN, GP_TARGET_TEXT_SIZE);
        g_strlcat(text, order->pattern_name, GP_TARGET_TEXT_SIZE);
    }
}

void gp_request_record(gp_edition *draft, const gp_order *orders, int order_count)
{
    GString *request = g_string_new("");
    int position = 0;
    for (const gp_order *order = orders; order < orders + order_count; order++) {
        for (int i = 0; i < order->count; i++, position++) {
            if (position == (int)draft->slots->len) {
                gp_slot numbered = {.number = position + 1};
                g_snprintf(numbered.name, sizeof numbered.name, "%d", numbered.number);
                g_array_append_val(draft->slots, numbered);
            }
            gp_slot *slot = gp_edition_slot(draft, position);
            write_target(order, i, slot->target);
            g_string_append_printf(request, "%s %s\n", slot->name, slot->target);
        }
    }
    g_free(draft->request);
    draft->request = g_string_free(request, FALSE);
}

/* From slot names to targets. */
static GHashTable *read_request(const char *request)
{
    GHashTable *targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) lines = g_strsplit(request ? request : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *space = strchr(*line, ' ');
        if (space)
            g_hash_table_insert(targets, g_strndup(*line, space - *line), g_strdup(space + 1));
    }
    return targets;
}

static bool compare_slots(const gp_edition *made, const gp_edition *draft, gp_error *error)
{
    g_autoptr(GHashTable) before = read_request(made->request);
    g_autoptr(GHashTable) now = read_request(draft->request);
    if (made->kind == GP_EDITION_BOOK && made->slots->len != draft->slots->len)
        return gp_fail(error, "it has %u puzzles, and now %u are asked for", made->slots->len,
                       draft->slots->len);
    for (int i = 0; i < (int)draft->slots->len; i++) {
        const gp_slot *slot = gp_edition_slot(draft, i);
        const char *target = g_hash_table_lookup(before, slot->name);
        if (!target)
            return gp_fail(error, "it has no puzzle %s, which is now asked for", slot->name);
        if (!g_str_equal(target, slot->target))
            return gp_fail(error, "its puzzle %s is '%s', and now '%s' is asked for", slot->name,
                           target, slot->target);
    }
    for (int i = 0; i < (int)made->slots->len; i++)
        if (!g_hash_table_contains(now, gp_edition_slot(made, i)->name))
            return gp_fail(error, "it has a puzzle %s, which is no longer asked for",
                           gp_edition_slot(made, i)->name);
    return true;
}

static bool compare(const gp_edition *made, const gp_edition *draft, gp_error *error)
{
    if (made->kind != draft->kind)
        return gp_fail(error, "it is %s %s", made->kind == GP_EDITION_HISTORY ? "imported" : "a",
                       gp_edition_kind_name(made->kind));
    if (made->reprint_of && g_strcmp0(made->reprint_of, draft->reprint_of) != 0)
        return gp_fail(error, "it is a reprint of %s", made->reprint_of);
    if (draft->reprint_of && !made->reprint_of)
        return gp_fail(error, "it is no reprint of %s", draft->reprint_of);
    return made->follows || compare_slots(made, draft, error);
}

bool gp_request_compare(const gp_edition *made, const gp_edition *draft, gp_error *error)
{
    return compare(made, draft, error) ||
           gp_fail_as(
               error, GP_ERROR_CONFLICT,
               "the edition %s exists already, and %s. Use another name, or change that edition "
               "with '" GP_ACTION("edition swap") "' or 'withdraw'",
               made->name, error->message);
}

bool gp_request_another(const gp_slot *slot, gp_order *order, gp_error *error)
{
    const gp_record *record = &slot->record;
    *order = (gp_order){.target = gp_target_any(), .count = 1};
    if (g_str_has_prefix(slot->target, GIVEN)) {
        order->target.shape = record->puzzle.shape;
        order->target.grade = MIN((int)record->difficulty.grade, GP_GRADE_EXTREME);
        return true;
    }
    /* A pattern's file may be gone, but the puzzle shows its cells. */
    const char *pattern = strstr(slot->target, PATTERN);
    if (pattern && record->puzzle.shape == GP_CLASSIC) {
        order->pattern_name = pattern + strlen(PATTERN);
        for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
            order->pattern.is_clue[cell] = record->puzzle.digits[cell] != 0;
    }
    g_auto(GStrv) parts = g_strsplit(slot->target, PATTERN, 2);
    return gp_target_parse(&order->target, parts[0] ? parts[0] : "", error);
}
