#include "publish/request.h"

#include <string.h>

#define GIVEN "given="
#define PATTERN " pattern="
#define FIXED " fixed="

static void write_target(const gp_order *order, int index, char text[GP_TARGET_TEXT_SIZE])
{
    if (order->first_dates)
        g_snprintf(text, GP_TARGET_TEXT_SIZE, GP_REPRINTED "%s %s",
                   g_array_index(order->given, gp_record, index).keys.id,
                   (const char *)order->first_dates->pdata[index]);
    else if (order->given)
        g_snprintf(text, GP_TARGET_TEXT_SIZE, GIVEN "%s",
                   g_array_index(order->given, gp_record, index).keys.id);
    else
        gp_target_write(&order->target, text);
    if (order->pattern_name) {
        g_strlcat(text, PATTERN, GP_TARGET_TEXT_SIZE);
        g_strlcat(text, order->pattern_name, GP_TARGET_TEXT_SIZE);
    }
}

/* A swap needs the digits that a pattern fixes, though its file may be gone by then. */
static void note_fixed_digits(const gp_order *order, gp_slot *slot)
{
    char cells[GP_CLASSIC_CELLS + 1] = "";
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        cells[cell] = ".123456789"[order->pattern_name ? order->pattern.fixed[cell] : 0];
    if (!cells[strspn(cells, ".")])
        return;
    g_strlcat(slot->target, FIXED, sizeof slot->target);
    g_strlcat(slot->target, cells, sizeof slot->target);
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
            note_fixed_digits(order, slot);
            slot->may_share_solution = order->reuses_solutions;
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
        const char *asked = g_hash_table_lookup(now, slot->name);
        if (asked && !g_str_equal(target, asked))
            return gp_fail(error, "its puzzle %s is '%s', and now '%s' is asked for", slot->name,
                           target, asked);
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

const char *gp_request_first_date(const gp_slot *slot)
{
    const char *space =
        g_str_has_prefix(slot->target, GP_REPRINTED) ? strchr(slot->target, ' ') : NULL;
    return space ? space + 1 : "";
}

void gp_request_replace(gp_slot *slot, const gp_record *record)
{
    slot->record = *record;
    if (g_str_has_prefix(slot->target, GP_REPRINTED))
        g_snprintf(slot->target, sizeof slot->target, GIVEN "%s", record->keys.id);
}

bool gp_request_another(const gp_slot *slot, gp_order *order, gp_error *error)
{
    const gp_record *record = &slot->record;
    *order = (gp_order){.target = gp_target_any(), .count = 1};
    if (g_str_has_prefix(slot->target, GIVEN) || g_str_has_prefix(slot->target, GP_REPRINTED)) {
        order->target.shape = record->puzzle.shape;
        order->target.grade = MIN((int)record->difficulty.grade, GP_GRADE_EXTREME);
        return true;
    }
    /* A pattern's file may be gone, but the puzzle shows its cells. */
    const char *pattern = strstr(slot->target, PATTERN);
    if (pattern && record->puzzle.shape == GP_CLASSIC) {
        order->pattern_name = pattern + strlen(PATTERN);
        const char *fixed = g_strrstr(pattern, FIXED);
        fixed = fixed && strlen(fixed) == strlen(FIXED) + GP_CLASSIC_CELLS ? fixed + strlen(FIXED)
                                                                           : NULL;
        for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++) {
            int digit = record->puzzle.digits[cell];
            order->pattern.is_clue[cell] = digit != 0;
            order->pattern.fixed[cell] = fixed && fixed[cell] == '0' + digit ? digit : 0;
        }
    }
    g_auto(GStrv) parts = g_strsplit(slot->target, PATTERN, 2);
    return gp_target_parse(&order->target, parts[0] ? parts[0] : "", error);
}
