#include "publish/week/calendar.h"

#include "publish/week/timeline.h"

#include <string.h>

struct gp_calendar {
    gp_week_look *look;
    gp_dated_puzzle *puzzles; /* the edition's own come last */
    int own;                  /* where those start */
    GPtrArray *solutions;     /* an array for each of them */
    GHashTable *released;
};

/* A solution goes by the title that its feature has in the paper that carries it. */
static bool dress(gp_dated_puzzle *dated, const gp_showing *showing, const gp_schedule *paper,
                  const gp_week_settings *usual, gp_error *error)
{
    const gp_slot *slot = showing->slot;
    *dated = (gp_dated_puzzle){
        .record = slot->record,
        .date = gp_day_date(gp_day_of(slot->date)),
        .number = slot->number,
        .is_prize = showing->is_prize,
        .solution_date = gp_day_date(showing->solution_day),
    };
    const gp_feature *feature = gp_schedule_feature(paper, slot->feature);
    if (*feature->name) {
        const gp_week_settings *look = feature->look;
        g_strlcpy(dated->feature, feature->name, sizeof dated->feature);
        if (g_strlcpy(dated->title, look->panel.title, sizeof dated->title) >=
            sizeof dated->title) {
            gp_error_set(error, GP_ERROR_FAILED, "it is longer than %zu bytes",
                         sizeof dated->title - 1);
            return gp_blame(feature->template, &look->panel.title, error);
        }
        dated->size = (gp_size){look->panel.width == usual->panel.width ? 0 : look->panel.width,
                                look->panel.height == usual->panel.height ? 0 : look->panel.height};
    }
    if (!gp_dated_dress(dated, showing->dress->template, error))
        return false;
    /* Nobody knows which cells another supplier circled. */
    if (showing->is_back_issue)
        memset(dated->marks, 0, sizeof dated->marks);
    return true;
}

gp_calendar *gp_calendar_read(const gp_publisher *publisher, const gp_edition *edition,
                              gp_error *error)
{
    g_autoptr(gp_timeline) fresh =
        publisher->timeline ? NULL : gp_timeline_around(publisher, edition, error);
    gp_timeline *timeline = fresh ? fresh : publisher->timeline;
    g_autoptr(GArray) showings = timeline ? gp_timeline_showings(timeline, edition, error) : NULL;
    if (!showings)
        return NULL;
    const gp_schedule *paper = gp_timeline_schedule(timeline, edition, error);
    g_autoptr(gp_calendar) calendar = g_new(gp_calendar, 1);
    *calendar = (gp_calendar){
        .look = gp_schedule_look(paper, error),
        .puzzles = g_new(gp_dated_puzzle, showings->len),
        .own = (int)(showings->len - edition->slots->len),
        .solutions = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
        .released = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    if (!calendar->look)
        return NULL;
    for (unsigned i = 0; i < edition->slots->len; i++)
        g_ptr_array_add(calendar->solutions, g_ptr_array_new());
    for (int i = 0; i < (int)showings->len; i++) {
        const gp_showing *showing = &g_array_index(showings, gp_showing, i);
        gp_dated_puzzle *dated = &calendar->puzzles[i];
        if (!dress(dated, showing, paper, calendar->look->settings, error))
            return NULL;
        if (showing->carrier >= 0)
            g_ptr_array_add(calendar->solutions->pdata[showing->carrier], dated);
        if (i >= calendar->own)
            dated->is_secret = showing->is_secret;
        else if (showing->is_secret)
            g_hash_table_insert(calendar->released, g_strdup(showing->slot->name), dated);
    }
    return g_steal_pointer(&calendar);
}

void gp_calendar_free(gp_calendar *calendar)
{
    if (!calendar)
        return;
    gp_week_look_free(calendar->look);
    g_free(calendar->puzzles);
    g_ptr_array_unref(calendar->solutions);
    g_hash_table_unref(calendar->released);
    g_free(calendar);
}

const gp_week_look *gp_calendar_look(const gp_calendar *calendar)
{
    return calendar->look;
}

const gp_dated_puzzle *gp_calendar_puzzle(const gp_calendar *calendar, int slot)
{
    return &calendar->puzzles[calendar->own + slot];
}

const GPtrArray *gp_calendar_solutions(const gp_calendar *calendar, int slot)
{
    return calendar->solutions->pdata[slot];
}

GHashTable *gp_calendar_released(const gp_calendar *calendar)
{
    return calendar->released;
}
