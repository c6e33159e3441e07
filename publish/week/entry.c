#include "publish/week/entry.h"

#include "gen/generate.h"

#include <string.h>

#define GIVEN "given="
#define PATTERN "pattern="

enum { MOST_IN_A_DAY = 1000 };

static bool read_entry(gp_day_entry *entry, char *text, const gp_scale *scale, gp_error *error)
{
    if (g_str_has_prefix(text, GIVEN)) {
        entry->given = g_strdup(text + strlen(GIVEN));
        return true;
    }
    char *colon = strrchr(text, ':');
    if (colon) {
        *colon = '\0';
        gint64 count;
        if (!g_ascii_string_to_signed(g_strstrip(colon + 1), 10, 1, MOST_IN_A_DAY, &count, NULL))
            return gp_fail(error, "the count '%s' is not from 1 to %d", colon + 1, MOST_IN_A_DAY);
        entry->count = (int)count;
    }
    const gp_scale_level *level = NULL;
    g_auto(GStrv) words = g_strsplit_set(text, " \t", -1);
    for (char **word = words; *word; word++) {
        if (g_str_has_prefix(*word, PATTERN) && !entry->pattern)
            entry->pattern = g_strdup(*word + strlen(PATTERN));
        else if (!gp_scale_parse(scale, *word, &entry->target, &level, error))
            return false;
    }
    return !level || gp_scale_narrow(scale, level, &entry->target, error);
}

static void clear_entry(void *item)
{
    gp_day_entry *entry = item;
    g_free(entry->given);
    g_free(entry->pattern);
}

GArray *gp_day_entries_read(const char *line, const char *folder, int symmetry,
                            const gp_scale *scale, gp_error *error)
{
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(gp_day_entry));
    g_array_set_clear_func(entries, clear_entry);
    g_auto(GStrv) items = g_strsplit_set(line, ",\n", -1);
    for (char **item = items; *item; item++) {
        if (!*g_strstrip(*item))
            continue;
        g_array_append_vals(
            entries, &(gp_day_entry){.target = gp_target_any(), .count = 1, .folder = folder}, 1);
        gp_day_entry *entry = &g_array_index(entries, gp_day_entry, entries->len - 1);
        if (!read_entry(entry, *item, scale, error))
            return NULL;
        if (entry->target.symmetry == GP_ANY && !entry->pattern)
            entry->target.symmetry = symmetry;
        if (!entry->given && !gp_generate_check(&entry->target, NULL, error))
            return NULL;
    }
    return g_steal_pointer(&entries);
}
