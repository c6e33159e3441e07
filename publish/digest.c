#include "publish/digest.h"

#include "base/memory.h"
#include "draw/grid.h"
#include "files/sha256.h"

static void describe_slot(GString *text, const gp_slot *slot)
{
    char grid[GP_TEXT_SIZE];
    gp_puzzle_write(&slot->record.puzzle, grid);
    const gp_difficulty *difficulty = &slot->record.difficulty;
    g_string_append_printf(text, "\n%s %s %d %s %s %d %d %d", slot->name, slot->date, slot->number,
                           slot->feature, grid, difficulty->grade, difficulty->rating,
                           difficulty->minutes);
}

static void describe_showing(GString *text, const gp_showing *showing, bool is_own)
{
    g_string_append_printf(text, "\n%d %d %d %d", showing->carrier, showing->is_secret,
                           showing->is_back_issue, showing->is_prize ? showing->solution_day : 0);
    if (is_own)
        return;
    describe_slot(text, showing->slot);
    const gp_week_settings *look = showing->dress->look;
    g_autofree char *words = g_strjoinv(",", look->panel.words);
    g_string_append_printf(text, " %d %s %s", showing->is_prize ? look->prize.cells : 0, words,
                           GP_SETTINGS(showing->dress->template, gp_grid_settings)->symbols);
}

char *gp_digest(const gp_edition *edition, gp_timeline *timeline)
{
    g_autoptr(GString) text = g_string_new("");
    const char *const facts[] = {edition->name, edition->publication, edition->reprint_of,
                                 edition->formats, edition->settings};
    for (int i = 0; i < GP_LENGTH(facts); i++)
        g_string_append_printf(text, "%s\n", facts[i] ? facts[i] : "");
    for (int i = 0; i < (int)edition->slots->len; i++)
        describe_slot(text, gp_edition_slot(edition, i));
    /* A week that cannot be read fails when it is drawn, and must not stop its own withdrawal. */
    g_autoptr(GArray) showings =
        timeline ? gp_timeline_showings(timeline, edition, &(gp_error){0}) : NULL;
    for (unsigned i = 0; showings && i < showings->len; i++)
        describe_showing(text, &g_array_index(showings, gp_showing, i),
                         i >= showings->len - edition->slots->len);
    return gp_sha256(text->str, text->len);
}

GHashTable *gp_digests_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void gp_digests_add(GHashTable *digests, gp_timeline *timeline)
{
    const GPtrArray *editions = gp_timeline_editions(timeline);
    for (unsigned i = 0; i < editions->len; i++) {
        const gp_edition *edition = editions->pdata[i];
        if (edition->kind == GP_EDITION_WEEK)
            g_hash_table_insert(digests, g_strdup(edition->name), gp_digest(edition, timeline));
    }
}
